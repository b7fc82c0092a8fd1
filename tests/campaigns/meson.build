foreach name : ['campaigns', 'storm', 'garden']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'shipped.c', dependencies: [play_dep, format_dep, check_dep, support_dep]),
    env: test_env,
    timeout: 1500,
  )
endforeach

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
