"""The process that plays the sounds once the window has lost its speakers."""

import multiprocessing

import pytest

from felek.gui.platform import sound_process
from felek.gui.platform.sound import Sound
from tests.gui import speakers


@pytest.fixture
def children():
    """The processes that this test has started and that still run."""
    before = set(multiprocessing.active_children())

    def children():
        return set(multiprocessing.active_children()) - before

    yield children
    for child in children():
        child.kill()
        child.join()


@pytest.fixture
def heard(tmp_path, monkeypatch):
    (tape := tmp_path / "tape").touch()
    monkeypatch.setenv("TAPE", str(tape))
    monkeypatch.setattr(sound_process, "_serve", speakers.serve)
    return lambda: tape.read_text().split()


def test_it_plays_in_order_and_ends_when_the_window_is_gone(heard, children, qtbot):
    process = sound_process.SoundProcess()
    process.play(Sound.TICK)
    process.play(Sound.WIN)
    qtbot.waitUntil(lambda: heard() == ["tick", "win"], timeout=60_000)
    [child] = children()
    del process
    child.join(60)
    assert child.exitcode == 0


def test_when_it_loses_its_speakers_a_later_sound_starts_another(heard, children, monkeypatch):
    monkeypatch.setattr(sound_process, "_SECONDS_BETWEEN_STARTS", 0)
    process = sound_process.SoundProcess()
    for _ in range(2):
        [child] = children()
        process.play(speakers.UNPLUGS_THEM)
        child.join(60)
        process.play(Sound.TICK)
    assert heard() == [speakers.UNPLUGS_THEM] * 2


def test_it_is_not_started_again_for_every_tick(heard, children, monkeypatch):
    monkeypatch.setattr(sound_process, "_SECONDS_BETWEEN_STARTS", 600)
    process = sound_process.SoundProcess()
    [child] = children()
    process.play(speakers.UNPLUGS_THEM)
    child.join(60)
    process.play(Sound.TICK)
    assert not children()


def test_with_qt_s_real_audio_it_ends_cleanly_with_or_without_speakers(children, capfd):
    process = sound_process.SoundProcess()
    [child] = children()
    del process
    child.join(60)
    assert (child.exitcode, "Traceback" in capfd.readouterr().err) == (0, False)
