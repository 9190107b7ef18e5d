"""A wheel of one's own: in a file and in the commands."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as some

from felek.cli.main import main
from felek.core.chance import Chance
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.gui.wheel.geometry import dial_of
from felek.storage.files import read_record
from felek.storage.record_json import from_json, to_json
from felek.wheel.analysis.odds import any_guess
from felek.wheel.files.design import checked
from felek.wheel.moves import Guess
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Bankrupt, Cut, Lose, Pass, Plain, Prize
from felek.wheel.setup import WheelOptions

LESSON = Path(__file__).parents[1] / "fixtures" / "format-2" / "wheel-own.felek"
WEIGHT = some.sampled_from([1, 1, 2, 1000])
WHEELS = some.lists(
    some.builds(Prize, some.sampled_from([1, 50]), some.integers(0, 4), weight=WEIGHT)
    | some.builds(Cut, some.integers(1, 99), weight=WEIGHT)
    | some.builds(Lose, some.integers(1, 90), label=some.sampled_from(["", "Çay"]))
    | some.builds(Pass, weight=WEIGHT)
    | some.builds(Plain, label=some.just("Şeker"), colour=some.sampled_from(["", "#102030"]))
    | some.builds(Bankrupt),
    min_size=2,
    max_size=100,
).map(lambda segments: checked(WheelRules((*segments[1:], Pass()))))


@pytest.fixture
def felek(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--wheel", str(LESSON), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_commands_take_the_wheel_of_a_saved_game(felek):
    odds = felek("odds", "wheel", "--target", 100)
    assert odds["next"]["36"] == "1/7"
    games = felek("simulate", "wheel", "--games", 100_000, "--target", 100, "--seed", 1)
    assert games["mean"] == pytest.approx(odds["mean"], rel=0.03)
    assert games["zero"] / 100_000 == pytest.approx(odds["zero"], abs=0.01)
    spins = felek("simulate", "spins", "--count", 70_000, "--seed", 1)
    assert spins["segments"] == pytest.approx([20_000, *[10_000] * 5], rel=0.05)
    assert (len(spins["hits"]), sum(spins["hits"])) == (3, 70_000)


@given(WHEELS, some.integers(1, 999))
def test_a_game_on_any_wheel_is_stored_as_it_was_played(rules, number):
    setup, moves = WheelOptions.between(["a", "b"], rules).deal(number), []
    game = setup.start()
    while not game.over and len(moves) < 12:
        moves.append(Guess(any_guess(rules)) if game.view().open_spin else game.next_spin())
        game.apply(moves[-1])
    record = Record(setup, tuple(moves))
    assert from_json(json.loads(json.dumps(to_json(record)))) == record


@given(WHEELS, some.integers(1, 999))
def test_the_pointer_rests_on_the_segment_that_was_spun(rules, number):
    weights = [segment.weight for segment in rules.segments]
    for place, weight in enumerate(weights):
        angle = dial_of(rules.segments).angle_for(place, Chance(number))
        along_the_rim = (-angle / 360 * sum(weights) + weights[0] / 2) % sum(weights)
        assert 0 < along_the_rim - sum(weights[:place]) < weight


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (
            {"segments": [{"kind": "pass"}]},
            "wheel: The number of segments is from 2 to 100, not 1.",
        ),
        ({"segments": [{"kind": "prize"}] * 2}, 'segment 1: "amount" is missing.'),
        ({"segments": [{"kind": "cut", "amount": 100}] * 2}, "A cut is from 1 to 99, not 100."),
        ({"segments": [{"kind": "pass", "weight": 0}] * 2}, "A weight is from 1 to 1000, not 0."),
        ({"segments": [{"kind": "pass", "hits": 1}] * 2}, "Only a prize takes a guess."),
        ({"segments": [{"kind": "pass", "label": "x" * 61}] * 2}, "at most 60 characters"),
        ({"segments": [{"label": "a", "amount": 5}] * 2}, "Only a prize, a cut or a loss has an"),
        ({"segments": [{"label": "a", "hits": 1}] * 2}, "Only a prize takes a guess."),
        ({"segments": [{"weight": 2}] * 2}, "segment 1: A plain segment needs a label."),
        ({"segments": [{"label": "a", "colour": "#12"}] * 2}, '"#12" is not a colour.'),
        ({"remove": True}, "Only a wheel that keeps no score can remove"),
        (
            {"segments": [{"kind": "prize", "amount": 1, "hits": 3}] * 2},
            "hits is from 0 to 2, not 3",
        ),
        ({"numbers": 2}, "The number drawn is from 1 to 1, not 2."),
        ({"start": 5001}, "The starting score is from 1 to 5000, not 5001."),
        ({"segments": [{"kind": "pass"}] * 2}, "spin 1: A place is from 1 to 2, not 4."),
    ],
)
def test_a_value_past_a_limit_is_named(tmp_path, change, reason):
    game = json.loads(LESSON.read_bytes())
    game["wheel"] |= change
    (file := tmp_path / "wheel.felek").write_text(json.dumps(game))
    with pytest.raises(Refusal) as refusal:
        read_record(file)
    assert reason in str(refusal.value)
