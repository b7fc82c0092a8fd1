# Each folder is a library that depends only on those before it. tests/includes checks that no
# #include points the other way.
glib_dep = [dependency('gio-2.0', version: '>= 2.74'), cc.find_library('m')]
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
shared_includes = include_directories('.')

subdir('base')
subdir('model')
subdir('check')
subdir('sim')
subdir('play')
subdir('make')
subdir('format')
subdir('art')
