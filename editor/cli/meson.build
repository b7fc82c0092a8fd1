program_parts += {
  'dragonkeep-cli': declare_dependency(
    dependencies: [pack_dep, make_dep, art_dep],
    sources: files(
      'advise.c',
      'campaign.c',
      'check.c',
      'command.c',
      'main.c',
      'make.c',
      'options.c',
      'rewrite.c',
      'simulate.c',
      'solve.c',
    ),
  ),
}
