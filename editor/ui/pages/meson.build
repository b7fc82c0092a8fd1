pages_dep = declare_dependency(sources: files('pending.c'))
