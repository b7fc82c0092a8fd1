foreach name : ['advisors', 'invented-rules', 'match', 'recordings', 'solver', 'terms', 'tuner', 'remarks']
  test('play-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [sketch_dep, play_dep, format_dep]),
    env: test_env, timeout: 300,
  )
endforeach
