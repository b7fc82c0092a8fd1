tile_parts = files(
  'marks.svg', 'ground.svg', 'trees.svg', 'rocks.svg', 'bridges.svg', 'building-parts.svg',
  'houses.svg', 'buildings.svg', 'props.svg',
)

# Picture: [source, zoom]. Classic games read tiles of 48 px.
tile_pictures = {
  'tileset.png': ['tileset.svg', '1'],
  'tileset-48.png': ['tileset.svg', '0.5'],
  'details.png': ['details.svg', '1'],
}

tile_art = []
foreach picture, recipe : tile_pictures
  tile_art += custom_target(picture,
    input: recipe[0],
    output: picture,
    command: [rsvg_convert, '--zoom', recipe[1], '--output', '@OUTPUT@', '@INPUT@'],
    depend_files: tile_parts,
    install: picture != 'details.png',
    install_dir: pkgdatadir / 'art/tiles',
  )
endforeach

unpack_png = executable('unpack-png', 'unpack-png.c',
  dependencies: dependency('cairo', native: true),
  native: true,
)

foreach sheet, picture : {'tileset.argb': tile_art[0], 'details.argb': tile_art[2]}
  tile_art += custom_target(sheet,
    input: picture,
    output: sheet,
    command: [unpack_png, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: pkgdatadir / 'art/tiles',
  )
endforeach
