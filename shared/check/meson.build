check_dep = declare_dependency(
  dependencies: model_dep,
  link_with: static_library('dk-check', dependencies: model_dep, sources: files(
    'check-cells.c',
    'check-routes.c',
    'check-rules.c',
    'check-waves.c',
    'check.c',
    'distances.c',
    'legs.c',
    'links.c',
    'roads.c',
    'routes-read.c',
    'routes.c',
    'sites.c',
  )),
)
