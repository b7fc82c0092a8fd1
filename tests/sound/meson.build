test('sound',
  executable('test-sound', 'test-sound.c',
    dependencies: [
      dependency('glib-2.0'),
      dependency('sdl2', include_type: 'system'),
      dependency('vorbisfile'),
      cc.find_library('m', required: false),
    ],
  ),
  args: sound_files,
  env: test_env,
  suite: 'sound',
  timeout: 600,
)
