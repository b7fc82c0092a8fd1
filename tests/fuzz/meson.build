foreach name : ['json', 'map', 'plan', 'tiled']
  target = static_library('fuzz-' + name, 'fuzz-@0@.c'.format(name), dependencies: format_dep)
  test('fuzz-' + name,
    executable('replay-' + name, 'replay.c', link_with: target, dependencies: [format_dep, support_dep]),
    args: meson.current_source_dir() / 'seeds' / name,
    env: test_env,
    suite: 'fuzz',
    timeout: 300,
  )
  if cc.get_id() == 'clang'
    executable('fuzz-' + name,
      link_whole: target,
      link_args: '-fsanitize=fuzzer',
      dependencies: format_dep,
      build_by_default: false,
    )
  endif
endforeach
