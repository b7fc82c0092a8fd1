rsvg_convert = find_program('rsvg-convert')

# Each program's icon and manifest, where the system keeps those in the executable.
program_resources = {}
system_folders = is_windows ? ['windows'] : ['desktop', 'man', 'completion']

foreach folder : ['art/tiles', 'art/sprites', 'art/icons', 'sound', 'video', 'schemas', 'campaigns', 'library'] + system_folders
  subdir(folder)
endforeach

install_subdir('examples', install_dir: pkgdatadir)
