# Symbolic icons. Black on transparent is GTK's own recolourable PNG format, and loading that takes
# a fraction of the time of an SVG, which GTK renders four times at each start.
icon_names = [
  'advice', 'balance', 'brush', 'chart', 'crystal', 'ellipse', 'eraser', 'error', 'fill', 'grid',
  'hidden', 'highlight', 'hollow', 'inspector', 'join', 'line', 'locked', 'map', 'more', 'no-build',
  'events', 'history', 'note', 'open-ground', 'pad', 'stamp', 'tunnel',
  'picker', 'rectangle', 'remove', 'reverse', 'route', 'rules', 'same', 'scatter', 'select',
  'shown', 'sites', 'snap', 'spawn', 'timeline', 'unlocked', 'warning',
]
icon_pictures = []
icon_entries = []
foreach icon : icon_names
  foreach size : ['16', '32', '48']
    picture = '@0@-@1@.png'.format(icon, size)
    icon_pictures += custom_target(picture, input: icon + '.svg', output: picture,
      command: [rsvg_convert, '--width', size, '--output', '@OUTPUT@', '@INPUT@'])
    icon_entries += '<file alias="@0@x@0@/actions/dk-@1@-symbolic.symbolic.png">@2@</file>'.format(
      size, icon, picture)
  endforeach
endforeach

icon_resources = gnome.compile_resources('icon-resources',
  configure_file(input: 'icons.gresource.xml.in', output: 'icons.gresource.xml',
    configuration: {'FILES': ''.join(icon_entries)}),
  c_name: 'dk_icons',
  dependencies: icon_pictures,
)
