bench_env = {'DRAGONKEEP_BINDIR': meson.project_build_root(), 'QT_QPA_PLATFORM': 'offscreen'}

foreach name : ['cli', 'solver', 'ways']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name),
      dependencies: [support_dep, sketch_dep, workload_dep, make_dep, editor_core_dep],
    ),
    args: '--quiet', env: bench_env, timeout: 1800, verbose: true,
  )
endforeach
