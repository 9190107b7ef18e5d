"""Lay out the package's files and pack them. `build_deb.py` runs this with Felek installed."""

import gzip
import os
import subprocess
import sys
from hashlib import md5
from pathlib import Path
from xml.etree import ElementTree

from control import control_file
from notices import copyright_file
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from felek.gui.environment.assets import art_path
from felek.system import desktop

BYTE_LIMIT = 70_000_000
_FILE_NAME = "--showformat=${Package}_${Version}_${Architecture}.deb"
_ICON_SIZES = (16, 32, 48, 64, 128, 256)


def build(work: Path, output: Path) -> Path:
    tree = work / "tree"
    bundle = _freeze(work, tree / "usr/lib")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/felek").symlink_to("../lib/felek/felek")
    _add_shared_files(tree / "usr/share")
    _add_icons(tree / "usr/share/icons/hicolor")
    _write(tree / "DEBIAN/md5sums", _checksums(tree).encode())
    _write(tree / "DEBIAN/control", control_file(tree, bundle).encode())
    return _pack(tree, output)


def _freeze(work: Path, folder: Path) -> Path:
    recipe = Path(__file__).with_name("felek.spec")
    options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={folder}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], check=True)
    return folder / "felek"


def _add_shared_files(share: Path) -> None:
    # The desktop's own triggers refresh its indexes, so the package needs no scripts.
    for place, name in desktop.SOURCES.items():
        _write(share / place, desktop.resource(name))
    metainfo = desktop.resource("desktop/felek.metainfo.xml")
    component = ElementTree.fromstring(metainfo).findtext("id")
    _write(share / f"metainfo/{component}.metainfo.xml", metainfo)
    manual = gzip.compress(desktop.resource("desktop/felek.6"), mtime=0)
    _write(share / "man/man6/felek.6.gz", manual)
    _write(share / "doc/felek/copyright", copyright_file().encode())


def _add_icons(theme: Path) -> None:
    for size in _ICON_SIZES:
        file = theme / f"{size}x{size}/apps/felek.png"
        file.parent.mkdir(parents=True)
        reader = QImageReader(art_path("felek"))
        reader.setScaledSize(QSize(size, size))
        if not reader.read().save(str(file)):
            sys.exit(f"{file} could not be drawn: {reader.errorString()}")


def _checksums(tree: Path) -> str:
    return "".join(
        f"{md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n"
        for file in sorted(tree.rglob("*"))
        if file.is_file() and not file.is_symlink()
    )


def _pack(tree: Path, output: Path) -> Path:
    draft = tree.with_suffix(".deb")
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, draft], check=True)
    if draft.stat().st_size > BYTE_LIMIT:
        sys.exit(f"{draft} is larger than {BYTE_LIMIT:,} bytes.")
    name = subprocess.check_output(["dpkg-deb", "--show", _FILE_NAME, draft], text=True)
    output.mkdir(exist_ok=True)
    return draft.replace(output / name)


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


if __name__ == "__main__":
    os.umask(0o022)  # Every user must be able to read what is installed.
    package = build(*map(Path, sys.argv[1:]))
    print(f"{package}: {package.stat().st_size / 1e6:.1f} MB")
