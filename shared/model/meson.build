model_deps = [base_dep, json_dep]
model_dep = declare_dependency(dependencies: model_deps)
