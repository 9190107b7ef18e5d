"""`felek odds`, `felek hint` and `felek simulate`."""

import json
import shlex

import pytest

from felek.cli.main import main
from felek.duel.analysis.hint import card_prospects
from felek.storage.files import read_record
from tests.games import DECK

ROUNDS = [
    ["Snorlax", "Squirtle"],
    ["Pikachu", "Zubat"],
    ["Meowth", "Bulbasaur"],
    ["Charmander", "Psyduck"],
    ["Jigglypuff", "Butterfree"],
]
TACTICAL = {"format": 1, "game": "duel", "rules": "tactical", "first": 1, "deck": DECK}
FILES = {
    "open": {**TACTICAL, "rounds": ROUNDS[:2]},
    "finished": {**TACTICAL, "rounds": ROUNDS},
    "classic": {"format": 1, "game": "duel", "deck": DECK},
    "wheel": {"format": 1, "game": "wheel"},
}


@pytest.fixture(autouse=True)
def saved_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_text(json.dumps(content))


@pytest.fixture
def felek(capsys):
    def run(command):
        assert main(shlex.split(command)) == 0
        output, errors = capsys.readouterr()
        assert not errors
        return json.loads(output) if "--json" in command else output

    return run


def test_odds_at_the_wheel(felek):
    odds = felek("odds wheel --target 500 --json")
    assert odds["hits"] == {"1": "13/14", "2": "23/42", "3": "5/42"}
    assert odds["next"]["188"] == "1/6"
    assert odds["reach"] == pytest.approx(0.138344, abs=5e-7)
    assert "141" in felek("odds wheel --score 188 --json")["next"]
    assert "0.138344" in felek("odds wheel --target 500")


def test_odds_of_a_duel(felek):
    assert felek("odds duel --json") == {"win": "163/360", "draw": "17/180", "loss": "163/360"}
    assert "tactical rules: perfect against random" in felek("odds duel --players PERFECT,Random")


def test_a_hint_is_for_the_leader_even_if_that_is_a_computer(felek, tmp_path):
    view = read_record(tmp_path / "open").replay().view()
    values = {card.name: str(odds.value) for card, odds in card_prospects(view).items()}
    assert felek("hint open --json") == {"player": 1, "values": values}
    assert "Round 3: Computer to lead" in felek("hint open")


def test_a_hint_answers_a_led_card_named_in_any_case(felek):
    hint = felek("hint open --led bulBASAUR --json")
    assert (hint["player"], list(hint["values"])) == (0, ["Meowth", "Charmander", "Jigglypuff"])


def test_a_simulation_prints_its_seed_and_that_repeats_it(felek):
    first = felek("simulate duel --games 50 --json")
    assert first["games"] == first["win"] + first["draw"] + first["loss"] == 50
    lines = felek(f"simulate duel --games 50 --seed {first['seed']} --csv").lstrip("\ufeff").split()
    assert lines == [",".join(first), ",".join(map(str, first.values()))]


def test_a_simulation_sets_its_rates_beside_the_exact_ones(felek):
    assert "13.83%" in felek("simulate wheel --games 50 --target 500 --seed 0")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("odds", "required"),
        ("odds wheel --score 0", "score"),
        ("odds wheel --target 5001", "5,000"),
        ("odds duel --players human,random", "random, thrifty or perfect"),
        ("odds duel --players perfect", "two players"),
        ("odds duel --rules classic --players perfect,random", "tactical"),
        ("hint missing", "no such file"),
        ("hint wheel", "wheel game"),
        ("hint classic", "pure luck"),
        ("hint classic --led Pikachu", "pure luck"),
        ("hint finished", "over"),
        ("hint open --led Meowth", "not in the leader's hand"),
        ("simulate duel --games 0", "100,000,000"),
        ("simulate duel --games 100000001", "100,000,000"),
        ("simulate wheel --games 10 --spins 1001", "1,000 spins"),
        ("simulate wheel --games 10 --target 0", "5,000"),
    ],
)
def test_bad_input_gives_one_line_with_the_cause(command, reason, capsys):
    try:
        status = main(command.split())
    except SystemExit as exit:
        status = exit.code
    output, errors = capsys.readouterr()
    assert (status in (1, 2), output, errors.count("\n")) == (True, "", 1)
    assert reason in errors


@pytest.mark.parametrize(
    ("command", "size"), [("spins --count", "Spins: 10;"), ("wheel --games", "Games: 10;")]
)
def test_a_simulation_says_whether_it_counted_spins_or_games(command, size, capsys):
    main(["simulate", *command.split(), "10", "--lang", "en"])
    assert size in capsys.readouterr().out
