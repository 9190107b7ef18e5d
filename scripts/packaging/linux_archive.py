"""The Linux bundle as a `.tar.gz`, which a user with no rights unpacks and starts."""

import subprocess
import tarfile
from pathlib import Path

import control
import host

# Qt needs these, and Debian 12's Cinnamon does not. The last two are for sound.
CARRIED = (
    *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-image.so.0", "libxcb-keysyms.so.1"),
    *("libxcb-render-util.so.0", "libxcb-shape.so.0", "libva.so.2", "libva-drm.so.2"),
)


def pack(bundle: Path, licences: Path, draft: Path) -> None:
    with tarfile.open(draft, "w:gz") as archive:
        for place, file in _contents(bundle, licences).items():
            archive.add(file, f"felek/{place}", filter=_without_owner)
    host.publish(draft, host.LINUX_ARCHIVE, host.ARCHIVE_BYTE_LIMIT)


def _contents(bundle: Path, licences: Path) -> dict[str, Path]:
    contents = {"": bundle, "licences": licences}
    for library in CARRIED:
        package = control.SYSTEM_LIBRARIES[library]
        # PyInstaller's loader looks in `_internal` before it looks in the system.
        contents[f"_internal/{library}"] = _file_of(library, package)
        contents[f"licences/{package}.txt"] = Path("/usr/share/doc", package, "copyright").resolve()
    return contents


def _file_of(library: str, package: str) -> Path:
    files = subprocess.check_output(["dpkg-query", "--listfiles", package], text=True)
    return next(file for file in map(Path, files.splitlines()) if file.name == library).resolve()


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
