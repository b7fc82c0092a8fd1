<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dragonkeep/Pages">
    <file>balance/advisor-button.ui</file>
    <file>balance/balance-page.ui</file>
    <file>balance/report-view.ui</file>
    <file>balance/tune-dialog.ui</file>
    <file>pages.css</file>
    <file>rules/rules-form.ui</file>
    <file>waves/harder-dialog.ui</file>
    <file>waves/timeline.ui</file>
  </gresource>
</gresources>
