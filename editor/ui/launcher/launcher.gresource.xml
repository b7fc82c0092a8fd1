<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dragonkeep/Launcher">
    <file>campaign-levels.ui</file>
    <file>campaign-page.ui</file>
    <file>campaign-story.ui</file>
    <file>card.ui</file>
    <file>generate-pane.ui</file>
    <file>home.ui</file>
    <file>launcher.css</file>
    <file>level-picker.ui</file>
    <file>new-level.ui</file>
  </gresource>
</gresources>
