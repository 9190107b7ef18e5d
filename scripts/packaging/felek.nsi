; The Windows installer. build_windows.py defines VERSION and WORK.
;
;   /S          ask and show nothing
;   /ALLUSERS   install for every user, which needs an administrator
;   /D=FOLDER   install there; it comes last, without quotes

; NSIS for Windows comes without the 64-bit installer that Wine's 64-bit half needs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID lzma
; Wide enough to see that the two programs are nearly the same file.
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

; The window gives itself this ID, by which the task bar joins it to the Start-menu entry.
!define APP_ID "Felek"
!define FILE_TYPE "Felek.Game"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Felek"
!define WINDOW "$INSTDIR\felek-gui.exe"
!define SHORTCUT "$SMPROGRAMS\Felek.lnk"

; Version 1809, the oldest that Qt runs on.
!define OLDEST_BUILD 17763

!define STATUS_FAILED 2
!define STATUS_RUNNING 3
!define STATUS_NOT_ADMINISTRATOR 4
!define STATUS_FOLDER_TAKEN 5

Name "Felek"
OutFile "${WORK}\installer.exe"
BrandingText "Felek ${VERSION}"

!define MUI_ICON "${WORK}\felek.ico"
!define MUI_UNICON "${WORK}\felek.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
; NSIS's own Turkish is misspelt on this page, and on the one that removes Felek.
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(HistoryStays)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Felek"
!define MUI_LANGDLL_INFO "Language / Dil"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(Removing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(PleaseWait)"
!define MUI_INSTFILESPAGE_FINISHHEADER_TEXT "$(Removed)"
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Text name english turkish
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_TURKISH} "${turkish}"
!macroend
!insertmacro Text Welcome \
    "Felek is a prize wheel and a ten-card duel.$\n$\nIt will be installed in:$\n$INSTDIR$\n$\nIf you have it already, your games and settings are kept." \
    "Felek, bir ödül çarkı ve on kartlık bir düellodur.$\n$\nKurulacağı klasör:$\n$INSTDIR$\n$\nZaten kuruluysa oyunlarınız ve ayarlarınız korunur."
!insertmacro Text HistoryStays \
    "Felek will be removed. Your history, settings and saved games stay." \
    "Felek kaldırılacak. Geçmişiniz, ayarlarınız ve kayıtlı oyunlarınız silinmez."
!insertmacro Text Finished \
    "Felek has been installed on your computer. You will find it in the Start menu." \
    "Felek bilgisayarınıza kuruldu. Onu Başlat menüsünde bulabilirsiniz."
!insertmacro Text Removing "Removing Felek" "Felek kaldırılıyor"
!insertmacro Text PleaseWait "Please wait." "Lütfen bekleyin."
!insertmacro Text Removed "Felek has been removed" "Felek kaldırıldı"
!insertmacro Text FileType "Felek game" "Felek oyunu"
!insertmacro Text Summary "Prize wheel and card duel" "Ödül çarkı ve kart düellosu"
!insertmacro Text Running \
    "Felek is running. Close it and try again." \
    "Felek çalışıyor. Kapatıp yeniden deneyin."
!insertmacro Text NotAdministrator \
    "Only an administrator can do this for all users." \
    "Bunu tüm kullanıcılar için yalnızca bir yönetici yapabilir."
!insertmacro Text FolderTaken \
    "$INSTDIR holds other files. Felek needs a folder of its own." \
    "$INSTDIR içinde başka dosyalar var. Felek için ayrı bir klasör gerekir."
!insertmacro Text CannotWrite \
    "Felek could not be written to $INSTDIR." \
    "Felek şu klasöre yazılamadı: $INSTDIR"
!insertmacro Text OldWindows \
    "Felek needs a 64-bit Windows 10, version 1809 or later." \
    "Felek için 64 bit Windows 10 (sürüm 1809) veya sonrası gerekir."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Felek"
VIAddVersionKey /LANG=0 FileDescription "Felek"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Felek authors"

!macro Fail status text
    MessageBox MB_OK|MB_ICONSTOP "${text}" /SD IDOK
    SetErrorLevel ${status}
    Quit
!macroend

; Windows lets nobody write to a program that is running.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${STATUS_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; A library left from an older release could be loaded in place of a new one.
!macro RemoveProgram
    !insertmacro RequireClosed felek-gui.exe
    !insertmacro RequireClosed felek.exe
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\felek.exe"
    Delete "${WINDOW}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    SetRegView 64
    ClearErrors
    ${GetOptions} "$CMDLINE" " /ALLUSERS" $0
    ${If} ${Errors}
        StrCpy $1 "$LOCALAPPDATA\Programs\Felek"
    ${Else}
        SetShellVarContext all
        StrCpy $1 "$PROGRAMFILES64\Felek"
    ${EndIf}
    ; /D has set it, or else an upgrade goes where Felek is.
    ${IfThen} $INSTDIR == "" ${|} ReadRegStr $INSTDIR SHCTX "${LISTING}" InstallLocation ${|}
    ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $1 ${|}
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

; Not in .onInit, where the chosen language is not yet spoken.
Function CheckComputer
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    ${OrIfNot} ${RunningX64}
        !insertmacro Fail ${STATUS_FAILED} "$(OldWindows)"
    ${EndIf}
    UserInfo::GetAccountType
    Pop $0
    ${If} ${ShellVarContextAll}
    ${AndIf} $0 != "Admin"
        !insertmacro Fail ${STATUS_NOT_ADMINISTRATOR} "$(NotAdministrator)"
    ${EndIf}
    ; Removal deletes whole folders, which must never be somebody else's.
    ${DirState} "$INSTDIR" $0
    ${If} $0 = 1
    ${AndIfNot} ${FileExists} "$INSTDIR\uninstall-felek.exe"
        !insertmacro Fail ${STATUS_FOLDER_TAKEN} "$(FolderTaken)"
    ${EndIf}
FunctionEnd

Function AddToStartMenu
    CreateShortcut "${SHORTCUT}" "${WINDOW}" "" "${WINDOW}" 0 SW_SHOWNORMAL "" "$(Summary)"
    !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
    ${IfThen} $0 P= 0 ${|} Return ${|}
    ${IPersistFile::Load} $0 '("${SHORTCUT}",${STGM_READWRITE})'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r1)'
    ${If} $1 P<> 0
        System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
        System::Call '*(&w${NSIS_MAX_STRLEN} "${APP_ID}")p.r3'
        System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r3)p.r4'
        ${IPropertyStore::SetValue} $1 '($2,$4)'
        ${IPropertyStore::Commit} $1 ""
        ${IPersistFile::Save} $0 '("${SHORTCUT}",1)'
        ${IUnknown::Release} $1 ""
        System::Free $2
        System::Free $3
        System::Free $4
    ${EndIf}
    ${IUnknown::Release} $0 ""
FunctionEnd

Function AddFileType
    WriteRegStr SHCTX "${CLASSES}\.felek" "" "${FILE_TYPE}"
    WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}" "" "$(FileType)"
    WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}" AppUserModelID "${APP_ID}"
    WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
    !insertmacro AnnounceFileTypes
FunctionEnd

Function AddToInstalledApps
    WriteRegStr SHCTX "${LISTING}" DisplayName "Felek"
    WriteRegStr SHCTX "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${LISTING}" DisplayIcon "${WINDOW}"
    WriteRegStr SHCTX "${LISTING}" Publisher "The Felek authors"
    WriteRegStr SHCTX "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${LISTING}" UninstallString '"$INSTDIR\uninstall-felek.exe"'
    WriteRegStr SHCTX "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-felek.exe" /S'
    WriteRegDWORD SHCTX "${LISTING}" NoModify 1
    WriteRegDWORD SHCTX "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD SHCTX "${LISTING}" EstimatedSize $0
FunctionEnd

Section
    Call CheckComputer
    !insertmacro RemoveProgram
    ClearErrors
    SetOutPath "$INSTDIR"
    ; First, so that a folder is known as Felek's even if the rest is cut short.
    WriteUninstaller "$INSTDIR\uninstall-felek.exe"
    File /r "${WORK}\tree\felek\*"
    ${If} ${Errors}
        !insertmacro Fail ${STATUS_FAILED} "$(CannotWrite)"
    ${EndIf}
    Call AddToStartMenu
    Call AddFileType
    Call AddToInstalledApps
SectionEnd

Function un.onInit
    SetRegView 64
    ReadRegStr $0 HKLM "${LISTING}" InstallLocation
    ${IfThen} $0 != $INSTDIR ${|} Return ${|}
    SetShellVarContext all
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != "Admin"
        ${If} ${Silent}
            !insertmacro Fail ${STATUS_NOT_ADMINISTRATOR} "$(NotAdministrator)"
        ${EndIf}
        ExecShell runas "$INSTDIR\uninstall-felek.exe"
        Quit
    ${EndIf}
FunctionEnd

; The history and the settings are in folders of their own, which nothing here touches.
Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall-felek.exe"
    RMDir "$INSTDIR"
    ; If Felek has since been installed in another folder, the entries are that copy's.
    ReadRegStr $0 SHCTX "${LISTING}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "${SHORTCUT}"
        ReadRegStr $0 SHCTX "${CLASSES}\.felek" ""
        ${IfThen} $0 == "${FILE_TYPE}" ${|} DeleteRegKey SHCTX "${CLASSES}\.felek" ${|}
        DeleteRegKey SHCTX "${CLASSES}\${FILE_TYPE}"
        DeleteRegKey SHCTX "${LISTING}"
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
