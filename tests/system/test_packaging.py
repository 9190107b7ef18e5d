"""The decisions behind the Debian package, without building one."""

import re
import sys

import pytest

from felek.cli.main import commands, main
from felek.system import desktop, libraries
from scripts.packaging import control, notices, trimming

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the package is for Linux")


def binary(place):
    return place, f"{sys.prefix}/{place}", "BINARY"


def test_a_library_stays_only_while_something_that_stays_links_to_it():
    links = {"libqxcb.so": ["Gui", "libxcb"], "Gui": ["Core"], "libffmpeg.so": ["Codec", "Core"]}
    wanted = [
        binary("PySide6/Qt/plugins/platforms/libqxcb.so"),
        binary("PySide6/Qt/lib/Core"),
        binary("PySide6/Qt/lib/Gui"),
        ("Gui", "PySide6/Qt/lib/Gui", "SYMLINK"),
        ("libpython3.so", "/system/libpython3.so", "BINARY"),
        ("PySide6/Qt/translations/qtbase_tr.qm", "", "DATA"),
    ]
    unwanted = [
        binary("PySide6/Qt/plugins/multimedia/libffmpeg.so"),
        binary("PySide6/Qt/lib/Codec"),
        ("Codec", "PySide6/Qt/lib/Codec", "SYMLINK"),
        ("libxcb", "/system/libxcb", "BINARY"),
        ("PySide6/Qt/translations/qtbase_de.qm", "", "DATA"),
    ]
    kept = trimming.trim(wanted + unwanted, lambda file: links.get(file.split("/")[-1], []))
    assert sorted(kept) == sorted(wanted)


def test_sound_is_recommended_and_the_rest_required():
    depends, recommends = control.relations(["libc6 (>= 2.36)", "libpulse0 (>= 1)"])
    assert {"libc6 (>= 2.36)", "libxcb-cursor0", libraries.FONT_PACKAGE} <= set(depends)
    assert "libpulse0 (>= 1)" in recommends
    assert not [relation for relation in depends if "pulse" in relation]


def test_the_copyright_file_covers_what_comes_with_a_requirement(monkeypatch, tmp_path):
    (tmp_path / "icu").write_text("The licence of ICU")
    monkeypatch.setattr(notices, "ICU_LICENCE", tmp_path / "icu")
    monkeypatch.setattr(notices, "BUNDLED_TOOLS", [])
    titles = re.findall(r"(?m)^={78}\n(\w+).*\n={78}$", notices.copyright_file())
    assert {"Felek", "pyqtgraph", "numpy", "Python", "Qt", "ICU"} <= set(titles)


def test_the_man_page_names_every_command_and_option(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    options = re.findall(r"--\w+", capsys.readouterr().out)
    page = desktop.resource("desktop/felek.6").decode().replace("\\-", "-")
    assert not [word for word in (*commands(), *options) if word not in page]
