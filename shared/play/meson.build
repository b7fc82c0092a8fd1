play_dep = declare_dependency(
  dependencies: sim_dep,
  link_with: static_library('dk-play', dependencies: sim_dep, sources: files(
    'advisor.c',
    'flow.c',
    'forecast.c',
    'garden-advisor.c',
    'gardener.c',
    'guardian.c',
    'match.c',
    'pilot.c',
    'scheduler.c',
    'step.c',
    'survey.c',
  )),
)
