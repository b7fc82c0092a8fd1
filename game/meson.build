# Includes point one way: logic <- platform <- view <- scenes. The logic knows nothing of SDL.
game_includes = include_directories('.')
module_folder = get_option('libdir') / 'dragonkeep'

subdir('video')

game_logic_sources = files(
  'logic/outlook.c',
  'logic/daily.c',
  'logic/coop.c',
  'logic/loan.c',
  'logic/session-tie.c',
  'logic/json-members.c',
  'logic/moles.c',
  'logic/prompts.c',
  'logic/played-levels.c',
  'logic/retake.c',
  'logic/saves.c',
  'logic/session.c',
  'logic/stage.c',
  'logic/subtitles.c',
)
game_logic_deps = [make_dep, pack_dep, socket_dep]
game_logic_dep = declare_dependency(
  dependencies: game_logic_deps,
  include_directories: game_includes,
  link_with: static_library('dk-game-logic', game_logic_sources, dependencies: game_logic_deps),
)

game_sources = files(
  'platform/audio.c',
  'platform/canvas.c',
  'platform/clip.c',
  'platform/input.c',
  'platform/language.c',
  'platform/music.c',
  'platform/ogg-flac.c',
  'platform/settings.c',
  'platform/sheet.c',
  'platform/text.c',
  'platform/game-window.c',
  'view/board.c',
  'view/camera.c',
  'view/carousel.c',
  'view/cast.c',
  'view/decor.c',
  'view/effects.c',
  'view/facts.c',
  'view/field.c',
  'view/foes.c',
  'view/reins.c',
  'view/hand.c',
  'view/hud.c',
  'view/molehill.c',
  'view/packets.c',
  'view/terrain.c',
  'view/ui.c',
  'view/parts.c', 'view/spell-bar.c', 'view/wheel.c',
  'scenes/app.c',
  'scenes/campaigns.c',
  'scenes/daily.c',
  'scenes/company.c',
  'scenes/lobby.c',
  'scenes/together.c',
  'scenes/upgrades.c',
  'scenes/flow.c',
  'scenes/help.c',
  'scenes/levels.c',
  'scenes/menu.c',
  'scenes/moles.c',
  'scenes/notice.c',
  'scenes/pause.c',
  'scenes/play.c',
  'scenes/rehearsal.c',
  'scenes/results.c',
  'scenes/settings.c',
  'scenes/video.c',
)
game_deps = [
  game_logic_dep,
  art_dep,
  dependency('gmodule-no-export-2.0'),
  dependency('pangocairo'),
  dependency('sdl2', version: '>= 2.26', include_type: 'system'),
  dependency('SDL2_mixer', include_type: 'system'),
  dependency('vorbisfile'),
  # On Windows, SDL renames main () with a macro, and this declares the new name.
  is_windows ? declare_dependency(compile_args: '-includeSDL_main.h') : [],
]
game_dep = declare_dependency(
  dependencies: game_deps,
  link_with: static_library('dk-game', game_sources,
    dependencies: game_deps,
    c_args: '-DBIN_TO_MODULES="@0@"'.format(bin_to_prefix / module_folder),
  ),
)

program_parts += {'dragonkeep': declare_dependency(sources: files('main.c'), dependencies: game_dep)}
