rsvg_convert = find_program('rsvg-convert')

subdir('art/tiles')
subdir('art/sprites')
subdir('sound')
subdir('desktop')
subdir('man')
subdir('completion')
