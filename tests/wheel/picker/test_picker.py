"""A picker's rules, its file, and `felek show`."""

import json
from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from felek.cli.main import main
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.storage.files import read_record, write_record
from felek.wheel.files.design import checked
from felek.wheel.picker.carrying import carried_over
from felek.wheel.picker.identity import identified
from felek.wheel.picker.moves import MarkAbsent, MarkPresent, Pick, PutBack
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
        ([{"place": 1, "absent": True}], {}, '"day" is missing'),
        ([{"place": 1, "day": "20.09.2027"}], {}, 'spin 1: day: "20.09.2027" is not a day'),
        ([{"place": 2, "absent": True, "day": "2027-09-20"}, {"place": 2}], {}, "Nar is absent"),
        ([], {"stopped": True}, "has no stop"),
        ([], {"players": [{}, {}]}, "players: A picker keeps no score"),
    ],
)
def test_what_a_picker_cannot_do_is_refused(file, spins, keys, reason):
    with pytest.raises(Refusal, match=reason):
        read_record(file(*spins, **keys))


def test_a_draw_of_format_4_opens_and_is_saved_as_it_was(tmp_path, capsys):
    sample = Path(__file__).parents[2] / "fixtures" / "format-4" / "class-list.felek"
    write_record(copy := tmp_path / "copy.felek", read_record(sample))
    assert copy.read_text("utf-8") == sample.read_text("utf-8")
    main(["show", str(sample)])
    shown = " ".join(capsys.readouterr().out.split())
    assert shown.endswith("1 Can (2) 2 Işıl Absent on 2027-09-21: Ada 1 of 4 still to come")


def test_the_ids_of_a_list_without_any_never_change(file):
    """Draws that are stored on people's computers bear them."""
    rules = identified(read_record(file()).setup.rules)
    assert rules.id == "7277c6b7af173264"
    assert [each.id for each in rules.segments] == ["7c90181b", "790edc34", "baa93e21"]


PLACES, DAYS = st.integers(0, 4), st.dates(date(2027, 9, 20), date(2027, 9, 21))
MOVES = st.one_of(
    st.builds(Pick, PLACES, DAYS),
    st.builds(MarkAbsent, PLACES, DAYS),
    st.builds(MarkPresent, PLACES),
    st.just(PutBack()),
)


@given(st.lists(MOVES, max_size=15), st.permutations(range(5)), st.integers(2, 5))
def test_whoever_stays_on_an_edited_list_stands_as_before(moves, order, staying):
    game = picker(*[1] * 5).start()
    for move in moves:
        with suppress(Refusal):
            game.apply(move)
    before, kept = game.view(), order[:staying]
    rules = identified(before.rules)
    rules = rules.with_segments(rules.segments[place] for place in kept)
    after = Record(WheelOptions(rules=rules).deal(1), carried_over(before, rules)).replay().view()
    assert [kept[place] for place in after.picks] == [p for p in before.picks if p in kept]
    assert {kept[place] for place in after.absent} == before.absent & set(kept)
    if before.last_pick in kept:
        assert (kept[after.last_pick], after.day) == (before.last_pick, before.day)
    else:
        assert after.on(date(2027, 9, 20)).last_pick is None
