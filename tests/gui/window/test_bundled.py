"""What the window offers in a bundle, which brings its own Python and Qt."""

import sys

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction

from felek.system import bundle, desktop

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")


@pytest.fixture
def unpacked(tmp_path, monkeypatch):
    folder = tmp_path / "Masaüstü/felek"
    monkeypatch.setattr("felek.system.bundle.program", lambda: folder / "felek")
    return folder


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr("felek.gui.dialogs.about.QDesktopServices.openUrl", addresses.append)
    return addresses


def ask_for_licences(felek):
    felek.choose("about_action")
    assert "LGPL" in felek.all_text()
    felek.click(felek.part("licences_button"))


def test_about_names_the_lgpl_and_opens_the_folder_of_licences(start, unpacked, opened):
    ask_for_licences(felek := start())
    assert opened == [QUrl.fromLocalFile(unpacked / "licences")]
    assert str(unpacked / "licences") in felek.all_text()


def test_outside_a_bundle_about_leads_to_qt_s_own_page(start, opened):
    ask_for_licences(start())
    assert [address.host() for address in opened] == ["doc.qt.io"]


def test_enter_closes_about(start, opened):
    (felek := start()).choose("about_action")
    felek.press("Return")
    assert (felek.dialog, opened) == (None, [])


def menu_switch(felek):
    return felek.window.findChild(QAction, "desktop_entry_action")


@linux_only
def test_the_archive_adds_itself_to_the_menu_and_takes_itself_out(start, unpacked, tmp_path):
    entry = tmp_path / "data" / desktop.ENTRY
    (felek := start()).choose("desktop_entry_action")
    assert f"TryExec={unpacked}/felek" in entry.read_text("utf-8")
    assert "now in the computer's menu" in felek.notice
    felek = start()
    assert menu_switch(felek).isChecked()
    felek.choose("desktop_entry_action")
    assert (entry.exists(), menu_switch(felek).isChecked()) == (False, False)


@linux_only
def test_an_entry_for_a_folder_that_has_moved_can_be_added_again(start, unpacked, tmp_path):
    desktop.install(tmp_path / "data", ["/old/felek/felek"])
    assert not menu_switch(start()).isChecked()


@linux_only
def test_a_menu_that_cannot_be_written_is_explained(start, unpacked, tmp_path):
    felek = start()
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data/applications").touch()
    felek.choose("desktop_entry_action")
    assert (str(tmp_path / "data") in felek.notice, menu_switch(felek).isChecked()) == (True, False)


@pytest.mark.parametrize("program", [None, bundle.DEBIAN_FOLDER / "felek"])
def test_only_the_archive_offers_that(start, monkeypatch, program):
    monkeypatch.setattr("felek.system.bundle.program", lambda: program)
    assert menu_switch(start()) is None
