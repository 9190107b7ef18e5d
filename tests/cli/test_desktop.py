import os
import shutil
import subprocess
import sys
import time
from configparser import RawConfigParser
from types import SimpleNamespace

import pytest

from felek.cli.main import main
from felek.system import desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the command is for Linux")


def needs(*tools):
    return pytest.mark.skipif(not all(map(shutil.which, tools)), reason=f"needs {tools}")


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    (folder / "felek").mkdir(parents=True)
    (folder / "felek/history.sqlite3").write_text("games")
    return folder


def entry(data):
    parser = RawConfigParser()
    parser.read(data / desktop.ENTRY, encoding="utf-8")
    return parser["Desktop Entry"]


def pretend(monkeypatch, **changes):
    for module in ("cli.desktop", "system.desktop", "system.bundle"):
        monkeypatch.setattr(f"felek.{module}.sys", SimpleNamespace(**vars(sys) | changes))


def test_an_unpacked_archive_adds_its_own_program(data, monkeypatch):
    pretend(monkeypatch, frozen=True, executable="/home/ışıl/Ders araçları/felek/felek")
    assert main(["desktop", "install"]) == 0
    assert entry(data)["Exec"] == '"/home/ışıl/Ders araçları/felek/felek" %f'


def test_install_adds_an_entry_an_icon_and_a_file_type(data, capsys):
    assert main(["desktop", "install"]) == 0
    printed = capsys.readouterr().out
    assert all(str(data / place) in printed for place in desktop.SOURCES)
    assert entry(data)["TryExec"] == sys.executable
    assert entry(data)["Exec"].endswith(" -m felek %f")
    assert entry(data)["Icon"] == desktop.ICON.stem
    assert entry(data)["MimeType"].rstrip(";") in (data / desktop.FILE_TYPE).read_text("utf-8")


def test_uninstall_leaves_the_folder_as_it_was(data):
    before = set(data.rglob("*"))
    for action in ("install", "install", "uninstall", "uninstall"):
        assert main(["desktop", action]) == 0
    assert set(data.rglob("*")) == before


@needs("update-desktop-database", "update-mime-database")
def test_other_applications_keep_their_files_and_their_place_in_the_indexes(data):
    main(["desktop", "install"])
    for place in desktop.SOURCES:
        content = (data / place).read_bytes().replace(b"felek", b"other")
        (data / place).with_stem("other").write_bytes(content)
    main(["desktop", "uninstall"])
    assert all((data / place).with_stem("other").exists() for place in desktop.SOURCES)
    for index in ("applications/mimeinfo.cache", "mime/globs2"):
        assert "x-other" in (data / index).read_text()
        assert "x-felek" not in (data / index).read_text()


@needs("gio")
@pytest.mark.parametrize("folder", ["plain", "Işıl Öğün", "100%f", "a=b", "$HOME `x` \"'\\"])
def test_the_entry_starts_a_program_in_any_folder(data, tmp_path, folder):
    program, heard, game = tmp_path / folder / "python", tmp_path / "heard", tmp_path / "my.felek"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@" >"$HEARD.new" && mv "$HEARD.new" "$HEARD"')
    program.chmod(0o755)
    desktop.install(data, [str(program), "-m", "felek"])
    environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HEARD": str(heard)}
    subprocess.run(["gio", "launch", data / desktop.ENTRY, game], env=environment, check=True)
    deadline = time.monotonic() + 10
    while not heard.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert heard.read_text().splitlines() == ["-m", "felek", str(game)]


def test_missing_tools_are_named(data, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["desktop", "install"]) == 0
    assert "desktop-file-utils" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"platform": "win32"}, "for Linux"),
        ({"platform": "darwin"}, "for Linux"),
        ({"frozen": True, "executable": "/usr/lib/felek/felek"}, "Debian package"),
        ({"executable": "/two\nlines/python"}, "cannot hold the path"),
    ],
)
def test_a_refusal_adds_nothing(data, monkeypatch, capsys, changes, cause):
    pretend(monkeypatch, **changes)
    assert main(["desktop", "install"]) == 1
    assert cause in capsys.readouterr().err
    assert [folder.name for folder in data.iterdir()] == ["felek"]


def test_a_folder_that_cannot_be_made_is_named(data, capsys):
    (data / "applications").touch()
    assert main(["desktop", "install"]) == 1
    assert str(data / "applications") in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "validator"),
    [
        ("felek.desktop", ["desktop-file-validate"]),
        ("felek.metainfo.xml", ["appstreamcli", "validate", "--no-net"]),
    ],
)
def test_the_desktop_files_are_valid(tmp_path, name, validator):
    if not shutil.which(validator[0]):
        pytest.skip(f"needs {validator[0]}")
    (tmp_path / name).write_bytes(desktop.resource(f"desktop/{name}"))
    subprocess.run([*validator, tmp_path / name], check=True)
