windows = import('windows')
make_icon = find_program('make-icon.py')

# Program: [its icon, its name as Windows shows it].
program_looks = {
  'dragonkeep': ['Game', 'Dragonkeep'],
  'dragonkeep-editor': ['Editor', 'Dragonkeep Editor'],
  'dragonkeep-cli': ['Editor', 'Dragonkeep command line'],
}

foreach name, looks : program_looks
  icon = custom_target(name + '.ico',
    input: '../art/icons/org.dragonkeep.@0@.svg'.format(looks[0]),
    output: name + '.ico',
    command: [make_icon, rsvg_convert, '@INPUT@', '@OUTPUT@'],
  )
  script = configure_file(input: 'program.rc.in', output: name + '.rc', configuration: {
    'FOLDER': fs.as_posix(meson.current_source_dir()),
    'NAME': name,
    'TITLE': looks[1],
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ','),
  })
  program_resources += {name: windows.compile_resources(script,
    include_directories: '.', depends: icon, depend_files: 'program.manifest',
  )}
endforeach

# build-aux/make-windows puts these at the top of the folder, so that nobody has to search bin.
foreach name : ['dragonkeep', 'dragonkeep-editor']
  executable('start-' + name, 'starter.c', program_resources[name],
    c_args: ['-DPROGRAM="@0@"'.format(name), '-municode'],
    link_args: ['-municode', '-static'],
    win_subsystem: 'windows',
  )
endforeach
