"""A picker's rules, its file, and `felek show`."""

import json
from collections import Counter

import pytest

from felek.cli.main import main
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.storage.files import read_record, write_record
from felek.wheel.files.design import checked
from felek.wheel.picker.moves import Pick, PutBack
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Plain
from felek.wheel.setup import WheelOptions

FRUIT = [{"label": "Elma", "weight": 3}, {"label": "Nar", "colour": "Bordo"}, {"label": "Elma"}]


def picker(*weights, remove=True, number=1):
    segments = tuple(Plain(label="same", weight=weight) for weight in weights)
    return WheelOptions(rules=checked(WheelRules(segments, remove=remove))).deal(number)


def spin(game, times):
    for _ in range(times):
        game.apply(game.next_spin())
    return game.view().picks


@pytest.fixture
def file(tmp_path):
    def write(*spins, remove=True, **keys):
        wheel = {"name": "Meyve", "remove": remove, "segments": FRUIT}
        saved = {"format": 3, "game": "wheel", "wheel": wheel, "spins": spins, **keys}
        (path := tmp_path / "meyve.felek").write_text(json.dumps(saved))
        return path

    return write


def test_with_remove_each_of_a_hundred_comes_up_once_and_then_it_is_over():
    game = picker(*[1] * 100).start()
    spin(game, 99)
    assert not game.over
    assert (sorted(spin(game, 1)), game.over) == (list(range(100)), True)
    with pytest.raises(Refusal, match="The game is over"):
        game.next_spin()


def test_without_remove_it_never_ends():
    game = picker(1, 1, remove=False).start()
    assert (len(spin(game, 50)), game.over, game.view().left) == (50, False, (0, 1))


def test_those_that_are_left_keep_their_weights():
    seconds = Counter()
    for number in range(1, 2001):
        game = picker(5, 3, 1, number=number).start()
        game.apply(Pick(0))
        seconds[game.next_spin().place] += 1
    assert seconds == {1: pytest.approx(1500, abs=70), 2: pytest.approx(500, abs=70)}


def test_putting_back_begins_another_order():
    game = picker(*[1] * 30).start()
    first = spin(game, 10)
    game.apply(PutBack())
    assert (game.view().picks, len(game.view().left)) == ((), 30)
    assert spin(game, 10) != first


def test_show_lists_the_labels_and_a_place_counts_in_the_whole_wheel(file, capsys):
    path = file({"place": 1}, {"place": 3}, {"place": 2})
    assert main(["show", str(path), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["over"], shown["picks"]) == (True, ["Elma", "Elma", "Nar"])
    main(["show", str(file({"place": 2}))])
    assert capsys.readouterr().out.split()[-8:] == [
        "1",
        "Nar",
        "2",
        "of",
        "3",
        "still",
        "to",
        "come",
    ]


def test_a_picker_is_saved_as_it_was_spun(file):
    path = file({"place": 2}, {"put_back": True}, {"place": 2})
    record = read_record(path)
    assert record == Record(record.setup, (Pick(1), PutBack(), Pick(1)))
    write_record(path, record)
    assert read_record(path) == record
    assert json.loads(path.read_bytes())["wheel"]["segments"][1] == FRUIT[1] | {"colour": "#7d1730"}


@pytest.mark.parametrize(
    ("spins", "keys", "reason"),
    [
        ([{"place": 2}] * 2, {}, "spin 2: Nar has come up before"),
        ([{"place": 4}], {}, "spin 1: A place is from 1 to 3, not 4"),
        ([{"place": 0}], {}, "spin 1: A place is from 1 to 3, not 0"),
        ([{}], {}, '"place" is missing'),
        ([{"place": 1, "put_back": True}], {}, "not both"),
        ([{"place": 1, "guess": [1]}], {}, '"guess" is not one of these'),
        ([], {"stopped": True}, "has no stop"),
        ([], {"players": [{}, {}]}, "players: A picker keeps no score"),
    ],
)
def test_what_a_picker_cannot_do_is_refused(file, spins, keys, reason):
    with pytest.raises(Refusal, match=reason):
        read_record(file(*spins, **keys))
