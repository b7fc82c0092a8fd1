pages_fixtures_dep = declare_dependency(
  dependencies: [driver_dep, editor_sketch_dep],
  link_with: static_library('dk-pages-fixtures', 'fixtures.c', dependencies: [editor_ui_deps, support_dep]),
)

foreach name : ['balance', 'classic', 'inventions', 'rules', 'timeline']
  test('pages-' + name, with_display,
    args: [executable('test-' + name, 'test-@0@.c'.format(name), dependencies: pages_fixtures_dep)],
    env: test_env,
    depends: programs['dragonkeep'],
    timeout: 900,
    suite: 'editor',
  )
endforeach

test('pages-logic',
  executable('test-logic', 'test-logic.c', dependencies: pages_fixtures_dep),
  env: test_env,
  timeout: 300,
  suite: 'editor',
)

benchmark('timeline', with_display,
  args: [executable('bench-timeline', 'bench-timeline.c', dependencies: pages_fixtures_dep), '--quiet'],
  env: {'DRAGONKEEP_BINDIR': meson.project_build_root()},
  timeout: 600,
  verbose: true,
)
