install_data('campaign.schema.json', 'config.schema.json', 'level.schema.json',
  install_dir: pkgdatadir / 'schemas',
)
