# The clips are committed because rendering them takes minutes; make-clips.py remakes them.
video_files = []
foreach name : ['opening.srt', 'opening.webm', 'story.srt', 'story.webm']
  video_files += fs.copyfile(name, install: true, install_dir: pkgdatadir / 'video')
endforeach
