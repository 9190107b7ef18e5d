"""What the window offers in a bundle, which brings its own Python and Qt."""

import pytest
from PySide6.QtCore import QUrl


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
