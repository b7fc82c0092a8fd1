test('cli', executable('test-cli', 'test-cli.c', dependencies: [support_dep, json_dep]),
  env: test_env, depends: programs['dragonkeep-cli'], timeout: 300,
)
