"""How a show begins: its teams, wheel, rounds and questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from felek.core.game import Move
from felek.core.refusal import Refusal
from felek.core.seat import Seat
from felek.core.text import phrase
from felek.wheel.colours import NAMED, colour_called
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Cut, Pass, Prize
from felek.wheel.setup import WheelOptions, WheelSetup
from felek.wheel.show.game import ShowGame
from felek.wheel.show.questions import Question, check_question_count
from felek.wheel.wheel import Wheel

ROUNDS = range(1, 21)
_ROUNDS_WITHOUT_QUESTIONS = 5
_TEAM_COLOURS = ("Blue", "Yellow", "Red", "Green", "Purple", "Orange")

# Mostly prizes, so that most spins bring a question, and no Bankrupt.
SHOW_WHEEL = WheelRules(
    (
        *(Prize(100), Prize(300), Prize(150), Prize(400), Prize(200), Pass()),
        *(Prize(250), Prize(500), Prize(120), Prize(350), Prize(180), Cut(25)),
    ),
    start=100,
)


def usual_rounds(questions: int, teams: int) -> int:
    if not questions:
        return _ROUNDS_WITHOUT_QUESTIONS
    return min(max(questions // teams, ROUNDS[0]), ROUNDS[-1])


def check_show_wheel(rules: WheelRules) -> None:
    if rules.is_picker:
        raise Refusal(phrase("A picker keeps no score, so it cannot be a show."))


def usual_team_names() -> tuple[str, ...]:
    """One for each of `_TEAM_COLOURS`."""
    return (
        *(phrase("Blue team"), phrase("Yellow team"), phrase("Red team")),
        *(phrase("Green team"), phrase("Purple team"), phrase("Orange team")),
    )


def team_names(seats: Sequence[Seat]) -> list[str]:
    return [seat.name or usual for seat, usual in zip(seats, usual_team_names(), strict=False)]


def team_colours(names: Sequence[str]) -> list[str]:
    """A team whose name begins with a colour gets it. The others take those that are left."""
    named = [colour_called(name) or colour_called(name.partition(" ")[0]) for name in names]
    own = ["" if colour in named[:seat] else colour for seat, colour in enumerate(named)]
    spare = (NAMED[name] for name in _TEAM_COLOURS if NAMED[name] not in own)
    return [colour or next(spare) for colour in own]


@dataclass(frozen=True)
class ShowOptions(WheelOptions):
    seats: tuple[Seat, ...] = (Seat(),) * 4
    rules: WheelRules = SHOW_WHEEL
    rounds: int = _ROUNDS_WITHOUT_QUESTIONS
    questions: tuple[Question, ...] = ()

    def __post_init__(self) -> None:
        check_show_wheel(self.rules)
        super().__post_init__()
        check_question_count(len(self.questions))
        if self.rounds not in ROUNDS:
            reason = phrase("A show has from {least} to {most} rounds, not {value}.")
            raise Refusal(reason.format(least=ROUNDS[0], most=ROUNDS[-1], value=self.rounds))

    def deal(self, number: int) -> "ShowSetup":
        return ShowSetup(number, self.seats, self.rules, self.rounds, self.questions)

    @property
    def mode(self) -> str:
        return "show"

    @property
    def has_own_rules(self) -> bool:
        return True

    @property
    def friends(self) -> tuple[str, ...]:
        """Teams are not people whom this computer should get to know."""
        return ()


@dataclass(frozen=True)
class ShowSetup(WheelSetup):
    rounds: int = _ROUNDS_WITHOUT_QUESTIONS
    questions: tuple[Question, ...] = ()

    def start(self) -> ShowGame:
        rules, teams = self.rules, len(self.seats)
        wheel, draw = Wheel(rules.segments), NumberDraw((), rules.numbers, rules.draw)
        return ShowGame(self.number, wheel, draw, rules.start, teams, self.rounds, self.questions)

    @property
    def options(self) -> ShowOptions:
        return ShowOptions(self.seats, self.rules, self.rounds, self.questions)

    @property
    def is_exercise(self) -> bool:
        return True

    @property
    def undo_is_free(self) -> bool:
        return True

    def result_before_help(self, moves: tuple[Move, ...]) -> None:
        """Nothing is at stake."""

    def naming(self, name: str) -> Self:
        """Even a single team is not the person who plays alone at this computer."""
        return self
