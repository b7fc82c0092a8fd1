gtk_dep = declare_dependency(
  dependencies: [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)
editor_ui_deps = [editor_core_dep, art_dep, gtk_dep]

# These two call the window's services and the window shows their widgets, so they bring their
# sources into this library.
pages_dep = declare_dependency()
launcher_dep = declare_dependency()
foreach folder : ['pages', 'launcher']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
