"""Lay out the Linux files and pack them. `build_deb.py` runs this with Felek installed."""

import gzip
import os
import subprocess
import sys
from hashlib import md5
from pathlib import Path
from xml.etree import ElementTree

import control
import host
import icons
import linux_archive
from freezing import frozen
from notices import write_licences

from felek.system import desktop
from felek.system.bundle import DEBIAN_FOLDER, DEBIAN_LICENCES

BYTE_LIMIT = 70_000_000
_FILE_NAME = "--showformat=${Package}_${Version}_${Architecture}.deb"
_COPYRIGHT_END = """
The package also holds Python, Qt and other libraries. Their copyright notices
and licences are in /usr/share/doc/felek/licences. Qt is used under the LGPL,
version 3, which is also in /usr/share/common-licenses/LGPL-3.
"""
# Their makers rewrote these after linking, and `strip` can break such a file.
_LEFT_AS_THEY_COME = {"PySide6", "shiboken6", "numpy.libs"}


def assemble(work: Path) -> None:
    tree = work / "tree"
    with frozen(work, tree / DEBIAN_FOLDER.parent.relative_to("/")) as bundle:
        _tidy_libraries(bundle)
    licences = tree / DEBIAN_LICENCES.relative_to("/")
    write_licences(licences, bundle)
    linux_archive.pack(bundle, licences, work / "archive.tar.gz")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/felek").symlink_to("../lib/felek/felek")
    _add_desktop_files(tree / "usr/share")
    _add_documents(tree / "usr/share")
    _write(tree / "DEBIAN/md5sums", _checksums(tree).encode())
    _write(tree / "DEBIAN/control", control.control_file(tree, bundle).encode())
    _pack(tree)


def _tidy_libraries(bundle: Path) -> None:
    for library in bundle.rglob("*.so*"):
        if library.is_symlink():
            continue
        library.chmod(0o644)
        if _LEFT_AS_THEY_COME.isdisjoint(library.relative_to(bundle).parts):
            host.run("strip", "--strip-unneeded", library)
            # A Python that was compiled by hand looks for libraries where it was installed.
            if subprocess.check_output(["patchelf", "--print-rpath", library]).startswith(b"/"):
                host.run("patchelf", "--remove-rpath", library)


def _add_desktop_files(share: Path) -> None:
    # The desktop's own triggers refresh its indexes, so the package needs no scripts.
    for place, name in desktop.SOURCES.items():
        _write(share / place, desktop.resource(name))
    metainfo = desktop.resource("desktop/felek.metainfo.xml")
    component = ElementTree.fromstring(metainfo).findtext("id")
    _write(share / f"metainfo/{component}.metainfo.xml", metainfo)
    for size in icons.SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/felek.png", icons.png(size))


def _add_documents(share: Path) -> None:
    documents = share / "doc/felek"
    _write(documents / "copyright", (host.ROOT / "LICENSE").read_bytes() + _COPYRIGHT_END.encode())
    _write(share / "lintian/overrides/felek", (host.RECIPES / "lintian-overrides").read_bytes())
    for file, content in {
        share / "man/man6/felek.6.gz": desktop.resource("desktop/felek.6"),
        documents / "changelog.gz": control.changelog().encode(),
        documents / "NEWS.gz": (host.ROOT / "CHANGELOG.md").read_bytes(),
    }.items():
        _write(file, gzip.compress(content, mtime=0))


def _checksums(tree: Path) -> str:
    return "".join(
        f"{md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n"
        for file in sorted(tree.rglob("*"))
        if file.is_file() and not file.is_symlink()
    )


def _pack(tree: Path) -> None:
    draft = tree.with_suffix(".deb")
    host.run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, draft)
    host.run("lintian", "--allow-root", "--fail-on", "error,warning", draft)
    name = subprocess.check_output(["dpkg-deb", "--show", _FILE_NAME, draft], text=True)
    host.publish(draft, host.DIST / name, BYTE_LIMIT)


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


if __name__ == "__main__":
    os.umask(0o022)  # Every user must be able to read what is installed.
    assemble(Path(sys.argv[1]))
