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
  'charge': 1, 'combo': 3, 'dash': 3, 'joined': 1, 'left': 1, 'medal': 1, 'ping': 1, 'roller': 2,
  'thunder': 2, 'warning': 1,
}
# The voices of enemies, by sprite.
sound_variations += {
  'death-bat': 3, 'death-boar': 2, 'death-bomber': 2, 'death-colossus': 1, 'death-drummer': 2,
  'death-ember': 2, 'death-giant_walker': 1, 'death-goblin': 3, 'death-goblin_archer': 2,
  'death-goblin_priest': 2, 'death-ice_golem': 2, 'death-king_slim': 2, 'death-knight': 2,
  'death-lich': 1, 'death-necromancer': 2, 'death-ogre_chief': 1, 'death-ooze': 2,
  'death-pot_walker': 2, 'death-quick_walker': 2, 'death-raging_ogre': 1, 'death-shade': 2,
  'death-shield_bearer': 2, 'death-skeleton': 3, 'death-slim': 3, 'death-slime_emperor': 1,
  'death-slimelet': 3, 'death-spider': 2, 'death-spiderling': 3, 'death-stand_in': 2,
  'death-troll': 2, 'death-walker': 3, 'death-wolf': 3, 'death-wraith': 1, 'death-wyvern': 2,
  'death-magpie': 3, 'death-storm_roc': 1, 'death-wisp': 3,
  'roar-colossus': 1, 'roar-giant_walker': 1, 'roar-lich': 1, 'roar-ogre_chief': 1,
  'roar-raging_ogre': 1, 'roar-slime_emperor': 1, 'roar-storm_roc': 1, 'roar-wraith': 1,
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

foreach piece : [
  'menu', 'battle', 'boss', 'garden', 'desert', 'shore', 'forest', 'marsh', 'snow', 'mine', 'storm',
]
  layers = ['music-@0@.ogg'.format(piece)]
  if piece != 'menu'
    layers += 'music-@0@-danger.ogg'.format(piece)
  endif
  sound_files += custom_target('music-' + piece,
    input: ['instruments.txt', 'music-@0@.txt'.format(piece)],
    output: layers,
    command: [sound_synth, 'music', '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: pkgdatadir / 'sound',
  )
endforeach
