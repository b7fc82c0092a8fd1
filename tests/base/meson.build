test('system', executable('test-system', 'test-system.c', dependencies: support_dep), env: test_env, timeout: 120)
