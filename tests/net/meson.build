pair_deps = [net_dep, sketch_dep]
pair_dep = declare_dependency(
  dependencies: pair_deps,
  link_with: static_library('dk-test-pair', 'pair.c', dependencies: pair_deps),
)

foreach name : ['games', 'guards']
  test('net-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: pair_dep),
    suite: 'net', env: test_env, timeout: 600,
  )
endforeach

benchmark('net', executable('bench-net', 'bench-net.c', dependencies: [pair_dep, format_dep]),
  env: test_env, timeout: 600, verbose: true,
)
