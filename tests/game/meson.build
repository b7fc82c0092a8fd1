game_test_deps = [game_dep, support_dep]
game_test_dep = declare_dependency(
  dependencies: game_test_deps,
  link_with: static_library('dk-game-test', 'levels.c', 'player.c', dependencies: game_test_deps),
)
game_data = [sprite_sheets, sound_files, video_files, video_modules]
# The second makes its files with the ffmpeg program.
video_tests = is_windows ? ['clip'] : ['clip', 'media']

foreach name : ['logic', 'moles', 'play', 'progress', 'rehearsal', 'screens', 'together', 'monkey'] + (has_video ? video_tests : [])
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: game_test_dep),
    suite: 'game', env: test_env, depends: game_data, timeout: 600,
  )
endforeach

test('voices',
  executable('test-voices', 'test-voices.c', dependencies: game_test_dep,
    link_args: '-Wl,--wrap=Mix_PlayChannel,--wrap=Mix_Playing,--wrap=g_get_monotonic_time',
  ),
  suite: 'game', env: test_env, depends: game_data, timeout: 600,
)

test('music',
  executable('test-music', 'test-music.c', dependencies: game_test_dep,
    link_args: '-Wl,--wrap=Mix_SetPostMix',
  ),
  suite: 'game', env: test_env, depends: sound_files, timeout: 600,
)

# The rest drives windows through X11.
if is_windows
  subdir_done()
endif

foreach name : ['window', 'program']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: game_test_dep)
  test(name, with_display, args: program, suite: 'game', env: test_env, depends: game_data, timeout: 600)
  if name == 'window'
    test('window-4k', find_program('env'),
      args: ['SCREEN=3840x2160', with_display.full_path(), program, '-p', '/window/size'],
      suite: 'game', env: test_env, depends: game_data, timeout: 600,
    )
  endif
endforeach

test('two-games', with_display,
  args: [files('../net/two-games'), programs['dragonkeep'], programs['dragonkeep']],
  suite: 'game', env: test_env, depends: game_data, timeout: 600,
)

benchmark('game', with_display,
  args: [executable('bench-game', 'bench-game.c', dependencies: [game_test_dep, workload_dep]), '--quiet'],
  env: {'DRAGONKEEP_BINDIR': meson.project_build_root(), 'SCREEN': '2000x1200'},
  depends: game_data, timeout: 600, verbose: true,
)
