po_folder = meson.project_source_root() / 'po'

desktop_entries = []
metainfo_files = []
foreach id : ['org.dragonkeep.Editor', 'org.dragonkeep.Game']
  desktop_entries += i18n.merge_file(
    type: 'desktop',
    input: id + '.desktop.in',
    output: id + '.desktop',
    po_dir: po_folder,
    install: true,
    install_dir: get_option('datadir') / 'applications',
  )
  metainfo_files += i18n.merge_file(
    input: id + '.metainfo.xml.in',
    output: id + '.metainfo.xml',
    po_dir: po_folder,
    install: true,
    install_dir: get_option('datadir') / 'metainfo',
  )
endforeach

gnome.post_install(gtk_update_icon_cache: true)
