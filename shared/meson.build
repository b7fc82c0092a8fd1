# Each folder is a library that depends only on those before it. tests/check-includes checks that no
# #include points the other way.
glib_dep = [dependency('gio-2.0', version: '>= 2.74'), cc.find_library('m'), dependency('intl')]
if get_option('b_sanitize').contains('thread')
  wrappers = []
  foreach call : ['mutex_lock', 'mutex_unlock', 'cond_wait', 'once_init_enter', 'once_init_leave',
    'atomic_rc_box_release_full', 'task_run_in_thread', 'task_propagate_pointer', 'task_propagate_boolean',
    'task_return_pointer', 'thread_pool_new', 'thread_pool_push']
    wrappers += '-Wl,--wrap=g_' + call
  endforeach
  glib_dep += declare_dependency(
    link_args: wrappers,
    link_with: static_library('dk-tsan', '../tests/support/tsan-glib.c', dependencies: glib_dep),
  )
endif
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
shared_includes = include_directories('.')

subdir('base')
subdir('model')
subdir('check')
subdir('sim')
subdir('play')
subdir('net')
subdir('make')
subdir('format')
subdir('art')
