desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
appstreamcli = find_program('appstreamcli', required: false, disabler: true)

foreach entry : desktop_entries
  test(fs.name(entry.full_path()), desktop_file_validate, args: entry, suite: 'install')
endforeach
# The project has no home page to name. Older validators neither ask for one nor know the tag.
waived = appstreamcli.version().version_compare('>= 1.0') ? ['--override=url-homepage-missing=info'] : []
foreach file : metainfo_files
  test(fs.name(file.full_path()), appstreamcli, args: ['validate', '--no-net', waived, file], suite: 'install')
endforeach

test('need', executable('test-need', 'test-need.c', dependencies: support_dep),
  env: test_env, suite: 'install', timeout: 300)

test('install', with_display,
  args: [
    executable('test-install', 'test-install.c', dependencies: support_dep),
    meson.project_build_root(),
    get_option('prefix'),
    get_option('bindir'),
    get_option('datadir'),
    get_option('mandir'),
  ],
  env: test_env,
  timeout: 600,
  suite: 'install',
)
