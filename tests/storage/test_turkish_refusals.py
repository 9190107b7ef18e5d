"""In Turkish, a refusal has no English in it but a file's own words, and those are in quotes."""

import json
import re
from contextlib import suppress

import pytest

from felek.classroom.editing.cells import Column
from felek.classroom.pasting.grid_values import with_values
from felek.classroom.pasting.list_layout import propose_list
from felek.classroom.pasting.list_reading import read_list
from felek.classroom.pasting.table import table_of_text
from felek.core.names import fill_names
from felek.core.refusal import Refusal, refusals_to
from felek.core.text import use_language
from felek.storage.files import read_record, write_atomically
from felek.storage.json_text import parse
from felek.storage.record_json import from_json
from felek.wheel.rules import CLASSIC
from tests.games import DECK

PRIZE = {"kind": "prize", "amount": 5, "hits": 0, "weight": 1, "label": "a", "colour": "red"}
GUESSED = {"segment": "100", "drawn": [1, 2, 3, 4], "guess": [1, 2, 3, 4], "stop": None}
FILES = {
    "duel": {
        "game": "duel",
        "number": 4,
        "rules": "tactical",
        "first": 0,
        "players": [{"name": "Ada", "kind": "human"}, {"kind": "perfect"}],
        "deck": list(DECK),
        "rounds": [[DECK[0], DECK[3]]],
        "match": {"best_of": 3, "winners": [0]},
        "led": None,
        "puzzle": None,
    },
    "wheel": {"game": "wheel", "players": [{"name": "Ada"}], "spins": [GUESSED], "stopped": True},
    "own wheel": {
        "game": "wheel",
        "wheel": {"start": 10, "numbers": 9, "draw": 4, "segments": [PRIZE, {"kind": "pass"}]},
        "spins": [{"place": 2}],
    },
    "picker": {
        "game": "wheel",
        "wheel": {"name": "A", "remove": True, "segments": [{"label": "a"}, {"label": "b"}]},
        "spins": [{"place": 2, "put_back": None}],
        "stopped": None,
    },
    "show": {
        "game": "wheel",
        "show": {"rounds": 2, "questions": [{"question": "a", "answer": "b"}]},
        "spins": [{"segment": "50", "question": 1, "shown": True, "right": True}],
    },
}
WRONG = ("çöp", "", "ç" * 70, "a\nb", -1, 0, 2, 99999, 1.5, [], [1], {}, {"çöp": 1})
PROSE = {"the", "is", "not", "of", "must", "be", "no", "too", "file", "name", "true", "false"}
KEYWORDS = {"classic", "human", "pass", "wheel", "duel", "null"}


@pytest.fixture(autouse=True)
def turkish():
    use_language("tr")
    yield
    use_language("en")


def spoilt(value):
    """Every way of putting one wrong value into `value`."""
    yield from WRONG
    if isinstance(value, dict):
        for key in value:
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: each} for each in spoilt(value[key]))
    elif isinstance(value, list):
        yield from ([each, *value[1:]] for each in spoilt(value[0]))


def with_english(messages):
    english = PROSE | KEYWORDS | set(re.findall(r'"(\w+)":', json.dumps(FILES))) | {"format"}
    return {
        message
        for message in messages
        if english & set(re.findall(r"\w+", re.sub(r'"[^"]*"', "", message)))
    }


@pytest.mark.parametrize("kind", FILES)
def test_wrong_saved_games(kind):
    right, messages = {"format": 3, **FILES[kind]}, []
    assert from_json(parse(json.dumps(right).encode()))
    for data in spoilt(right):
        with refusals_to(messages.append):
            from_json(parse(json.dumps(data).encode()))
    assert len(messages) > 100
    assert not with_english(messages)


def test_wrong_rows_and_names():
    rows = "ödül\tçöp", "ödül\npas", "a\t%90\nb\t%90", "Tür\tRenk\nçöp\npas", "çöp", "ç" * 70, ""
    rows += ("Etiket\tAğırlık\na\t0\nb\tçok\n\t3", "1\n2\n3\n4\n5\n6\n7")
    messages = []
    for text in rows:
        with refusals_to(messages.append):
            entries, _, summary = read_list(propose_list(table_of_text(text)), CLASSIC)
            messages += [summary, *(entry.text for entry in entries if not entry.is_used)]
        for column in Column:
            with refusals_to(messages.append):
                with_values(table_of_text(text), CLASSIC, 0, column)
    for names in (["Ada", "ADA"], ["ç" * 41], ["a\nb"]):
        with refusals_to(messages.append):
            fill_names(names)
    assert len(messages) > 40
    assert not with_english(messages)


@pytest.mark.parametrize("name", ["ç" * 300, "a\0b", "yok/yok", "döngü"])
@pytest.mark.parametrize("use", [read_record, lambda path: write_atomically(path, b"")])
def test_wrong_names_of_files(tmp_path, name, use):
    if name == "döngü":
        with suppress(OSError):
            (tmp_path / name).symlink_to(name)
        if not (tmp_path / name).is_symlink():
            pytest.skip("this user may make no links")
    with pytest.raises(Refusal) as refusal:
        use(tmp_path / name)
    assert "Sistemin" not in str(refusal.value)
    assert not with_english([str(refusal.value).removeprefix(str(tmp_path))])
