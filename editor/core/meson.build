editor_core_deps = [format_dep, play_dep]
editor_core_dep = declare_dependency(
  dependencies: editor_core_deps,
  include_directories: '..',
)
