<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dragonkeep/rules">
    <file>classic.json</file>
    <file>config.json</file>
    <file>garden.json</file>
  </gresource>
</gresources>
