"""The course of a wheel game."""

from copy import copy
from dataclasses import dataclass

from felek.core.chance import Chance
from felek.core.game import Game, Move, Onlooker, Outcome, Standing, Viewer
from felek.core.inspection import ObjectView, describe, hidden, listing
from felek.core.record import Setup
from felek.core.refusal import Refusal
from felek.core.seat import Seat
from felek.core.text import phrase
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Segment
from felek.wheel.view import OpenSpin, SpinResult, WheelView
from felek.wheel.wheel import Wheel


class WheelGame(Game[WheelView]):
    """Spin, guess on a prize, and go on until Stop or a score of 0."""

    def __init__(self, number: int, wheel: Wheel, draw: NumberDraw, start: int) -> None:
        self._number = number
        self._wheel = wheel
        self._draw = draw
        self._rules = WheelRules(wheel.segments, start, draw.highest, draw.size)
        self._results: list[SpinResult] = []
        self._open_prize: Segment | None = None
        self._stopped = False

    @property
    def score(self) -> int:
        return self._results[-1].score if self._results else self._rules.start

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self._stopped or self.score == 0 else (0,)

    def standings(self) -> tuple[Standing, ...]:
        ending = Outcome.STOPPED if self._stopped else Outcome.BANKRUPT
        return (Standing(self.score, ending if self.over else None, earned=bool(self._results)),)

    def next_spin(self) -> Spin:
        """Turn the wheel and draw the numbers. The game changes only once the spin is applied."""
        self._require_choice()
        index = len(self._results)
        return Spin(
            self._wheel.spin(Chance(self._number, "segment", index)),
            copy(self._draw).generate(Chance(self._number, "draw", index)),
        )

    def apply(self, move: Move) -> None:
        match move:
            case Spin(segment, drawn) if segment in self._wheel.segments:
                self._spin(segment, drawn)
            case Guess(numbers):
                self._guess(numbers)
            case Stop():
                self._require_choice()
                self._stopped = True
            case _:
                raise Refusal(f"{move!r} is not a move at this wheel")

    def _require_choice(self) -> None:
        if self.over:
            raise Refusal(phrase("The game is over."))
        if self._open_prize:
            raise Refusal(phrase("The last spin is still waiting for its guess."))

    def _spin(self, segment: Segment, drawn: tuple[int, ...]) -> None:
        self._require_choice()
        self._draw.numbers = self._draw.check(drawn)
        if segment.hits:
            self._open_prize = segment
        else:
            self._settle(segment, guess=(), hits=0)

    def _guess(self, numbers: tuple[int, ...]) -> None:
        if self._open_prize is None:
            raise Refusal(phrase("Only a prize segment takes a guess."))
        self._settle(self._open_prize, numbers, self._draw.enter_guess(numbers))
        self._open_prize = None

    def _settle(self, segment: Segment, guess: tuple[int, ...], hits: int) -> None:
        score = segment.score_after(self.score, hits)
        self._results.append(
            SpinResult(
                segment, self._draw.numbers, tuple(sorted(guess)), hits, score - self.score, score
            )
        )

    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> WheelView:
        drawn = self._draw.numbers if viewer is Onlooker.REVEAL else None
        return WheelView(
            rules=self._rules,
            score=self.score,
            results=tuple(self._results),
            open_spin=OpenSpin(self._open_prize, drawn) if self._open_prize else None,
            stopped=self._stopped,
            over=self.over,
        )

    def objects(self, viewer: Viewer = Onlooker.SPECTATOR) -> list[ObjectView]:
        secrets = [hidden("numbers")] if self._open_prize and viewer is not Onlooker.REVEAL else []
        segments = [ObjectView("", repr(segment)) for segment in self._wheel.segments]
        return [
            describe("game", self),
            describe("wheel", self._wheel, listing("segments", segments)),
            describe("draw", self._draw, *secrets),
        ]


@dataclass(frozen=True)
class WheelSetup(Setup[WheelGame]):
    game = "wheel"

    seats: tuple[Seat, ...] = (Seat(),)
    rules: WheelRules = CLASSIC

    def start(self) -> WheelGame:
        segments, start, numbers, draw = self.rules
        return WheelGame(self.number, Wheel(segments), NumberDraw((), numbers, draw), start)

    def wind_up(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """The player could have stopped. A spin that still waits for its guess is left out."""
        guess_due = moves and isinstance(moves[-1], Spin) and moves[-1].segment.hits
        return (*(moves[:-1] if guess_due else moves), Stop())
