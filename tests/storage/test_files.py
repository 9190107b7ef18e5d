"""Reading and writing on a real disk, and what happens when that fails."""

import errno
import os
import stat
import tracemalloc
from pathlib import Path

import pytest

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.storage.files import SIZE_LIMIT, read_record, write_atomically, write_record
from felek.storage.record_json import NEWEST_FORMAT
from felek.wheel.moves import Spin, Stop
from felek.wheel.setup import WheelSetup
from tests.games import BANKRUPT, PASS

SAMPLES = sorted((Path(__file__).parents[1] / "fixtures" / "format-1").glob("*.felek"))

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


@pytest.fixture
def saved(tmp_path):
    file = tmp_path / "game.felek"
    file.write_bytes(b"old")
    return file


def assert_untouched(saved):
    assert saved.read_bytes() == b"old"
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_game_is_written_as_the_samples_are(sample, saved):
    write_record(saved, read_record(sample))
    newest = sample.read_text("utf-8").replace('"format": 1', f'"format": {NEWEST_FORMAT}')
    assert saved.read_text("utf-8") == newest
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ((Spin(PASS, (1, 2, 3, 4)),) * 25_000, "too large"),
        ((Spin(BANKRUPT, (1, 2, 3, 4)), Stop()), "The game is over"),
    ],
)
def test_what_could_not_be_opened_is_not_written(saved, moves, cause):
    with pytest.raises(Refusal, match=rf"game\.felek: .*{cause}"):
        write_record(saved, Record(WheelSetup(1), moves))
    assert_untouched(saved)


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOSPC, "The disk is full"),
        (errno.EIO, "does not answer"),
        (errno.EMLINK, os.strerror(errno.EMLINK)),
    ],
)
def test_a_failed_write_leaves_the_old_file_and_no_other(saved, monkeypatch, step, code, cause):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(Refusal, match=rf"game\.felek: .*{cause}"):
        write_atomically(saved, b"new")
    assert_untouched(saved)


def deny(monkeypatch, step, times):
    """As Windows does while a virus scanner has the file open."""
    real, denials = getattr(os, step), [PermissionError(errno.EACCES, "denied")] * times

    def attempt(*arguments):
        if denials:
            raise denials.pop()
        return real(*arguments)

    monkeypatch.setattr(os, step, attempt)


def test_a_write_waits_for_a_virus_scanner(saved, monkeypatch):
    deny(monkeypatch, "replace", times=10)
    write_atomically(saved, b"new")
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (b"new", [saved])


def test_a_write_that_stays_denied_gives_up_and_leaves_no_draft(saved, monkeypatch):
    monkeypatch.setattr("felek.system.sharing.PATIENCE_SECONDS", 0.5)
    deny(monkeypatch, "replace", times=1000)
    deny(monkeypatch, "unlink", times=1)
    with pytest.raises(Refusal, match="Permission is denied"):
        write_atomically(saved, b"new")
    assert_untouched(saved)


def test_a_read_only_file_is_not_replaced(saved, monkeypatch):
    # Root may write anything, so a real mode would prove nothing in a container.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(Refusal, match="Permission is denied"):
        write_atomically(saved, b"new")
    assert_untouched(saved)


@posix_only
def test_a_link_stays_and_its_file_keeps_its_permissions(saved):
    saved.chmod(0o640)
    link = saved.with_name("link.felek")
    link.symlink_to(saved.name)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert saved.read_bytes() == b"new"
    assert stat.S_IMODE(saved.stat().st_mode) == 0o640


@posix_only
def test_a_new_file_is_like_any_other_even_with_the_longest_name(saved):
    new = saved.with_name("n" * 255)
    write_atomically(new, b"new")
    assert new.stat().st_mode == saved.stat().st_mode


@pytest.mark.parametrize("use", [read_record, lambda path: write_atomically(path, b"new")])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent/game.felek", "no such file or folder"),
        ("game.felek/game.felek", "no such file or folder"),
        ("folder", "not a file"),
        pytest.param("pipe", "not a file", marks=posix_only),
        pytest.param("loop", "leads back to itself", marks=posix_only),
        pytest.param("n" * 300, "name is too long", marks=posix_only),
        ("nul\0", "No file can have this name"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_path_that_is_no_file_is_named_with_the_cause(saved, use, name, cause):
    saved.with_name("folder").mkdir()
    if os.name == "posix":
        os.mkfifo(saved.with_name("pipe"))
        saved.with_name("loop").symlink_to("loop")
    with pytest.raises(Refusal, match=cause) as refusal:
        use(saved.parent / name)
    assert str(refusal.value).startswith(f"{saved.parent / name}: ")


def test_the_size_limit_is_exact(saved):
    saved.write_bytes(SAMPLES[0].read_bytes().ljust(SIZE_LIMIT))
    assert read_record(saved) == read_record(SAMPLES[0])
    saved.write_bytes(SAMPLES[0].read_bytes().ljust(SIZE_LIMIT + 1))
    with pytest.raises(Refusal, match="too large"):
        read_record(saved)


def test_a_huge_file_is_refused_without_being_read(saved):
    os.truncate(saved, 100 * SIZE_LIMIT)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="too large"):
            read_record(saved)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2 * SIZE_LIMIT
