fuzz_deps = [format_dep, make_dep, net_dep]

foreach name : ['json', 'map', 'packet', 'plan', 'tiled']
  target = static_library('fuzz-' + name, 'fuzz-@0@.c'.format(name), dependencies: fuzz_deps)
  test('fuzz-' + name,
    executable('replay-' + name, 'replay.c', link_with: target, dependencies: [fuzz_deps, support_dep]),
    args: meson.current_source_dir() / 'seeds' / name,
    env: test_env,
    suite: 'fuzz',
    timeout: 300,
  )
  if cc.get_id() == 'clang'
    executable('fuzz-' + name,
      link_whole: target,
      link_args: '-fsanitize=fuzzer',
      dependencies: fuzz_deps,
      build_by_default: false,
    )
  endif
endforeach
