test('check', executable('test-check', 'test-check.c', dependencies: sketch_dep), env: test_env)
test('routes', executable('test-routes', 'test-routes.c', dependencies: sketch_dep), env: test_env)
test('ways', executable('test-ways', 'test-ways.c', dependencies: sketch_dep), env: test_env, timeout: 120)
