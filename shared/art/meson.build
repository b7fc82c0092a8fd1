art_deps = [check_dep, dependency('cairo')]

art_dep = declare_dependency(
  dependencies: art_deps,
  link_with: static_library('dk-art',
    'ground-fields.c', 'ground-piece.c', 'map-draw.c', 'map-picture.c',
    'event-marks.c', 'way-art.c', 'pixels.c', 'png-writer.c',
    'scale.c', 'sprite.c', 'tile-traits.c', 'tileset.c',
    dependencies: [art_deps, dependency('gdk-pixbuf-2.0'), dependency('libpng')],
  ),
)
