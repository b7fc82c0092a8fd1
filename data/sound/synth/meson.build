sound_synth = executable('synth',
  'effect.c', 'encode.c', 'filter.c', 'instrument.c', 'layer.c', 'main.c', 'notation.c',
  'oscillator.c', 'part.c', 'phrase.c', 'reverb.c', 'score.c', 'track.c',
  dependencies: [
    dependency('glib-2.0', native: true),
    dependency('ogg', native: true),
    dependency('vorbis', native: true),
    dependency('vorbisenc', native: true),
    meson.get_compiler('c', native: true).find_library('m', required: false),
  ],
  native: true,
  # Every build waits for this tool, debug builds too.
  override_options: ['optimization=2'],
)
