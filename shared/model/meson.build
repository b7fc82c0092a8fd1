rules_folder = meson.project_source_root() / 'data/rules'
rules_resource = gnome.compile_resources('rules-resource', rules_folder / 'rules.gresource.xml',
  source_dir: rules_folder,
  c_name: 'dk_builtin',
)

model_deps = [base_dep, json_dep]
model_dep = declare_dependency(
  dependencies: model_deps,
  link_with: static_library('dk-model', rules_resource, dependencies: model_deps, sources: files(
    'ability-fields.c',
    'blocks.c',
    'borrow.c',
    'campaign.c',
    'changes.c',
    'config.c',
    'config-json.c',
    'engine.c',
    'event-text.c',
    'events.c',
    'level.c',
    'map.c',
    'plan.c',
    'problem.c',
    'property.c',
    'record.c',
    'rules.c',
    'spelling.c',
    'terms.c',
    'tile-looks.c',
    'waves.c',
    'way.c',
  )),
)
