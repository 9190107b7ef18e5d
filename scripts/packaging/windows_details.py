"""What Windows reads in a program's file, for "Open with" and the Task Manager."""

from packaging.version import Version
from PyInstaller.utils.win32 import versioninfo  # type: ignore[import-untyped]

from felek import __version__

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def of_felek() -> object:
    numbers = (*Version(__version__).release, 0)
    texts = {"FileDescription": "Felek", "ProductName": "Felek", "ProductVersion": __version__}
    table = versioninfo.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [versioninfo.StringStruct(*text) for text in texts.items()]
    )
    language = versioninfo.VarStruct("Translation", [_ENGLISH, _UNICODE])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(numbers, numbers),
        [versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([language])],
    )
