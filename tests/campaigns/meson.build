test('campaigns',
  executable('test-campaigns', 'test-campaigns.c', dependencies: [play_dep, format_dep, check_dep, support_dep]),
  env: test_env,
  timeout: 600,
)
test('stored',
  executable('test-stored', 'test-stored.c', dependencies: [make_dep, format_dep, support_dep]),
  env: test_env,
  timeout: 300,
)

test('classic-games',
  executable('test-classic-games', 'test-classic-games.c', dependencies: [play_dep, format_dep, support_dep]),
  env: test_env,
  timeout: 300,
)
