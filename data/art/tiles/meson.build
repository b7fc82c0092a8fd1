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
    install: true,
    install_dir: pkgdatadir / 'art/tiles',
  )
endforeach

