import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints

from felek.core.seat import Kind
from felek.duel.setup import DuelOptions
from felek.gui.platform.launch import Speed
from felek.gui.platform.sound import Sound
from felek.gui.platform.sound_player import SoundPlayer
from felek.gui.platform.theme import DARK, LIGHT, theme


def test_settings_and_the_size_of_the_window_are_remembered(start):
    felek = start("duel", speed=None)
    for action in ("fast_action", "dark_action", "sound_action", "tracker_action"):
        felek.choose(action)
    felek.resize(760, 560)
    felek = start(speed=None)
    settings = felek.main.settings
    assert (settings.speed.value, settings.sound.value, theme()) == (Speed.FAST, False, DARK)
    assert not felek.form.tracker.isVisible()
    assert felek.window.size().toTuple() == (760, 560)


def test_options_change_no_saved_setting(start):
    start("wheel", "--lang", "tr", speed="slow")
    felek = start(speed=None)
    assert felek.main.settings.speed.value is Speed.NORMAL
    assert felek.window.windowTitle().startswith("Wheel")


@pytest.mark.parametrize(
    "content",
    [
        bytes(range(256)) * 4,
        b"[General]\nspeed=warp\ntheme=1,2\nsound=maybe\nmode=@Size(1 2)\ngeometry=AA\nlanguage=x",
        b"[General]\nname=" + b"x" * 99 + b"\npictures=/no/such\\0folder\ngeometry=\xff\\xd800",
    ],
)
def test_damaged_settings_never_stop_a_start(start, settings_file, content):
    settings_file.write_bytes(content)
    felek = start("duel")
    felek.press("1")
    assert felek.steps == 1


def test_a_window_that_was_off_screen_comes_back_on_it(start):
    start("wheel").window.move(9000, -7000)
    window = start().window
    assert window.screen().availableGeometry().contains(window.geometry())


@pytest.mark.parametrize(("scheme", "expected"), [("Dark", DARK), ("Light", LIGHT)])
def test_the_theme_follows_the_system(start, qapp, monkeypatch, scheme, expected):
    start("wheel")
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: Qt.ColorScheme[scheme])
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme[scheme])
    assert theme() == expected


def test_a_win_is_heard_unless_muted(start):
    heard = []
    felek = start("wheel", "--number", 42)
    felek.window.findChild(SoundPlayer)._play = heard.append
    felek.press("C", "1", "5", "6", "9", "Return", "Ctrl+M", "S")
    assert heard == [Sound.POINT, Sound.WIN]


def test_when_the_speakers_change_the_sounds_move_to_a_process_of_their_own(start, monkeypatch):
    devices = pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError).QMediaDevices
    heard = []
    process = SimpleNamespace(play=heard.append)
    monkeypatch.setattr("felek.gui.platform.sound_process.SoundProcess", lambda: process)
    felek = start("wheel", "--number", 42)
    felek.window.findChild(devices).audioOutputsChanged.emit()
    felek.press("C")
    assert heard == [Sound.POINT]


def test_without_qts_audio_the_game_is_silent_and_says_nothing(start, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delitem(sys.modules, "felek.gui.platform.effects", raising=False)
    felek = start("duel")
    felek.press("Ctrl+M", "Ctrl+M", "1")
    assert (felek.steps, felek.notice, capfd.readouterr().err) == (1, "", "")


def test_a_second_window_does_not_lie_exactly_over_the_first(start):
    windows = [start("wheel"), start("wheel", beside=True)]
    assert windows[0].window.pos() != windows[1].window.pos()


def test_the_settings_of_release_0_2_open_whole(start, settings_file):
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-2" / "felek.ini", settings_file)
    start()
    felek = start()
    settings = felek.main.settings
    assert felek.record.setup.options == DuelOptions.tactical(Kind.THRIFTY, best_of=5)
    assert settings.friends.items == ["Aslanlar", "Kaya, Ali", "Işıl"]
    assert settings.recent_files.items == ["/ders/bir, iki.felek", "/ders/üç.felek"]
    assert settings.player_files.items == ["/ödev/ada.py"]
    felek.press("Ctrl+1", "Ctrl+Shift+N")
    assert len(felek.record.setup.seats) == 1
    assert (felek.part("count_3").isChecked(), felek.part("name_2").text()) == (True, "Kaya, Ali")
