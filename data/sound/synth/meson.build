sound_synth = executable('synth',
  'effect.c', 'encode.c', 'filter.c', 'instrument.c', 'layer.c', 'main.c', 'notation.c',
  'oscillator.c', 'part.c', 'phrase.c', 'reverb.c', 'score.c', 'track.c',
  dependencies: [
    dependency('glib-2.0'),
    dependency('ogg'),
    dependency('vorbis'),
    dependency('vorbisenc'),
    cc.find_library('m', required: false),
  ],
  # Every build waits for this tool, debug builds too.
  override_options: ['optimization=2'],
)
