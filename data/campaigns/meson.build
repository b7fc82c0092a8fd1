copy_campaign = find_program('copy-campaign')

campaigns = []
foreach name : ['crystal', 'garden', 'storm']
  install_subdir(name, install_dir: pkgdatadir / 'campaigns')
  campaigns += custom_target('campaign-' + name,
    input: name / 'campaign.json',
    output: name,
    depfile: name + '.d',
    command: [copy_campaign, '@INPUT@', '@OUTPUT@', '@DEPFILE@'],
    build_by_default: true,
  )
endforeach
