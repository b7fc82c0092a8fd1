# Catalogues are refreshed with refresh.py, which also reads the text of the shipped levels.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
