"""The installer and the installed program. Only `scripts/try_windows.py` runs this file."""

import json
import os
import subprocess
import time
import winreg
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from felek import __version__
from tests.players import THRIFTY, write
from tests.system.windows_desktop import choose_file, close, press, wait_for, window, windows
from tests.system.windows_program import (
    DIST,
    FOLDER,
    LOCAL,
    ROAMING,
    felek,
    history,
    new_user,
    opened,
    play_to_the_end,
    wine_only,
)

pytestmark = wine_only

INSTALLER = DIST / f"felek-{__version__}-setup.exe"
SAVED_DUEL = Path(__file__).parents[1] / "fixtures/format-1/duel-classic.felek"
SHORTCUT = "Microsoft/Windows/Start Menu/Programs/Felek.lnk"
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Felek"
FILE_TYPE = r"Software\Classes\.felek"
WINDOWS_VERSION = r"Software\Microsoft\Windows NT\CurrentVersion"
FAILED, RUNNING, FOLDER_TAKEN = 2, 3, 5


def install(options=""):
    # A single string, because /D takes its folder without quotes.
    return subprocess.call(f'"{INSTALLER}" /S {options}', timeout=300)


def remove(hive=winreg.HKEY_CURRENT_USER):
    subprocess.run(registered(LISTING, "QuietUninstallString", hive), check=True)
    # It hands over to a copy of itself, and returns at once.
    wait_for(lambda: not registered(LISTING, "DisplayName", hive))


def registered(key, name="", hive=winreg.HKEY_CURRENT_USER):
    try:
        with winreg.OpenKey(hive, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def double_click_and_close(file, title, folder=FOLDER):
    subprocess.run(f'start "" "{file}"', shell=True, check=True)
    close(window(title))
    wait_for(lambda: has_ended(folder / "felek-gui.exe"))


def has_ended(program):
    with suppress(PermissionError), program.open("ab"):
        return True
    return False


@pytest.fixture(autouse=True)
def installed(user_folders, monkeypatch):
    new_user(monkeypatch)
    assert install() == 0


def test_it_is_listed_and_has_a_start_menu_entry():
    assert felek("--version").split() == ["felek", __version__]
    assert registered(LISTING, "DisplayVersion") == __version__
    double_click_and_close(ROAMING / SHORTCUT, "Felek")


def test_it_has_the_licences_and_nothing_of_wines():
    licences = {file.stem for file in (FOLDER / "licences").iterdir()}
    assert {"LGPL-3.0", "GPL-3.0", "Qt", "Qt-base", "Python", "numpy", "libffi"} <= licences
    libraries = {file.stem.lower() for file in FOLDER.rglob("*.dll")}
    assert not libraries & {"icuuc", "mscms", "ucrtbase", "qt6virtualkeyboard", "opengl32sw"}


def test_the_wheel_is_played_to_its_end():
    with opened("Wheel, game 42", "wheel", "--number", "42") as handle:
        play_to_the_end(handle, "C", *"1234", "Enter", "S")


def test_a_duel_is_played_saved_under_a_turkish_name_and_opened_by_its_type(tmp_path):
    file = tmp_path / "Işıl'ın düellosu ĞÜŞİÖÇ.felek"
    with opened("game 42", "duel", "--number", "42") as handle:
        play_to_the_end(handle, *"11111")
        press(handle, "Ctrl+S")
        choose_file(window("Save a copy"), file)
        wait_for(file.exists)
    assert json.loads(felek("show", file, "--json"))
    # Wine's shell ignores a type that is registered for one user, so its part is done here.
    command = registered(rf"Software\Classes\{registered(FILE_TYPE)}\shell\open\command")
    with subprocess.Popen(command.replace("%1", str(file))):
        close(window("game 42"))


def test_the_lab_runs_in_the_window_and_exports_a_workbook(tmp_path):
    file = tmp_path / "sonuçlar.xlsx"
    with opened("Duel", "duel") as handle:
        press(handle, "Ctrl+L")
        press(lab := window("Lab"), "Alt+R")
        # The button for exporting works only once the run has ended with a result.
        wait_for(lambda: "Export" in windows() or press(lab, "Alt+W"), 120)
        choose_file(window("Export"), file)
        wait_for(file.exists)
        close(lab)
    assert "xl/workbook.xml" in zipfile.ZipFile(file).namelist()


def test_a_simulation_runs_from_the_command_line():
    result = json.loads(felek("simulate", "duel", "--games", "100000", "--seed", "1", "--json"))
    assert result["games"] == 100_000


def test_a_student_s_file_is_checked_with_the_same_result_each_time(tmp_path):
    file = tmp_path / "ada.py"
    felek("starter", file)
    imports = "import collections, itertools, math, random, statistics\n"
    by_set_order = "self.hand[next(iter(view.deck)).damage // 10 % len(self.hand)]"
    file.write_text(imports + file.read_text().replace("chance.choice(self.hand)", by_set_order))
    assert len({felek("check", file, "--json") for _ in range(3)}) == 1


def test_a_tournament_ranks_the_class_whatever_a_submission_does(tmp_path):
    folder, workbook = tmp_path / "ödevler", tmp_path / "notlar.xlsx"
    write(folder, "Işıl", THRIFTY)
    write(folder, "döngü", "while True: pass")
    write(folder, "bozuk", "return (")
    terms = folder, "random", "--games", "40", "--seed", "1"
    result = json.loads(felek("tournament", *terms, "--json"))
    standings = {each["name"]: each for each in result["standings"]}
    assert [each["name"] for each in result["refused"]] == ["bozuk"]
    assert (standings["Işıl"]["rank"], standings["Işıl"]["faults"]) == (1, 0)
    assert standings["döngü"]["out"]
    assert "Işıl" in felek("tournament", *terms, "--xlsx", workbook)
    assert "xl/workbook.xml" in zipfile.ZipFile(workbook).namelist()


def test_a_tournament_runs_in_the_window_and_exports_a_workbook(tmp_path):
    folder, workbook = tmp_path / "ödevler", tmp_path / "notlar.xlsx"
    write(folder, "Işıl", THRIFTY)
    with opened("Duel", "duel") as handle:
        press(handle, "Ctrl+Shift+T")
        press(dialog := window("Tournament"), "Alt+F")
        choose_file(window("Select Folder"), folder)
        wait_for(lambda: "Select Folder" not in windows())
        time.sleep(3)  # Nothing outside the dialog shows when it has taken the folder.
        press(dialog, "Alt+R")
        wait_for(lambda: "Export" in windows() or press(dialog, "Alt+W"), 120)
        choose_file(window("Export"), workbook)
        wait_for(workbook.exists)
        close(dialog)
    assert "Işıl" in zipfile.ZipFile(workbook).read("xl/worksheets/sheet1.xml").decode()


def test_a_running_felek_is_left_alone():
    with opened("Wheel", "wheel"):
        assert install() == RUNNING
    assert felek("--version")


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "licences").mkdir()
    assert install(f"/D={tmp_path}") == FOLDER_TAKEN
    assert (tmp_path / "licences").exists()


def test_a_windows_that_is_too_old_for_qt_is_refused():
    hive, name = winreg.HKEY_LOCAL_MACHINE, "CurrentBuildNumber"
    real, statuses = registered(WINDOWS_VERSION, name, hive), []
    # Wine takes the build that it reports from here.
    with winreg.OpenKey(hive, WINDOWS_VERSION, access=winreg.KEY_SET_VALUE) as key:
        try:
            for build in ("17134", "17763"):
                winreg.SetValueEx(key, name, 0, winreg.REG_SZ, build)
                statuses.append(install())
        finally:
            winreg.SetValueEx(key, name, 0, winreg.REG_SZ, real)
    assert statuses == [FAILED, 0]


def test_an_upgrade_drops_old_files_and_removal_leaves_only_the_history():
    with opened("game 42", "duel", "--number", "42") as handle:
        play_to_the_end(handle, *"11111")
    games, stale = history(), FOLDER / "_internal/old.dll"
    stale.touch()
    assert install() == 0
    assert (stale.exists(), history()) == (False, games)
    remove()
    assert not any([FOLDER.exists(), (ROAMING / SHORTCUT).exists(), registered(FILE_TYPE)])
    assert (LOCAL / "felek/history.sqlite3").exists()


def test_a_school_installs_for_all_users_in_a_folder_of_its_choice(tmp_path):
    folder, hive = tmp_path / "Okul Programları", winreg.HKEY_LOCAL_MACHINE
    shortcut = Path(os.environ["PROGRAMDATA"], SHORTCUT)
    assert install(f"/ALLUSERS /D={folder}") == 0
    try:
        assert install("/ALLUSERS") == 0
        assert registered(LISTING, "InstallLocation", hive) == str(folder)
        assert felek("--version", folder=folder)
        assert shortcut.exists()
        double_click_and_close(SAVED_DUEL, "Duel", folder)
    finally:
        remove(hive)
    assert not any([folder.exists(), shortcut.exists(), registered(FILE_TYPE, hive=hive)])
