format_sources = files(
  'assets.c',
  'campaign-store.c',
  'commit.c',
  'config-file.c',
  'csv.c',
  'disk.c',
  'image.c',
  'json-edit.c',
  'json-read.c',
  'level-files.c',
  'level-open.c',
  'level-save.c',
  'level-store.c',
  'map-csv.c',
  'plan-csv.c',
  'progress.c',
  'text.c',
  'user-file.c',
  'waves-read.c',
  'waves-write.c',
)
format_deps = [model_dep, dependency('gdk-pixbuf-2.0')]
format_dep = declare_dependency(
  dependencies: format_deps,
  link_with: static_library('dk-format', format_sources, dependencies: format_deps),
)
