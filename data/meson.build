rsvg_convert = find_program('rsvg-convert')

foreach folder : ['art/tiles', 'art/sprites', 'art/icons', 'sound', 'video', 'desktop', 'man', 'completion', 'schemas', 'campaigns', 'library']
  subdir(folder)
endforeach

install_subdir('examples', install_dir: pkgdatadir)
