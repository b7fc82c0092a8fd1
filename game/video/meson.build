ffmpeg_deps = []
has_video = true
foreach name, version : {'libavformat': '59.27', 'libavcodec': '59.37', 'libavutil': '57.28', 'libswscale': '6', 'libswresample': '4.7'}
  ffmpeg_deps += dependency(name, version: '>= ' + version, required: get_option('video'))
  has_video = has_video and ffmpeg_deps[-1].found()
endforeach

video_modules = []
if has_video
  video_modules += shared_module('decoder', 'decoder.c',
    name_prefix: '',
    dependencies: [ffmpeg_deps, dependency('gmodule-no-export-2.0'), cc.find_library('m')],
    include_directories: game_includes,
    install: true,
    install_dir: module_folder,
  )
endif
