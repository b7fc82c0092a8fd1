subdir('synth')

# How many variations each effect has. The more often it is heard, the more it needs.
sound_variations = {
  'arrow': 3, 'axe': 3, 'back': 1, 'beam': 3, 'bite': 3, 'boss-death': 1, 'bubble': 3, 'build': 3,
  'cannon': 3, 'click': 2, 'coin': 3, 'death': 3, 'denied': 1, 'dragon-back': 1, 'dragon-down': 1,
  'dragon-hurt': 3, 'drum': 2, 'enemy-shot': 3, 'explosion': 3, 'fire': 3, 'frost': 3, 'gate': 1,
  'heal': 2, 'hint': 1, 'hit': 3, 'hover': 2, 'ice': 3, 'leak': 2, 'lightning': 3, 'lose': 1,
  'mole-hit': 3, 'mole-miss': 3, 'mole-up': 3, 'pause': 1, 'pea': 3, 'plant': 3, 'plant-lost': 2,
  'promote': 1, 'roar': 2, 'sell': 2, 'spell': 2, 'star': 3, 'sun': 3, 'sword': 3, 'upgrade': 2,
  'wave-cleared': 1, 'wave-start': 1, 'win': 1, 'zap': 3,
}

sound_effect_names = []
foreach effect, count : sound_variations
  foreach variation : range(1, count + 1)
    sound_effect_names += '@0@-@1@.wav'.format(effect, variation)
  endforeach
endforeach

sound_files = [custom_target('sound-effects',
  input: ['instruments.txt', 'effects.txt'],
  output: sound_effect_names,
  command: [sound_synth, 'effects', '@INPUT@', '@OUTPUT@'],
  install: true,
  install_dir: pkgdatadir / 'sound',
)]

foreach piece : ['menu', 'battle', 'boss', 'garden']
  sound_files += custom_target('music-' + piece,
    input: ['instruments.txt', 'music-@0@.txt'.format(piece)],
    output: 'music-@0@.ogg'.format(piece),
    command: [sound_synth, 'music', '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: pkgdatadir / 'sound',
  )
endforeach
