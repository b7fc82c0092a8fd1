play_dep = declare_dependency(dependencies: sim_dep)
