<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dragonkeep/Editor">
    <file>command-palette.ui</file>
    <file>map/map-page.ui</file>
    <file>other-themes.css</file>
    <file>preferences.ui</file>
    <file>style.css</file>
    <file>workspace.ui</file>
  </gresource>
</gresources>
