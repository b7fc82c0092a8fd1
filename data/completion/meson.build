# bash-completion loads the file that is named after the command.
foreach name : ['dragonkeep', 'dragonkeep-editor', 'dragonkeep-cli']
  install_data('dragonkeep.bash',
    rename: name,
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endforeach
