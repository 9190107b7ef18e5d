"""Files as people type them: what is forgiven, and what each mistake is called."""

import codecs
import json
from pathlib import Path

import pytest

from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.core.text import use_language
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from felek.storage.files import read_record
from felek.wheel.setup import WheelSetup
from tests.games import DECK

SAMPLES = Path(__file__).parents[1] / "fixtures" / "format-1"
WHEEL = (SAMPLES / "wheel-waiting.felek").read_text("utf-8")
DUEL = (SAMPLES / "duel-tactical.felek").read_text("utf-8")

PRIZE = {"segment": "50", "drawn": [1, 2, 3, 4]}


def wheel(**keys):
    return json.dumps({"format": 1, "game": "wheel"} | keys)


def duel(**keys):
    return json.dumps({"format": 1, "game": "duel", "deck": DECK} | keys)


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "game.felek"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_record(file)

    return read


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
    ],
)
def test_notepad_changes_nothing(read, mark, encoding):
    assert read(mark + WHEEL.replace("\n", "\r\n").encode(encoding)) == read(WHEEL)


@pytest.mark.parametrize(
    ("sample", "written", "typed"),
    [
        (WHEEL, '"100"', "100"),
        (WHEEL, '"100"', "100.0"),
        (WHEEL, '"cut"', '" Cut "'),
        *((WHEEL, '"cut"', f'"{cut}"') for cut in ("-25%", "−25%", "-%25", "puan azaltma")),
        (WHEEL, '"pass"', '"PAS"'),
        (WHEEL, "[1, 3, 8, 9]", "[1, 3, 8, 9,], /* } */"),
        (WHEEL, "false", 'false, // "stopped": true\n'),
        (WHEEL, '"format": 1', "“format”:\N{NO-BREAK SPACE}1"),
        (WHEEL, '"spins"', '"SPİNS "'),
        (WHEEL, '"format": 1', '"Format": "1"'),
        (WHEEL, "[1, 2, 7, 8]", '["1", " 2 ", 7.0, 8], "guess": []'),
        (WHEEL, "[1, 3, 8, 9]", '[1, 3, 8, 9], "guess": null'),
        (WHEEL, "false", '" FALSE"'),
        (DUEL, "Pikachu", "PİKACHU"),
        (DUEL, "Pikachu", "pıkachu\N{NO-BREAK SPACE}"),
        (DUEL, "tactical", "TACTICAL"),
        (DUEL, "perfect", "Perfect"),
        (DUEL, '"first": 1', '"first": "1"'),
        (DUEL, "999999999", '"999,999,999"'),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_another_spelling_is_the_same_game(read, sample, written, typed):
    assert written in sample
    assert read(sample.replace(written, typed)) == read(sample)


@pytest.mark.parametrize("name", [" aDA  ı", "a // b, ] /* c", '“Ada”\N{NO-BREAK SPACE}\\"'])
def test_a_name_is_kept_as_typed(read, name):
    text = wheel(players=[{"NAME": "?"}]).replace('"?"', json.dumps(name, ensure_ascii=False))
    assert read(text).setup.seats == (Seat(name=name),)


@pytest.mark.parametrize("label", ["İflas", "IFLAS", "Bankrupt"])
def test_a_segment_may_be_written_as_the_wheel_shows_it(read, label):
    assert read(wheel(spins=[{"segment": label}])).replay().score == 0


def test_the_defaults(read):
    assert read(wheel()).setup == WheelSetup(1)
    assert read(duel()).setup == DuelSetup(1, AGAINST_COMPUTER, DECK)
    assert read(duel(players=[{}, {}], first=1)) == read(duel())
    assert read(duel(rules="tactical")).setup.first == 0
    assert read(wheel()).moves == read(duel()).moves == ()


@pytest.mark.parametrize("first", Kind)
@pytest.mark.parametrize("second", Kind)
def test_any_two_kinds_may_meet(read, first, second):
    record = read(duel(rules="tactical", players=[{"kind": first}, {"kind": second}]))
    assert record.setup.seats == (Seat(first), Seat(second))


def test_numbers_that_score_nothing_come_from_the_game_number(read):
    [spin] = read(wheel(number=42, spins=[{"segment": "pass"}])).moves
    assert spin.drawn == WheelSetup(42).start().next_spin().drawn


MISTAKES = [
    (b"", "The file is empty."),
    (codecs.BOM_UTF8 + b" \r\n", "The file is empty."),
    ("Dear class,", "This is not a saved game"),
    (b"\x89PNG\r\n\x1a\n", "This is not a saved game"),
    ("[1, 2]", "This is not a saved game"),
    ('{"name": "left-pad"}', "This is not a saved game"),
    (wheel(format=0), "This is not a saved game"),
    ('{"format": 5, "board": []}', "saved by a newer Felek"),
    ('{"game": "wheel"}', '"format" is missing.'),
    (WHEEL.encode("cp1254"), "Line 2 is in another encoding. Save the file as UTF-8."),
    (WHEEL.replace('"cut",', '"cut"'), "Line 3, column 30 is not JSON."),
    ("/* a\nb */ // c\n" + WHEEL.replace('"cut",', '"cut"'), "Line 5, column 30 is not JSON."),
    ('{"format”: 1, "game": "wheel"}', "Line 1 is not JSON, and has a curly quote."),
    ('{"format": 1, "game": ‘wheel’}', "Line 1 is not JSON, and has a curly quote."),
    ('{"format": 1, "game": "wheel", // "x"\n "game": "duel",}', '"game" is given twice.'),
    (duel(rules="tactical", led="Zubat"), "led: Zubat is not in Player's hand."),
    (f"{WHEEL}thanks", "Line 9, column 1 is not JSON."),
    ("[" * 500_000, "nested too deeply"),
    (wheel(number=7).replace("7", "7" * 5000), "too many digits"),
    (wheel(game="chess"), 'game: "chess" is not one of these: wheel, duel.'),
    (wheel(number=0), "number: A game number is"),
    (wheel(number=True), "number: true is not a whole number."),
    (
        wheel(spin=[PRIZE]),
        '"spin" is not one of these: format, game, number, players, wheel, show, spins',
    ),
    (wheel(rounds=[]), '"rounds" is not one of these'),
    (wheel(spins=[PRIZE], Spins=[]), '"Spins" is given twice.'),
    (WHEEL.replace('"pass"', '"pass", "segment": "cut"'), 'spin 2: "segment" is given twice.'),
    (wheel(spins=PRIZE), "spins: {...} is not a list"),
    (wheel(spins=["cut"]), 'spin 1: "cut" is not a set of keys'),
    (wheel(spins=[{"segment": 75}]), "spin 1: segment: 75 is not one of these: 50, pass"),
    (wheel(spins=[{"segment": 50}]), 'spin 1: "drawn" is missing.'),
    (wheel(spins=[PRIZE, PRIZE]), 'spin 1: "guess" is missing.'),
    (wheel(spins=[PRIZE | {"gues": [1, 2, 3, 4]}]), 'spin 1: "gues" is not one of these'),
    (wheel(spins=[PRIZE | {"drawn": [1, 2, 3, 11]}]), "spin 1: 11 is not a number from 1 to 10."),
    (wheel(spins=[PRIZE | {"drawn": [1.5]}]), "spin 1: drawn: 1.5 is not a whole number."),
    (wheel(spins=[PRIZE | {"guess": [7] * 4}]), "spin 1: guess: It takes 4 different"),
    (wheel(spins=[{"segment": "cut", "guess": [1, 2, 3, 4]}]), "spin 1: guess: Only a prize"),
    (wheel(spins=[{"segment": "bankrupt"}, PRIZE]), "spin 2: The game is over."),
    (wheel(spins=[PRIZE], stopped=True), "stopped: The last spin is still waiting"),
    (wheel(stopped="soon"), 'stopped: "soon" is not true or false.'),
    (wheel(players=[{}] * 7), "players: The wheel is for one to six players, not 7."),
    (wheel(players=[{}] * 2, spins=[{"stop": True}] * 3), "spin 3: The game is over."),
    (duel(players=[{}]), "players: This game has 2 players."),
    (duel(players=[{}, {"name": "n" * 41}]), "player 2: A name has at most 40 characters."),
    (duel(players=[{"name": 7}, {}]), "player 1: name: 7 is not text"),
    (
        duel(players=[{}, {"kind": "perfect"}]),
        "Only the tactical rules have a thrifty or a perfect player.",
    ),
    (duel(rules="tactical", first=2), "first: 2 is not one of these: 0, 1."),
    (duel(deck=None), '"deck" is missing.'),
    (duel(deck=DECK[1:]), "A deck holds each of the ten cards once."),
    (duel(deck=["Mew\N{ZERO WIDTH SPACE}"]), r'deck: "Mew\u200b" is not one of these: Pikachu'),
    (duel(deck=["M" * 1000]), "MMM... is not one of these"),
    (duel(rounds=[["Pikachu"]]), "round 1: A round takes one card from each player."),
    (duel(rounds=[["Pikachu", "Zubat"]] * 2), "round 2: Zubat has already been played."),
    (DUEL.replace('["Meowth"', '["Bulbasaur"'), "round 3: Bulbasaur is not in İpek's hand."),
]


@pytest.mark.parametrize(("content", "message"), MISTAKES, ids=[case[1] for case in MISTAKES])
def test_a_mistake_is_named_with_its_place(read, content, message):
    with pytest.raises(Refusal, match=r"game\.felek: ") as refusal:
        read(content)
    assert message in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_ends_anywhere_early_is_called_cut_off(read, encoding):
    whole = WHEEL.rstrip().encode(encoding)
    for length in range(len("{".encode(encoding)), len(whole)):
        with pytest.raises(Refusal, match="cut off"):
            read(whole[:length])


def test_the_place_and_the_cause_are_both_translated(read):
    use_language("tr")
    with pytest.raises(Refusal, match=r': 1\. çevirme: "drawn" alanı: 7 köşeli'):
        read(wheel(spins=[PRIZE | {"drawn": 7}]))
