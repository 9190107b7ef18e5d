"""What the wheel tells the room."""

import pytest

from felek.wheel.moves import Stop
from tests.games import BANKRUPT, CUT, PASS, number_opening_with

# Game 42 opens with 250, and draws 1, 5, 6 and 9.
PRIZE = ("wheel", "--number", 42)


def announced(felek):
    return felek.form.banner.accessibleName() if felek.form.banner.isVisible() else ""


@pytest.mark.parametrize(
    ("segment", "players", "words"),
    [
        (CUT, "Ada", "−25%. You lost 62 points."),
        (CUT, "Ada,Can", "−25%. Ada lost 62 points."),
        (PASS, "Ada,Can", "Pass. Ada stays on the same points."),
        (BANKRUPT, "Ada,Can,Ece", "Bankrupt! Ada lost 250 points."),
    ],
)
def test_a_result_stands_over_the_wheel_until_it_is_undone(start, segment, players, words):
    felek = start("wheel", "--players", players, "--number", number_opening_with(segment))
    felek.press("C")
    assert announced(felek) == words
    assert felek.form.banner.width() > felek.form.wheel.width() * 0.8
    felek.press("Ctrl+Z")
    assert not announced(felek)


def test_a_result_is_announced_only_once_it_is_known_and_a_tap_on_it_spins(start):
    felek = start(*PRIZE, speed="slow")
    felek.press("C", "C", "1", "5", "6", "9")
    assert not announced(felek)
    felek.press("Return")
    assert not announced(felek)
    felek.press("Return")
    assert announced(felek) == "+250. You won 250 points."
    felek.click(felek.form.banner)
    assert (felek.steps, announced(felek)) == (3, "")


def test_pick_for_me_completes_the_guess_and_leaves_it_to_be_confirmed(start):
    felek = start(*PRIZE)
    felek.press("R", "C", "7")
    felek.click(felek.form.random_button)
    picked = [number for number, tile in felek.form.tiles.items() if tile.isChecked()]
    assert (len(picked), 7 in picked, felek.steps) == (4, True, 1)
    seen = set()
    for _ in range(10):
        felek.press("R")
        seen.add(picked := tuple(n for n, tile in felek.form.tiles.items() if tile.isChecked()))
    felek.press("Return")
    assert len(seen) > 1
    assert felek.record.moves[-1].numbers == picked


def test_numbers_that_nobody_guessed_at_show_only_under_reveal(start):
    felek = start("wheel", "--number", number_opening_with(PASS))
    felek.press("F12", "C")
    drawn = felek.record.moves[0].drawn
    spellings = (", ".join(map(str, drawn)), " ".join(map(str, drawn)), str(drawn))
    for revealed in (False, True, False):
        assert [each in felek.all_text() for each in spellings] == [revealed] * 3
        assert felek.form.drawn.isVisible() == revealed
        felek.press("Ctrl+D")


def test_the_last_team_left_wins_at_once_and_undo_takes_back_both_moves(start):
    felek = start("wheel", "--players", "Ada,Can", "--number", number_opening_with(BANKRUPT))
    felek.press("C")
    assert (felek.form.ending_headline.text(), felek.record.moves[1:]) == ("Can wins", (Stop(),))
    assert felek.form.speaker.sentence.startswith("Last spin by Ada — Bankrupt")
    assert "Can wins" in felek.form.speaker.sentence
    felek.press("Ctrl+Z", "S")
    assert announced(felek) == "Stop! Ada took 250 points."
    assert felek.form.headline.text() == "Can's turn"


def test_teams_see_no_empty_box(start):
    felek = start("wheel", "--players", "Ada,Can")
    assert not felek.form.log_panel.isVisible()
    felek.press("Ctrl+D")
    assert felek.form.practice.isVisible()


@pytest.mark.parametrize("players", ["Ada,Can", "Ada,Can,Ece"])
def test_a_stop_is_spoken_without_the_spin_before_it(start, players):
    felek = start(*PRIZE, "--players", players)
    felek.press("C", "1", "5", "6", "9", "Return")
    for name in players.split(",")[1:]:
        felek.press("S")
        assert felek.form.speaker.sentence.startswith(f"{name} stopped with")
        assert "hits" not in felek.form.speaker.sentence


def test_the_log_prints_only_true_equations(start):
    for segment, figure, detail in (
        (CUT, "250 − 62 = 188", "Score: 188"),
        (PASS, "250", "Score: 250"),
    ):
        felek = start("wheel", "--number", number_opening_with(segment))
        felek.press("C")
        assert [(row.figure, row.detail) for row in felek.form.log.rows] == [(figure, detail)]


def test_the_drawn_numbers_come_out_in_an_order_that_follows_from_the_game_s_number(start):
    felek = start("wheel", "--number", 42, speed="normal")
    felek.press("C", "C", "1", "2", "3", "4", "Return")
    turning_up = list(felek.form.drawn.numbers)
    felek.page.catch_up()
    assert turning_up == list(felek.form.drawn.numbers) == [6, 9, 5, 1]
    assert felek.record.moves[0].drawn == (1, 5, 6, 9)
