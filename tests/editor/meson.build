editor_sketch_dep = declare_dependency(
  dependencies: [editor_core_dep, make_dep, support_dep],
  link_with: static_library('dk-editor-sketch', 'sketch.c',
    dependencies: [editor_core_dep, support_dep]),
)

foreach name : ['drafts', 'history', 'outside', 'terrains', 'tools']
  test('editor-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: editor_sketch_dep),
    env: test_env, suite: 'editor', timeout: 600)
endforeach

# The rest drives windows through X11.
if is_windows
  subdir_done()
endif

# For real-window tests: executable(name, source, dependencies: driver_dep), run by with_display.
driver_deps = [editor_ui_dep, support_dep, dependency('gtk4-x11'), dependency('x11')]
bare_driver_dep = declare_dependency(
  dependencies: driver_deps,
  link_whole: static_library('dk-editor-driver', 'chooser.c', 'driver.c', 'map-driver.c',
    dependencies: [editor_ui_deps, support_dep]),
)
driver_dep = declare_dependency(
  dependencies: bare_driver_dep,
  link_args: '-Wl,--wrap=dk_ui_choose_file',
)

test('editor-chooser', with_display,
  args: ['env', 'ASAN_OPTIONS=detect_leaks=0:handle_sigtrap=1',
    executable('test-chooser', 'test-chooser.c', dependencies: [bare_driver_dep, editor_sketch_dep])],
  env: test_env, suite: 'editor', timeout: 600)

foreach name : ['desktop', 'files', 'habits', 'monkey', 'painting', 'playing', 'tabs', 'ways']
  test('editor-' + name, with_display,
    args: [executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [driver_dep, editor_sketch_dep])],
    env: test_env, suite: 'editor', timeout: 600)
endforeach

foreach name : ['editor', 'start']
  benchmark(name, with_display,
    args: [
      executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: [driver_dep, workload_dep]),
      '--quiet',
    ],
    env: {'DRAGONKEEP_BINDIR': meson.project_build_root()},
    timeout: 900, verbose: true,
  )
endforeach

foreach folder : ['pages', 'launcher']
  subdir(folder)
endforeach
