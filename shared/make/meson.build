make_dep = declare_dependency(
  dependencies: play_dep,
  link_with: static_library('dk-make', dependencies: play_dep, sources: files(
    'generator.c',
    'land.c',
    'layout.c',
    'roster.c',
    'scenery.c',
    'template.c',
    'theme.c',
    'water.c',
    'ways.c',
  )),
)
