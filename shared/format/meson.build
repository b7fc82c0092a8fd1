format_sources = files(
  'campaign/campaign-lookup.c',
  'campaign/campaign-store.c',
  'campaign/progress.c',
  'classic/classic-check.c',
  'classic/classic-export.c',
  'classic/classic-json.c',
  'classic/dialect.c',
  'classic/target.c',
  'io/commit.c',
  'io/csv.c',
  'io/disk.c',
  'io/image.c',
  'io/named-path.c',
  'io/text.c',
  'json/json-edit.c',
  'json/json-read.c',
  'json/user-file.c',
  'level/assets.c',
  'level/config-file.c',
  'level/game-folder.c',
  'level/implied-engine.c',
  'level/level-files.c',
  'level/level-open.c',
  'level/level-reload.c',
  'level/level-save.c',
  'level/level-store.c',
  'level/link.c',
  'level/map-csv.c',
  'level/map-keys.c',
  'level/output.c',
  'level/plan-csv.c',
  'level/wave-table.c',
  'level/waves-read.c',
  'level/waves-write.c',
  'tiled/tiled-bake.c',
  'tiled/tiled-data.c',
  'tiled/tiled-export.c',
  'tiled/tiled-import.c',
  'tiled/tiled-inherited.c',
  'tiled/tiled-losses.c',
  'tiled/tiled-marks.c',
  'tiled/tiled-parse.c',
  'tiled/tiled-print.c',
  'tiled/tiled-tilesets.c',
)
format_deps = [check_dep, dependency('gdk-pixbuf-2.0'), dependency('libzstd'), dependency('zlib')]
format_dep = declare_dependency(
  dependencies: format_deps,
  link_with: static_library('dk-format', format_sources, dependencies: format_deps),
)

# Apart, so that only the programs that pack campaigns load libarchive.
pack_sources = files('campaign/campaign-pack.c')
pack_deps = [format_dep, dependency('libarchive')]
pack_dep = declare_dependency(
  dependencies: pack_deps,
  link_with: static_library('dk-pack', pack_sources, dependencies: pack_deps),
)
