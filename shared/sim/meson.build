sim_dep = declare_dependency(
  dependencies: check_dep,
  link_with: static_library('dk-sim', dependencies: check_dep, sources: files(
    'board.c',
    'combat.c',
    'commands.c',
    'covers.c',
    'dragon.c',
    'drops.c',
    'enemies.c',
    'hash.c',
    'inspect.c',
    'shots.c',
    'sim.c',
    'towers.c',
    'waves.c',
  )),
)
