"""What apt reads about the package: above all, what it needs from the system."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from felek import __version__
from felek.system import libraries

# Debian demands an address. The project has none, and no address that ends in .invalid can exist.
MAINTAINER = "The Felek authors <no-address@felek.invalid>"

SYSTEM_LIBRARIES = {**libraries.ESSENTIAL, **libraries.X11, **libraries.WAYLAND, **libraries.SOUND}

_CONTROL = """\
Package: felek
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: {recommends}
Section: games
Priority: optional
Description: prize wheel and ten-card duel
 Two short games of chance, in English and Turkish. Every game can be saved
 and replayed. For the classroom there are exact odds, and a lab that plays
 many games and charts the results.
 .
 The package brings its own Python and Qt.
"""

_CHANGELOG = """\
felek ({version}) unstable; urgency=medium

  * Felek {version}. NEWS.gz says what has changed.

 -- {maintainer}  {date}
"""

# Qt tries this theme only on a GTK desktop, which has its libraries, and can do without it.
_OPTIONAL_PLUGIN = "libqgtk3.so"


def control_file(tree: Path, bundle: Path) -> str:
    depends, recommends = relations(_linked_packages(bundle))
    files = [file for file in tree.rglob("*") if not file.is_symlink()]
    return _CONTROL.format(
        version=__version__,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        maintainer=MAINTAINER,
        kibibytes=sum(file.stat().st_size for file in files) // 1024,
        depends=", ".join(depends),
        recommends=", ".join(recommends),
    )


def changelog() -> str:
    date = format_datetime(datetime.now(UTC))
    return _CHANGELOG.format(version=__version__, maintainer=MAINTAINER, date=date)


def relations(linked: Iterable[str]) -> tuple[list[str], list[str]]:
    """Depends and Recommends, given relations such as "libc6 (>= 2.36)" that linking demands."""
    by_name = {package: package for package in SYSTEM_LIBRARIES.values()}
    by_name |= {relation.split()[0]: relation for relation in (*linked, libraries.FONT_PACKAGE)}
    recommends = [by_name.pop(package) for package in libraries.SOUND.values()]
    return sorted(by_name.values()), sorted(recommends)


def _linked_packages(bundle: Path) -> list[str]:
    binaries = [bundle / "felek"]
    binaries += [file for file in bundle.rglob("*.so*") if file.name != _OPTIONAL_PLUGIN]
    command: list[str | Path] = ["dpkg-shlibdeps", "-O", "--ignore-missing-info", "--warnings=0"]
    command += [*{f"-l{file.parent}" for file in binaries}, *binaries]
    # The tool runs only in a source package, but an empty one will do.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "debian").mkdir()
        Path(folder, "debian/control").touch()
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout.strip().removeprefix("shlibs:Depends=").split(", ")
