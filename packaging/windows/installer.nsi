; Installs for one user, so it needs no administrator. ./package windows defines PARTS, PACKAGES and VERSION.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Flowstate"
OutFile "${PACKAGES}/flowstate-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Flowstate"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Flowstate"
!define MUI_ICON "${PARTS}/flowstate.ico"
!define MUI_UNICON "${PARTS}/flowstate.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\flowstate.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File "${PACKAGES}/flowstate.exe" "${PARTS}/flowstate.com" "${PARTS}/licences.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Flowstate.lnk" "$INSTDIR\flowstate.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Flowstate"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\flowstate.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Flowstate authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; It removes only what it wrote. Recordings, scores and choices stay.
Section Uninstall
    Delete "$SMPROGRAMS\Flowstate.lnk"
    Delete "$INSTDIR\flowstate.exe"
    Delete "$INSTDIR\flowstate.com"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
