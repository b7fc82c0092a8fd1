foreach page : ['dragonkeep.6', 'dragonkeep-editor.1', 'dragonkeep-cli.1']
  install_man(configure_file(
    input: page + '.in',
    output: page,
    configuration: {'VERSION': meson.project_version()},
  ))
endforeach
