rsvg_convert = find_program('rsvg-convert')

foreach folder : ['art/tiles', 'art/sprites', 'art/icons', 'sound', 'video', 'desktop', 'man', 'completion', 'schemas', 'campaigns']
  subdir(folder)
endforeach

install_subdir('examples', install_dir: pkgdatadir)
install_subdir('library', install_dir: pkgdatadir)
