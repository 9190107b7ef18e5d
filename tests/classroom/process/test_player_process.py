"""What a player's process finds out about the file that it runs."""

from contextlib import contextmanager
from threading import Event

import pytest

from felek.classroom.process.player_process import PlayerProcess
from felek.classroom.process.wire import question
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from tests.players import LEFTMOST, source

FELEK = """
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.analysis import solver, position
from felek.duel.players import *
"""
SPARRING = """
from felek.duel.deck import PokemonDeck
from felek.duel.tactical import TacticalDuel
TacticalDuel(1, [PerfectPlayer(), ThriftyPlayer()], PokemonDeck()).next_move()
"""


@contextmanager
def running(folder, text, class_name=""):
    (file := folder / "ada.py").write_text(text)
    process = PlayerProcess(file, Event(), class_name=class_name)
    try:
        yield process
    finally:
        process.end()


def first_lead(process, number=1):
    game = DuelSetup.shuffled(number, rules=Rules.TACTICAL).start()
    [seat] = game.to_move
    return process.answer_last([question(number, seat, game.view(seat))])


def test_it_lists_the_file_s_own_classes_and_plays_the_last_or_the_one_asked_for(folder):
    text = FELEK + "class Base(Player): pass\n" + source().replace("(Player)", "(Base)")
    text += source("return self.hand[2]", name="Last") + "Alias = Student\nclass Half(Player): pass"
    with running(folder, text) as process:
        assert (first_lead(process), process.class_name) == (2, "Last")
        found = [(each.name, each.is_abstract) for each in process.classes]
        assert found == [("Student", False), ("Last", False), ("Half", True)]
    with running(folder, text, "Student") as process:
        assert first_lead(process) == 0


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("class Mine(PerfectPlayer): pass", True),
        ("class Mine(TutumluOyuncu): pass", True),
        (source("return ComputerPlayer.kartSec(self)"), True),
        (source("solver.value(position.Position.of(view))\n" + LEFTMOST), True),
        ("table = solver.value(next(position.deals()))\n" + source(), True),
        (source().replace("(Player)", "(ThriftyPlayer)"), False),
        ("class Rival(PerfectPlayer): pass\n" + source(), False),
        (SPARRING + source(), False),
    ],
)
def test_a_class_is_noticed_if_felek_makes_its_choices(folder, text, flagged):
    with running(folder, FELEK + text) as process:
        first_lead(process)
        assert process.used_solver is flagged


@pytest.mark.parametrize(
    "body",
    [
        "random.seed(time.time())\nreturn random.choice(self.hand)",
        "return random.Random(time.time_ns()).choice(self.hand)",
        "import secrets\nreturn secrets.choice(self.hand)",
        "return type(chance)().choice(self.hand)",
    ],
)
def test_luck_from_the_clock_or_the_system_is_the_game_s_own(folder, body):
    with running(folder, source(body)) as process:
        first = {number: first_lead(process, number) for number in range(1, 21)}
        again = {number: first_lead(process, number) for number in reversed(first)}
    assert (first, set(first.values())) == (again, {0, 1, 2})
