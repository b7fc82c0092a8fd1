format_sources = files(
  'assets.c',
  'campaign-lookup.c',
  'campaign-store.c',
  'classic-check.c',
  'classic-export.c',
  'classic-json.c',
  'commit.c',
  'config-file.c',
  'csv.c',
  'disk.c',
  'image.c',
  'json-edit.c',
  'json-read.c',
  'level-files.c',
  'level-open.c',
  'level-reload.c',
  'level-save.c',
  'level-store.c',
  'map-csv.c',
  'named-path.c',
  'output.c',
  'plan-csv.c',
  'progress.c',
  'text.c',
  'tiled-bake.c',
  'tiled-data.c',
  'tiled-export.c',
  'tiled-import.c',
  'tiled-inherited.c',
  'tiled-losses.c',
  'tiled-marks.c',
  'tiled-parse.c',
  'tiled-print.c',
  'tiled-tilesets.c',
  'user-file.c',
  'waves-read.c',
  'waves-write.c',
)
format_deps = [model_dep, dependency('gdk-pixbuf-2.0'), dependency('libzstd'), dependency('zlib')]
format_dep = declare_dependency(
  dependencies: format_deps,
  link_with: static_library('dk-format', format_sources, dependencies: format_deps),
)

# Apart, so that only the programs that pack campaigns load libarchive.
pack_sources = files('campaign-pack.c')
pack_deps = [format_dep, dependency('libarchive')]
pack_dep = declare_dependency(
  dependencies: pack_deps,
  link_with: static_library('dk-pack', pack_sources, dependencies: pack_deps),
)
