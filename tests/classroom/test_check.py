"""`felek check` tells a student what went wrong, and where."""

import sys
from fractions import Fraction
from pathlib import Path

import pytest

from tests.players import BODY, LEFTMOST, THRIFTY, source, write

FEW = ("--games", 4)
HEAD = "from felek.duel.players import Player, ComputerPlayer\n"
CHOOSE = "    def choose_card(self, view=None, chance=None):\n        return self.hand[0]\n"


@pytest.mark.parametrize(
    ("body", "words", "line"),
    [
        ("pass", "gave None", BODY - 1),
        ("return 0", "the number 0", BODY - 1),
        ("return view.hands[view.to_move][0]", "not a card of self.hand", BODY - 1),
        ("return type(self.hand[0])()", "not a card of self.hand", BODY - 1),
        ("x = 1\nreturn view.led.damage and self.hand[0]", "AttributeError", BODY + 1),
        ("return random.choice([])", "IndexError", BODY),
        ("self.score = -5", "score must be", BODY),
        ("return self.choose_card(view, chance)", "RecursionError", BODY),
        ("return self.hand[int(input('Hangi kart? '))]", "input()", BODY),
        ("exit()", "exit()", BODY),
        ("raise KeyboardInterrupt", "KeyboardInterrupt", BODY),
        ("os._exit(3)", "process ended", None),
        ("time.sleep(60)", "more than 1 second", BODY),
        ("for _ in [0]:\n  while True:\n    time.sleep(0.1)", "more than 1 second", BODY + 1),
        pytest.param(
            "self.table = bytearray(2**30)",
            "out of memory",
            BODY,
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Wine and macOS set no cap"),
        ),
    ],
)
def test_a_fault_has_its_cause_line_and_game(felek, folder, body, words, line):
    done = felek("check", write(folder, "ada", body), *FEW, "--json")
    [fault] = done.data["faults"]
    assert (done.status, done.data["ok"], done.err, fault["line"]) == (1, False, "", line)
    assert words in fault["message"]
    assert fault["number"] > 0


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        (source("return self.hand[0"), "never closed", BODY),
        ("", "no subclass of Player", None),
        (source(method="chose_card"), "not chose_card", BODY - 1),
        (source(method="kart_sec"), "not kart_sec", BODY - 1),
        (source(method="pick"), "Student.choose_card() is missing", None),
        (HEAD + "class A(ComputerPlayer):\n    def chooseCard(self): pass", "not chooseCard", 3),
        (source() + source(name="Other"), "Student, Other", None),
        (source(before="import absent_module\n"), "absent_module", 3),
        (source(before="name = input()\n"), "input()", 3),
        (source().replace(", view=None, chance=None", ""), "must begin", BODY - 1),
        (HEAD + "class A(Player):\n    def __init__(self, name): pass\n" + CHOOSE, "default", 3),
    ],
)
def test_a_file_that_does_not_load_gets_the_reason(felek, folder, text, words, line):
    (file := folder / "ada.py").write_text(text)
    done = felek("check", file, "--json")
    [fault] = done.data["faults"]
    assert (done.status, fault["line"], fault["number"]) == (1, line, None)
    assert words in fault["message"]


@pytest.mark.parametrize("parameters", ["", ", view=None, chance=None"])
def test_a_player_may_be_written_with_the_turkish_names(felek, folder, parameters):
    text = source("return self.kartListesi[0]", method="kartSec").replace("Player", "Oyuncu")
    (file := folder / "ada.py").write_text(text.replace(", view=None, chance=None", parameters))
    assert felek("check", file, *FEW, "--json").data["ok"]
    file.write_text(file.read_text().replace("self.kartListesi[0]", "None"))
    assert felek("check", file, *FEW, "--json").data["faults"][0]["line"] == BODY - 1


def test_a_file_that_never_finishes_loading(felek, folder, monkeypatch):
    monkeypatch.setattr("felek.classroom.limits.LOAD_SECONDS", 1)
    done = felek("check", write(folder, "ada", before="while True: pass\n"))
    assert "Line 3: The file took more than" in done.out


def test_skipping_super_is_named_once_it_matters(felek, folder):
    text = source("return self.name and self.hand[0]") + "    def __init__(self): pass\n"
    (file := folder / "ada.py").write_text(text)
    assert f"Line {BODY}: __init__ must call super()" in felek("check", file, *FEW).out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1254"])
def test_any_way_in_which_notepad_saves(felek, folder, encoding):
    text = source("assert len('ğİ') == 2 and ord('ş') == 351\n" + LEFTMOST)
    (file := folder / "ada.py").write_text(text, encoding, newline="\r\n")
    assert felek("check", file, *FEW, "--json").data["ok"]


def test_a_fault_shows_what_the_player_saw_and_printed_in_either_language(felek, folder):
    file = write(folder, "ada", "print('el:\\x1b', len(self.hand))\n1 / 0")
    text = felek("check", file, *FEW).out
    assert "ada went wrong in 12 of 12 games." in text
    assert "Round 1, at 0–0. It held Bulbasaur 50, Psyduck 20, Snorlax 30" in text
    assert "It printed: el:  3" in text
    assert f"Satır {BODY + 1}: " in felek("check", file, *FEW, "--lang", "tr").out
    in_turkish = felek("check", file, *FEW, "--json", "--lang", "tr").out
    assert in_turkish == felek("check", file, *FEW, "--json").out


def test_a_sound_player_gets_its_results_and_costliest_mistakes(felek, folder):
    done = felek("check", file := write(folder, "ada", THRIFTY), "--json")
    results, costs = done.data["results"], [Fraction(m["cost"]) for m in done.data["mistakes"]]
    assert (done.status, done.data["ok"], done.data["faults"]) == (0, True, [])
    assert [sum(results[kind].values()) for kind in ("random", "thrifty", "perfect")] == [100] * 3
    assert results["thrifty"]["win"] == results["thrifty"]["loss"]
    assert 0.5 < done.data["best"] < 1
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == 3
    assert done.data["mistakes"][0]["replay"] in felek("check", file).out


def test_under_the_classic_rules_the_other_hand_is_not_in_the_process(felek, folder):
    body = """
        import gc
        from felek.duel.game import DuelGame
        assert not any(isinstance(each, DuelGame) for each in gc.get_objects())
        shown = [card.name for cards in (*view.hands, view.pile) for card in cards if card]
        assert shown == [card.name for card in self.hand]
        return self.hand[0]
    """
    done = felek("check", write(folder, "ada", body), *FEW, "--rules", "classic", "--json")
    assert (done.data["faults"], done.data["best"]) == ([], None)


@pytest.mark.parametrize(("name", "words"), [("absent.py", "no file"), ("a.txt", "a .py file")])
def test_bad_input(felek, folder, name, words):
    done = felek("check", folder / name)
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert words in done.err


@pytest.mark.parametrize(("language", "name"), [("en", "my_player.py"), ("tr", "oyuncum.py")])
def test_the_starter_file_is_sound_and_replaces_nothing(felek, folder, monkeypatch, language, name):
    monkeypatch.chdir(folder)
    assert felek("starter", "--lang", language).status == 0
    for rules in ("classic", "tactical"):
        assert felek("check", name, *FEW, "--rules", rules).status == 0
    (folder / name).write_text("mine")
    assert (felek("starter", name).status, (folder / name).read_text()) == (1, "mine")


@pytest.mark.parametrize("page", ["tournament.md", "tr/turnuva.md"])
def test_the_manual_s_player_is_sound(felek, folder, page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    (file := folder / "ada.py").write_text(text.split("```python")[1].split("```")[0], "utf-8")
    assert felek("check", file, *FEW).status == 0
