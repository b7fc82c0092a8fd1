foreach name : ['generator', 'land', 'template']
  test('make-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [make_dep, support_dep]),
    env: test_env,
    suite: 'make',
    timeout: 900,
  )
endforeach
