test_env = environment({
  # A fatal warning then shows its stack.
  'ASAN_OPTIONS': 'handle_sigtrap=1',
  'DK_SOURCE_ROOT': meson.project_source_root(),
  'DRAGONKEEP_BINDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  # Other libraries' calls of the C library are ordered by locks that TSan cannot see.
  'TSAN_OPTIONS': 'halt_on_error=1:ignore_interceptors_accesses=1:report_thread_leaks=0:detect_deadlocks=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# For real-window tests: test(name, with_display, args: [program], env: test_env, timeout: 600).
with_display = find_program('support/with-display')

support_dep = declare_dependency(
  dependencies: base_dep,
  include_directories: '.',
  sources: program_resources.get('dragonkeep-cli', []),
  link_with: static_library('dk-test-support', 'support/support.c', dependencies: base_dep),
)
sketch_dep = declare_dependency(
  dependencies: [support_dep, sim_dep],
  link_with: static_library('dk-test-sketch', 'support/sketch.c', dependencies: [support_dep, sim_dep]),
)
workload_dep = declare_dependency(
  dependencies: [format_dep, check_dep],
  include_directories: '.',
  link_with: static_library('dk-test-workload', 'support/workload.c', dependencies: [format_dep, check_dep, support_dep]),
)

test('includes', find_program('check-includes'))
test('portable', find_program('check-portable'))

foreach folder : ['base', 'check', 'sim', 'play', 'net', 'make', 'format', 'fuzz', 'art', 'sound', 'cli', 'campaigns', 'editor', 'game'] + (is_windows ? [] : ['install', 'po', 'bench'])
  subdir(folder)
endforeach
