"""The rules of a show, and its file."""

import json
from itertools import count

import pytest

from felek.cli.main import main
from felek.core.game import Onlooker
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Seat
from felek.core.session import Session
from felek.storage.files import read_record, write_record
from felek.storage.record_json import from_text, to_text
from felek.wheel.colours import NAMED
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Bankrupt, Prize
from felek.wheel.setup import WheelSetup
from felek.wheel.show.game import Ask, Judge, ShowAnswer
from felek.wheel.show.questions import Question
from felek.wheel.show.setup import SHOW_WHEEL, ShowOptions, team_colours, usual_rounds
from tests.games import BANKRUPT, FIFTY, HUNDRED, PASS

DRAWN = (1, 2, 3, 4)
QUESTIONS = tuple(Question(f"Soru {number}?", f"gizli{number}") for number in range(8))


def show(number=1, teams=2, rounds=2, questions=QUESTIONS, rules=CLASSIC):
    return Session(Record(ShowOptions((Seat(),) * teams, rules, rounds, questions).deal(number)))


def play_out(session):
    for turn in count():
        view = session.game.view()
        if view.over:
            return view
        if view.waits_for_judgement:
            if turn % 3:
                session.play(ShowAnswer())
            session.play(Judge(right=turn % 5 < 3))
        else:
            session.play(Guess(DRAWN) if view.open_spin else session.game.next_turn())
    raise AssertionError


def test_nobody_is_out_at_zero_and_the_last_round_ends_it():
    session = show()
    for move in (Spin(BANKRUPT, DRAWN), Spin(PASS, DRAWN), Ask(HUNDRED, 3), Judge(right=True)):
        session.play(move)
    view = session.game.view()
    assert (view.scores, view.turn, view.round, view.over) == ((100, 250), 1, 2, False)
    session.play(Ask(FIFTY, 0))
    session.play(Judge(right=False))
    view = session.game.view()
    assert (view.scores, view.winners, view.round) == ((100, 250), [1], 2)
    assert [(each.text, each.answer) for each in view.missed] == [QUESTIONS[0]]


@pytest.mark.parametrize(("segment", "winners"), [(PASS, [0, 1]), (BANKRUPT, [])])
def test_equal_scores_share_the_win_unless_they_are_zero(segment, winners):
    session = show(rounds=1)
    for _ in range(2):
        session.play(Spin(segment, DRAWN))
    assert (session.game.over, session.game.view().winners) == (True, winners)


def test_a_wrong_answer_loses_even_a_prize_that_needs_no_hits():
    session = show(rules=SHOW_WHEEL)
    session.play(Ask(SHOW_WHEEL.segments[0], 0))
    session.play(Judge(right=False))
    assert session.game.view().scores == (100, 100)


def test_when_no_question_is_left_a_prize_is_played_as_the_wheel_says():
    session = show(questions=QUESTIONS[:1])
    for move in (Ask(FIFTY, 0), Judge(right=True), Spin(HUNDRED, DRAWN), Guess((1, 2, 9, 10))):
        session.play(move)
    assert session.game.view().scores == (300, 350)


def test_each_question_comes_once_in_the_order_of_the_game_s_number():
    def order(number):
        view = play_out(show(number, teams=3, rounds=8, rules=SHOW_WHEEL))
        return [each.place for each in view.asked]

    assert sorted(order(1)) == list(range(8))
    assert order(1) == order(1) != order(2)


def test_a_show_spins_as_the_wheel_game_of_its_number_does():
    for number in range(1, 30):
        plain = WheelSetup(number).start().next_spin()
        assert show(number).game.next_turn().segment == plain.segment


@pytest.mark.parametrize("viewer", [0, *Onlooker])
@pytest.mark.parametrize("move", [ShowAnswer(), Judge(right=False)])
def test_an_answer_is_in_no_view_until_it_is_due(viewer, move):
    session = show()
    session.play(Ask(FIFTY, 5))
    assert "gizli" not in repr(session.game.view(viewer))
    session.play(move)
    seen = repr(session.game.view(viewer))
    assert (seen.count("gizli"), seen.count("gizli5"), seen.count("Soru")) == (1, 1, 1)


@pytest.mark.parametrize(
    ("before", "move"),
    [
        ((), Stop()),
        ((), Judge(right=True)),
        ((), ShowAnswer()),
        ((), Spin(FIFTY, DRAWN)),
        ((), Ask(PASS, 0)),
        ((), Ask(Prize(7), 0)),
        ((Ask(FIFTY, 0),), Guess(DRAWN)),
        ((Ask(FIFTY, 0),), Spin(PASS, DRAWN)),
        ((Ask(FIFTY, 0),), Ask(FIFTY, 1)),
        ((Ask(FIFTY, 0), ShowAnswer()), ShowAnswer()),
    ],
)
def test_a_refused_move_changes_nothing(before, move):
    game = Record(show().setup, before).replay()
    view = game.view()
    with pytest.raises(Refusal):
        game.apply(move)
    assert game.view() == view


@pytest.mark.parametrize(
    ("questions", "teams", "rounds"), [(0, 4, 5), (20, 4, 5), (23, 4, 5), (2, 6, 1), (300, 2, 20)]
)
def test_the_usual_rounds(questions, teams, rounds):
    assert usual_rounds(questions, teams) == rounds


def test_the_show_wheel_is_mostly_prizes_and_has_no_bankrupt():
    kinds = [type(segment) for segment in SHOW_WHEEL.segments]
    assert kinds.count(Prize) > 0.75 * len(kinds)
    assert Bankrupt not in kinds


def test_a_team_called_after_a_colour_gets_it_and_no_two_are_alike():
    names = ["Kartallar", "Mavi takım", "Mavi", "red"]
    assert team_colours(names) == [NAMED[each] for each in ("Yellow", "Blue", "Green", "Red")]


@pytest.mark.parametrize("rules", [CLASSIC, SHOW_WHEEL])
@pytest.mark.parametrize("teams", [1, 3])
def test_a_show_comes_back_from_its_text_at_every_move(rules, teams):
    play_out(session := show(7, teams, 8, QUESTIONS[:4], rules))
    for position in range(session.length + 1):
        session.go_to(position)
        assert from_text(to_text(session.record)) == session.record


def test_the_largest_show_fits_in_a_file(tmp_path):
    questions = tuple(Question(f"{n:03}" + "😀" * 397, "😀" * 400) for n in range(300))
    play_out(session := show(1, 6, 20, questions))
    write_record(file := tmp_path / "large.felek", session.record)
    assert read_record(file) == session.record


@pytest.fixture
def saved(tmp_path):
    def write(*spins, **keys):
        questions = [{"question": "2 + 2?", "answer": "dört"}, {"question": "3 + 3?"}]
        data = {"format": 3, "game": "wheel", "players": [{"name": "Mavi"}, {"name": "Sarı"}]}
        data |= {"show": {"rounds": 2, "questions": questions}, "spins": spins} | keys
        (file := tmp_path / "show.felek").write_text(json.dumps(data))
        return str(file)

    return write


def test_felek_show_prints_what_was_played_and_no_answer_that_waits(saved, capsys):
    spins = [{"segment": "100", "question": 2, "right": True}, {"segment": "cut"}]
    file = saved(*spins, {"segment": "50", "question": 1})
    assert main(["show", file, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report == {
        "game": "wheel",
        "over": False,
        "scores": [[350, 250], [350, 188]],
        "winners": [],
    }
    main(["show", file])
    text = capsys.readouterr().out
    assert ("2 + 2?" in text, "dört" in text) == (True, False)
    main(["show", saved(*spins, {"segment": "50", "question": 1, "shown": True})])
    assert "dört" in capsys.readouterr().out


ASKED = {"segment": "50", "question": 1, "right": True}
PICKER = {"segments": [{"label": "A"}, {"label": "B"}]}


@pytest.mark.parametrize(
    ("spins", "keys", "reason"),
    [
        ([ASKED, ASKED], {}, "spin 2: Question 1 has been asked before."),
        ([ASKED | {"question": 0}], {}, "spin 1: The show has no question 0."),
        ([ASKED | {"question": 3}], {}, "spin 1: The show has no question 3."),
        ([ASKED | {"segment": "pass"}], {}, "spin 1: Only a prize asks"),
        ([ASKED | {"guess": DRAWN}], {}, "spin 1: A prize with a question takes no guess."),
        ([ASKED | {"right": None}, {"segment": "pass"}], {}, 'spin 1: "right" is missing.'),
        ([{"segment": "50", "drawn": DRAWN}], {}, 'spin 1: "question" is missing.'),
        ([{"segment": "pass", "right": True}], {}, 'spin 1: "question" is missing.'),
        ([{"segment": "pass"}] * 5, {}, "spin 5: The game is over."),
        ([{"stop": True}], {}, "spin 1: Nobody stops"),
        ([], {"stopped": True}, "stopped: Nobody stops"),
        ([ASKED], {"show": None}, 'spin 1: "question" is not one of these'),
        ([], {"wheel": PICKER}, "show: A picker keeps no score"),
        ([], {"show": {"rounds": 0}}, "show: A show has from 1 to 20 rounds, not 0."),
        ([], {"show": {"rounds": 21}}, "not 21"),
        ([], {"show": {"questions": [{"question": " "}]}}, "question 1: The question is empty."),
        ([], {"show": {"questions": [{"question": "a" * 401}]}}, "question 1: .* not 401"),
        ([], {"show": {"questions": [{"question": "a\x1b[2J"}]}}, "control characters"),
        ([], {"show": {"questions": [{"question": "a"}] * 301}}, "at most 300"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(saved, spins, keys, reason, tmp_path):
    with pytest.raises(Refusal, match=reason):
        read_record(tmp_path / saved(*spins, **keys))
