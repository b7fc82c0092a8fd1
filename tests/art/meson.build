foreach name : ['contrast', 'map-draw', 'map-picture', 'sprite', 'tileset']
  test('art-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'pictures.c',
      dependencies: [art_dep, format_dep, support_dep],
    ),
    env: test_env,
    suite: 'art',
    timeout: 300,
  )
endforeach
