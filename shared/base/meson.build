# From the programs' folder up to the prefix, so that an installation can be moved.
bin_to_prefix = ''
foreach part : get_option('bindir').split('/')
  bin_to_prefix += '../'
endforeach

system_sources = is_windows ? files(
  'system/windows-files.c', 'system/windows-paths.c', 'system/windows-process.c',
) : files('system/posix-files.c', 'system/posix-process.c')

base_dep = declare_dependency(
  dependencies: glib_dep,
  include_directories: shared_includes,
  link_args: is_windows ? ['-Wl,--wrap=g_build_filename', '-Wl,--undefined=__wrap_g_build_filename'] : [],
  link_with: static_library('dk-base', 'error.c', 'job.c', 'line.c', 'names.c', 'paths.c', system_sources,
    dependencies: glib_dep,
    include_directories: shared_includes,
    c_args: [
      '-DBIN_TO_DATA="@0@"'.format(bin_to_prefix / pkgdatadir),
      '-DBIN_TO_LOCALE="@0@"'.format(bin_to_prefix / get_option('localedir')),
    ],
  ),
)
