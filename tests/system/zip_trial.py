"""The zip, unpacked by someone who may install nothing. Only `scripts/try_windows.py` runs this."""

import json
import zipfile

import pytest

from felek import __version__
from tests.system.ordinary_players import assert_marked_alike
from tests.system.windows_program import DIST, felek, new_user, opened, play_to_the_end, wine_only

pytestmark = wine_only


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    desktop = tmp_path_factory.mktemp("zip") / "Öğretmen Işıl'ın masaüstü"
    zipfile.ZipFile(DIST / f"felek-{__version__}-windows.zip").extractall(desktop)
    [folder] = desktop.iterdir()
    return folder


@pytest.fixture(autouse=True)
def user(user_folders, monkeypatch):
    new_user(monkeypatch)


def test_it_has_the_licences(folder):
    assert (folder / "licences/LGPL-3.0.txt").exists()


def test_a_duel_is_played_and_nothing_is_written_into_the_folder(folder):
    before = set(folder.rglob("*"))
    with opened("game 42", "duel", "--number", "42", folder=folder) as handle:
        play_to_the_end(handle, *"11111", folder=folder)
    assert set(folder.rglob("*")) == before


def test_it_starts_processes_of_its_own(folder):
    terms = "thrifty", "random", "--games", "40", "--json"
    assert len(json.loads(felek("tournament", *terms, folder=folder))["standings"]) == 2


def test_ordinary_files_get_their_mark(folder, tmp_path):
    assert_marked_alike(folder / "felek.exe", tmp_path / "ödevler")
