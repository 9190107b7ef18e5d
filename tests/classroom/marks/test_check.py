"""`felek check` tells a student what went wrong, and where."""

import sys
from fractions import Fraction
from pathlib import Path

import pytest

from felek.classroom.process.program import with_version
from felek.classroom.refereeing.terms import Terms
from tests.players import BODY, LEFTMOST, THRIFTY, source, write

FEW = ("--games", 4)
HEAD = "from felek.duel.players import Player, ComputerPlayer\n"
CHOOSE = "    def choose_card(self, view=None, chance=None):\n        return self.hand[0]\n"


@pytest.mark.parametrize(
    ("body", "words", "line"),
    [
        ("pass", "gave None", BODY - 1),
        ("return 0", "the number 0", BODY - 1),
        ("return view.hands[1 - view.to_move][0]", "not a card of self.hand", BODY - 1),
        ("return type(self.hand[0])()", "gave a copy of", BODY - 1),
        ("x = 1\nreturn view.led.damage and self.hand[0]", "AttributeError", BODY + 1),
        ("view.hands[0].sort()", "make a list of it first", BODY),
        ("view.unseen.remove(0)", "make a list of it first", BODY),
        ("return random.choice([])", "IndexError", BODY),
        ("self.score = -5", "score must be", BODY),
        ("return self.choose_card(view, chance)", "RecursionError", BODY),
        ("return self.hand[int(input('Hangi kart? '))]", "input()", BODY),
        ("exit()", "exit()", BODY),
        ("raise KeyboardInterrupt", "KeyboardInterrupt", BODY),
        ("os._exit(3)", "process ended", None),
        ("view.results and time.sleep(60)\n" + LEFTMOST, "more than 1 second", BODY),
        ("for _ in [0]:\n  while True:\n    time.sleep(0.1)", "first move took more", BODY + 1),
        pytest.param(
            "self.table = bytearray(2**30)",
            "out of memory",
            BODY,
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Wine and macOS set no cap"),
        ),
    ],
)
def test_a_fault_has_its_cause_line_and_game(felek, folder, monkeypatch, body, words, line):
    monkeypatch.setattr("felek.classroom.limits.LOAD_SECONDS", 1)
    monkeypatch.setattr("felek.classroom.limits.MARK_SECONDS", 2)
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
        (source(before="import absent_module\n"), "absent_module", 3),
        (source(before="name = input()\n"), "input()", 3),
        (source().replace(", chance=None", ""), "must begin", BODY - 1),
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


def test_a_name_that_cannot_be_imported_does_not_tell_where_felek_lies(felek, folder):
    file = write(folder, "ada", before="from felek.duel.players import Playr\n")
    [fault] = felek("check", file, "--json").data["faults"]
    ending = with_version("cannot import name 'Playr' from 'felek.duel.players'")
    assert fault["message"].endswith(ending)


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


def test_the_trial_s_games_and_seed_change_no_mark(felek, folder):
    file = write(folder, "ada", THRIFTY)
    first, second = (felek("check", file, *FEW, "--seed", n, "--json").data for n in (1, 2))
    assert first["results"] != second["results"]
    assert (first["mark"], "margin" in first) == (second["mark"], False)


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
    assert (felek("starter", ".").status, (folder / ".py").exists()) == (1, False)


@pytest.mark.parametrize("page", ["assignment.md", "tr/odev.md"])
def test_the_manual_s_player_is_sound(felek, folder, page):
    text = (Path(__file__).parents[3] / "docs" / page).read_text("utf-8")
    (file := folder / "ada.py").write_text(text.split("```python")[1].split("```")[0], "utf-8")
    assert felek("check", file, *FEW).status == 0


@pytest.mark.parametrize("name", ["ada.py", "ada.py.txt", "ADA.PY"])
def test_a_module_beside_the_player_is_imported_and_nothing_is_written(felek, folder, name):
    (folder / "kit").mkdir()
    (folder / "kit" / "cards.py").write_text("first = lambda hand: hand[0]")
    (folder / "tools.py.txt").write_text("from kit.cards import first  # ş", "cp1254")
    (folder / "random.py").write_text("raise SystemExit")
    (folder / name).write_text(source("return tools.first(self.hand)", before="import tools\n"))
    before = sorted(folder.rglob("*"))
    assert felek("check", folder / name, *FEW, "--json").data["ok"]
    assert sorted(folder.rglob("*")) == before


@pytest.mark.parametrize(
    ("helper", "words"),
    [("def pick(hand):\n    return 1 / 0", "It raised Zero"), ("\ndef pick(:", "Python cannot")],
)
def test_a_fault_in_a_helper_names_its_file_and_line(felek, folder, helper, words):
    (folder / "tools.py").write_text(helper)
    file = write(folder, "ada", "return tools.pick(self.hand)", before="import tools\n")
    assert f"tools.py: Line 2: {words}" in felek("check", file, *FEW).out


def test_of_several_classes_the_best_is_tried_and_named(felek, folder):
    text = source(THRIFTY) + "class Test(Student):\n" + CHOOSE.replace("self.hand[0]", "None")
    (file := folder / "ada.py").write_text(text)
    data = felek("check", file, *FEW, "--json").data
    assert (data["ok"], data["player"]) == (True, "Student")
    assert data["other_players"] == [{"file": "ada.py", "player": "Test", "mark": 0}]
    # The table would seat the other class.
    assert {mistake["replay"] for mistake in data["mistakes"]} == {None}
    text = felek("check", file, *FEW).out
    assert ("The class Student in ada.py" in text, "felek duel" in text) == (True, False)


def test_a_card_on_the_table_reads_as_one_in_the_hand_and_may_be_returned(felek, folder):
    body = """
        for face, card in zip(view.hands[view.to_move], self.hand):
            for name in {*card.turkish_names(), *card.turkish_names().values()}:
                seen, held = getattr(face, name), getattr(card, name)
                assert (seen() == held()) if callable(held) else (seen == held), name
        assert all(card.kartKullanildiMi for result in view.results for card in result.cards)
        return view.hands[view.to_move][-1]
    """
    by_face = felek("check", write(folder, "ada", body), *FEW, "--json").data
    assert (
        by_face == felek("check", write(folder, "ada", "return self.hand[-1]"), *FEW, "--json").data
    )
    assert by_face["ok"]


@pytest.mark.parametrize("sorting", ["self.hand.sort(", "self.hand = sorted(self.hand, "])
def test_a_hand_that_is_sorted_and_popped_plays_the_card_that_was_meant(felek, folder, sorting):
    in_place = sorting + "key=lambda card: card.damage)\nreturn self.hand.pop(0)"
    weakest = "return min(self.hand, key=lambda card: card.damage)"
    first, second = (
        felek("check", write(folder, "ada", body), *FEW, "--json").data
        for body in (in_place, weakest)
    )
    assert (first["ok"], first) == (True, second)


def test_a_slow_first_move_has_the_time_for_loading(felek, folder):
    body = "if not table: table.append(time.sleep(1.2))\n" + LEFTMOST
    file = write(folder, "ada", body, before="table = []\n")
    assert felek("check", file, *FEW, "--rules", "classic", "--json").data["ok"]


def test_neither_the_game_s_number_nor_the_seed_reaches_the_player(felek, folder, monkeypatch):
    monkeypatch.setattr("sys.argv", ["felek", "--seed", "424242"])
    secrets = {"424242", *(str(deal.number) for deal in Terms(games=4, seed=424242).deals())}
    body = f"""
        frame, seen = sys._getframe(), [sys.argv, vars(chance)]
        while frame := frame.f_back:
            seen += [v for v in frame.f_locals.values() if isinstance(v, (int, list))]
        assert not any(secret in repr(seen) for secret in {secrets})
        return self.hand[0]
    """
    assert felek("check", write(folder, "ada", body), *FEW, "--seed", 424242, "--json").data["ok"]


def test_a_fault_that_only_the_marking_meets_is_reported(felek, folder):
    body = "calls.append(0)\nassert len(calls) != 100\n" + THRIFTY.replace("\n    ", "\n")
    done = felek("check", file := write(folder, "ada", body, before="calls = []\n"), *FEW)
    assert (done.status, done.out.splitlines()[0]) == (
        1,
        "ada went wrong only while it was marked.",
    )
    assert ("It went wrong on 1 turn." in done.out, "Mark: " in done.out) == (True, True)
    [fault] = felek("check", file, *FEW, "--json").data["faults"]
    assert (fault["line"], fault["number"], fault["games"]) == (BODY + 2, None, 1)


def test_a_player_that_the_trial_puts_out_still_gets_the_mark_of_the_class(felek, folder):
    body = "if not view.results and self.hand[0].name == 'Bulbasaur': os._exit(3)\n" + LEFTMOST
    file = write(folder, "ada", body)
    [in_class] = felek("check", folder, "--json").data["students"]
    own = felek("check", file, *FEW).out
    assert "The trial games stopped after 3 time-outs or crashes." in own
    assert f"Mark: {in_class['mark']} of 100" in own
