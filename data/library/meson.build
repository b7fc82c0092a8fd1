configure_file(input: 'library.json', output: 'library.json', copy: true,
  install_dir: pkgdatadir / 'library')
