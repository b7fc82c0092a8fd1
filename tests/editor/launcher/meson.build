launcher_fixtures_dep = declare_dependency(
  dependencies: driver_dep,
  link_with: static_library('dk-launcher-fixtures', 'fixtures.c', dependencies: [editor_ui_deps, support_dep]),
)

foreach name : ['campaign-page', 'home', 'new-level']
  test('launcher-' + name, with_display,
    args: [executable('test-' + name, 'test-@0@.c'.format(name), dependencies: launcher_fixtures_dep)],
    env: test_env,
    depends: programs['dragonkeep'],
    timeout: 900,
    suite: 'editor',
  )
endforeach

test('launcher-campaign-document',
  executable('test-campaign-document', 'test-campaign-document.c', dependencies: launcher_fixtures_dep),
  env: test_env,
  timeout: 300,
  suite: 'editor',
)
