foreach name : ['abilities', 'classic', 'dragon', 'economy', 'enemies', 'events', 'garden', 'stunts', 'towers', 'waves', 'ways']
  test('sim-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: sketch_dep), env: test_env)
endforeach
