gtk_dep = declare_dependency(
  dependencies: [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)
editor_ui_deps = [editor_core_dep, art_dep, make_dep, pack_dep, gtk_dep]

# These two call the window's services and the window shows their widgets, so they bring their
# sources into this library.
subdir('pages')
subdir('launcher')
subdir('icons')

editor_ui_sources = files(
  'app.c',
  'command-palette.c',
  'command-table.c',
  'commands.c',
  'file-picker.c',
  'map/canvas-draw.c',
  'map/canvas-input.c',
  'map/canvas.c',
  'map/chunks.c',
  'map/layer-list.c',
  'map/live-list.c',
  'map/map-actions.c',
  'map/map-page.c',
  'map/mark-shapes.c',
  'map/marks.c',
  'map/minimap.c',
  'map/palette.c',
  'map/problem-list.c',
  'map/resize-dialog.c',
  'map/route-list.c',
  'map/scene.c',
  'preferences-window.c',
  'services.c',
  'shortcuts.c',
  'texture.c',
  'tooltip.c',
  'window-open.c',
  'window-play.c',
  'window-save.c',
  'window.c',
  'workspace.c',
)

# Whole, because nothing refers to the objects that register resources.
editor_ui_dep = declare_dependency(
  dependencies: editor_ui_deps,
  link_whole: static_library('dk-editor-ui',
    editor_ui_sources,
    icon_resources,
    gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'dk_editor'),
    dependencies: [editor_ui_deps, pages_dep, launcher_dep],
  ),
)

program_parts += {
  'dragonkeep-editor': declare_dependency(sources: files('main.c'), dependencies: editor_ui_dep),
}
