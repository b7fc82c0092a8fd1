test_levels_dep = declare_dependency(
  dependencies: [format_dep, support_dep],
  link_with: static_library('dk-test-levels', 'levels.c', dependencies: [format_dep, support_dep]),
)

disk_faults = []
foreach call : ['fsync', 'mkdir', 'open64', 'rename', 'unlink', 'write']
  disk_faults += '-Wl,--wrap=' + call
endforeach

system_tests = is_windows ? ['windows'] : ['commit', 'tiled-art']

foreach name : system_tests + ['campaign', 'classic', 'export', 'games', 'guard', 'limits', 'plan', 'spellings', 'store', 'tiled', 'tiled-looks', 'ways']
  test('format-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: [test_levels_dep, name in ['campaign', 'export'] ? pack_dep : []],
      link_args: name == 'commit' ? disk_faults : [],
    ),
    depends: tile_art,
    env: test_env,
    suite: 'format',
    timeout: 300,
  )
endforeach

if is_windows
  subdir_done()
endif

test('format-schemas', find_program('test-schemas.py'),
  args: executable('print-config-schema', 'print-config-schema.c', dependencies: format_dep),
  env: test_env,
  suite: 'format',
  timeout: 300,
)
