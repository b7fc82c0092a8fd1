; The installer, for one user and without administrator's rights. build-aux/make-windows defines
; VERSION, FOLDER (what to install), ICON, REMOVALS (a line for each installed file) and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Dragonkeep"

Name Dragonkeep
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Dragonkeep"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\dragonkeep-editor.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

Section
  ; Files that only an earlier release had would stay for good.
  IfFileExists "$INSTDIR\uninstall.exe" 0 install
  IfFileExists "$INSTDIR\bin\dragonkeep.exe" 0 install
  ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

install:
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Dragonkeep.lnk" "$INSTDIR\bin\dragonkeep.exe"
  CreateShortcut "$SMPROGRAMS\Dragonkeep Editor.lnk" "$INSTDIR\bin\dragonkeep-editor.exe"

  WriteRegStr HKCU "${ENTRY}" DisplayName Dragonkeep
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\dragonkeep.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed goes: the user may keep levels in the same folder.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Dragonkeep.lnk"
  Delete "$SMPROGRAMS\Dragonkeep Editor.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
