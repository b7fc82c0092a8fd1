install_data('org.dragonkeep.Editor.svg', 'org.dragonkeep.Game.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
