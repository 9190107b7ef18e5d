"""The decisions behind the packages, without building any."""

import re
import runpy
import shutil
import stat
import sys
import tarfile
from hashlib import sha256

import contents
import control
import debian_texts
import freezing
import host
import icons
import linux_archive
import notices
import pytest
import trimming
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtGui import QImageReader

from felek.cli.main import commands, main
from felek.system import desktop, libraries


def binary(place):
    return place, f"{sys.prefix}/{place}", "BINARY"


def test_a_library_stays_only_while_something_that_stays_links_to_it():
    links = {"libqxcb.so": ["Gui", "libxcb"], "Gui": ["Core"], "libffmpeg.so": ["Codec", "Core"]}
    wanted = [
        binary("PySide6/Qt/plugins/platforms/libqxcb.so"),
        binary("PySide6/Qt/lib/Core"),
        binary("PySide6/Qt/lib/Gui"),
        ("Gui", "PySide6/Qt/lib/Gui", "SYMLINK"),
        ("libssl.so.3", f"{sys.base_prefix}/lib/libssl.so.3", "BINARY"),
        ("PySide6/Qt/translations/qtbase_tr.qm", "", "DATA"),
    ]
    unwanted = [
        binary("PySide6/Qt/plugins/multimedia/libffmpeg.so"),
        binary("PySide6/Qt/lib/Codec"),
        ("Codec", "PySide6/Qt/lib/Codec", "SYMLINK"),
        binary("libstdc++.so.6"),
        ("libxcb", "/system/libxcb", "BINARY"),
        ("PySide6/Qt/translations/qtbase_de.qm", "", "DATA"),
    ]
    kept = trimming.trim(wanted + unwanted, lambda file: links.get(file.split("/")[-1], []))
    assert sorted(kept) == sorted(wanted)


def test_python_gets_its_own_copy_of_a_library_that_the_system_has_too(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    (own := tmp_path / "lib/libexpat.so.1").parent.mkdir()
    own.touch()
    found = [(own.name, f"/system/{own.name}", "BINARY")]
    assert trimming.trim(found, lambda _: []) == [(own.name, str(own), "BINARY")]


def test_windows_gets_the_same_parts_and_none_of_its_own_libraries():
    links = {"qwindows.dll": ["QT6GUI.dll"], "Qt6Gui.dll": ["icuuc.dll", "ucrtbase.dll"]}
    wanted = ["PySide6/plugins/platforms/qwindows.dll", "PySide6/Qt6Gui.dll", "sqlite3.dll"]
    unwanted = ["icuuc.dll", "ucrtbase.dll", "PySide6/opengl32sw.dll"]
    unwanted += ["PySide6/Qt6VirtualKeyboard.dll", "PySide6/plugins/imageformats/qpdf.dll"]
    items = [(name.replace("/", "\\"), *binary(name)[1:]) for name in wanted + unwanted]
    kept = trimming.trim(items, lambda file: links.get(file.split("/")[-1], []))
    assert sorted(kept) == sorted(items[: len(wanted)])


@pytest.mark.parametrize("library", ["Qt6Charts.dll", "Qt/lib/libQt6Charts.so.6"])
def test_a_part_of_qt_that_is_under_the_gpl_alone_stops_the_build(library):
    items = [("PySide6/QtCharts.pyd", "", "EXTENSION"), binary(f"PySide6/{library}")]
    with pytest.raises(SystemExit, match="LGPL"):
        trimming.trim(items, lambda _: [library.split("/")[-1]])


def test_sound_is_recommended_and_the_rest_required():
    depends, recommends = control.relations(["libc6 (>= 2.36)", "libpulse0 (>= 1)"])
    assert {"libc6 (>= 2.36)", "libxcb-cursor0", libraries.FONT_PACKAGE} <= set(depends)
    assert "libpulse0 (>= 1)" in recommends
    assert not [relation for relation in depends if "pulse" in relation]


def test_the_licences_cover_what_comes_with_a_requirement(monkeypatch, tmp_path):
    monkeypatch.setattr(debian_texts, "FOLDER", tmp_path)
    monkeypatch.setattr(notices, "BUNDLED_TOOLS", [])
    for file in debian_texts.files():
        file.write_text("A licence")
    notices.write_licences(tmp_path / "licences", tmp_path / "bundle")
    names = {file.stem for file in (tmp_path / "licences").iterdir()}
    assert {"Felek", "pyqtgraph", "numpy", "Python", "Qt", "ICU", "LGPL-3.0"} <= names


def test_every_dependency_is_pinned_within_its_bounds():
    lines = (host.RECIPES / "versions.txt").read_text("utf-8").splitlines()
    pins = [line.split("==") for line in lines if line and not line.startswith("#")]
    pinned = {canonicalize_name(name): version for name, version in pins}
    for requirement in map(Requirement, notices.dependencies()):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.parametrize(
    "file",
    [
        *("docs/assignment.md", "docs/tr/odev.md", "docs/installing.md", "docs/tr/kurulum.md"),
        *("docs/packaging.md", "resources/starters/en.txt", "resources/starters/tr.txt"),
    ],
)
def test_readers_are_told_which_python_the_packages_mark_with(file):
    assert f"Python {host.PYTHON_VERSION}" in (host.ROOT / file).read_text("utf-8")


def test_qt_is_held_to_the_last_release_for_windows_10():
    qt = [each for each in map(Requirement, notices.dependencies()) if "PySide6" in each.name]
    assert ["6.13.0" in each.specifier for each in qt] == [False, False]


def test_the_linux_archive_is_one_folder_with_what_a_board_lacks(tmp_path, monkeypatch):
    if not shutil.which("dpkg-query") or not libraries.can_load("libxcb-cursor.so.0"):
        pytest.skip("the libraries come from Debian's packages")
    monkeypatch.setattr(linux_archive, "CARRIED", linux_archive.CARRIED[:1])
    monkeypatch.setattr(host, "DIST", tmp_path)
    monkeypatch.setattr(host, "LINUX_ARCHIVE", tmp_path / "felek.tar.gz")
    for file in (tmp_path / "bundle/felek", tmp_path / "licences/Qt.txt"):
        file.parent.mkdir()
        file.touch(0o755)
    linux_archive.pack(tmp_path / "bundle", tmp_path / "licences", tmp_path / "draft")
    with tarfile.open(host.LINUX_ARCHIVE) as archive:
        files = {member.name: member for member in archive if member.isfile()}
    assert set(files) == {
        *("felek/felek", "felek/_internal/libxcb-cursor.so.0"),
        *("felek/licences/Qt.txt", "felek/licences/libxcb-cursor0.txt"),
    }
    assert files["felek/felek"].mode & stat.S_IXUSR


def test_the_bundle_asks_for_what_is_loaded_by_name():
    required = set(contents.required_modules())
    assert {"PySide6.QtMultimedia", "felek.storage.workbook", "statistics"} <= required
    assert {f"felek.cli.{name}" for name in commands()} <= required


def test_the_bundle_asks_for_the_whole_standard_library_but_tk():
    required = set(contents.required_modules())
    assert {"timeit", "unittest.mock", "xml.dom.minidom", "encodings.cp1254", "ssl"} <= required
    assert not [name for name in required if re.search(r"tkinter|turtle|idlelib|__main__", name)]


def test_a_module_that_cannot_be_imported_is_reported_and_what_one_prints_is_not():
    probe = [sys.executable, host.RECIPES / "probe.py"]
    assert list(freezing.unimportable(probe, ["this", "no_such_module", "json"])) == [
        "no_such_module"
    ]


def test_the_checksums_are_of_this_versions_packages(tmp_path, monkeypatch):
    built = {
        "build_deb.py": f"felek_{host.VERSION}_amd64.deb",
        "build_windows.py": host.INSTALLER.name,
    }
    monkeypatch.setattr(host, "DIST", tmp_path)
    monkeypatch.setattr(host, "CHECKSUMS", tmp_path / "SHA256SUMS")
    monkeypatch.setattr(host, "run", lambda _, script: (tmp_path / built[script.name]).touch())
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "felek-0.1.0-setup.exe").touch()
    runpy.run_path(host.ROOT / "scripts/build_packages.py", run_name="__main__")
    lines = host.CHECKSUMS.read_text("utf-8").splitlines()
    assert set(lines) == {f"{sha256().hexdigest()}  {name}" for name in built.values()}


def test_the_icon_for_windows_has_every_size(tmp_path):
    (tmp_path / "felek.ico").write_bytes(icons.ico())
    reader = QImageReader(str(tmp_path / "felek.ico"))
    widths = [reader.jumpToImage(n) and reader.read().width() for n in range(reader.imageCount())]
    assert widths == list(icons.SIZES)


def test_the_start_menu_entry_has_the_windows_own_id():
    script = (host.RECIPES / "felek.nsi").read_text("utf-8")
    source = "".join(file.read_text("utf-8") for file in (host.ROOT / "app").rglob("*.py"))
    [in_window] = re.findall(r'AppUserModelID\("(.+)"\)', source)
    assert f'!define APP_ID "{in_window}"' in script


def test_the_man_page_names_every_command_and_option(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    options = re.findall(r"--\w+", capsys.readouterr().out)
    page = desktop.resource("desktop/felek.6").decode().replace("\\-", "-")
    assert not [word for word in (*commands(), *options) if word not in page]
