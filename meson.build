project('dragonkeep', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

is_windows = host_machine.system() == 'windows'
pkgdatadir = get_option('datadir') / 'dragonkeep'

project_arguments = [
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="dragonkeep"',
  '-DDK_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  # Auto-players score moves in floating point; fused operations would differ between machines.
  '-ffp-contract=off',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
]
add_project_arguments(project_arguments, language: 'c')
add_project_arguments(project_arguments, language: 'c', native: true)

subdir('po')
subdir('data')
subdir('shared')

# The folders below fill this in with each program's name and its main () as a dependency. The
# programs are made here so that they lie side by side in the build tree, as they do when installed.
program_parts = {}
subdir('editor')
subdir('game')

programs = {}
foreach name, parts : program_parts
  programs += {name: executable(name, program_resources.get(name, []),
    dependencies: parts,
    win_subsystem: name == 'dragonkeep-cli' ? 'console' : 'windows',
    install: true,
  )}
endforeach

# What it takes to run from the checkout, without the tests.
alias_target('programs', programs['dragonkeep'], programs['dragonkeep-editor'], programs['dragonkeep-cli'],
  tile_art, sprite_sheets, sound_files, video_files, video_modules, campaigns, catalogues)

subdir('tests')
