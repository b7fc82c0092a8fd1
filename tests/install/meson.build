desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
appstreamcli = find_program('appstreamcli', required: false, disabler: true)

foreach entry : desktop_entries
  test(fs.name(entry.full_path()), desktop_file_validate, args: entry, suite: 'install')
endforeach
foreach file : metainfo_files
  test(fs.name(file.full_path()), appstreamcli, args: ['validate', '--no-net', file], suite: 'install')
endforeach

test('install', with_display,
  args: [
    executable('test-install', 'test-install.c', dependencies: support_dep),
    meson.project_build_root(),
    get_option('prefix'),
    get_option('bindir'),
    get_option('datadir'),
    get_option('mandir'),
  ],
  env: test_env,
  timeout: 600,
  suite: 'install',
)
