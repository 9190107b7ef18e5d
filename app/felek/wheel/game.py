"""The course of a wheel game."""

from dataclasses import dataclass

from felek.core.chance import Chance
from felek.core.game import Game, Move
from felek.core.inspection import ObjectView, describe, hidden
from felek.core.record import Setup
from felek.core.refusal import Refusal
from felek.core.seat import Seat
from felek.core.text import phrase
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw, check_numbers
from felek.wheel.view import OpenSpin, SpinResult, WheelView
from felek.wheel.wheel import Segment, Wheel

STARTING_SCORE = 250


class WheelGame(Game[WheelView]):
    """Spin, guess on a prize, and go on until Stop or a score of 0."""

    def __init__(self, number: int) -> None:
        self._number = number
        self._wheel = Wheel()
        self._draw = NumberDraw()
        self._results: list[SpinResult] = []
        self._open_prize: Segment | None = None
        self._stopped = False

    @property
    def score(self) -> int:
        return self._results[-1].score if self._results else STARTING_SCORE

    @property
    def over(self) -> bool:
        return self._stopped or self.score == 0

    def next_spin(self) -> Spin:
        """Turn the wheel and draw the numbers. The spin counts once it is applied."""
        self._require_choice()
        index = len(self._results)
        return Spin(
            self._wheel.spin(Chance(self._number, "segment", index)),
            self._draw.generate(Chance(self._number, "draw", index)),
        )

    def apply(self, move: Move) -> None:
        match move:
            case Spin(segment, drawn):
                self._spin(segment, drawn)
            case Guess(numbers):
                self._guess(numbers)
            case Stop():
                self._require_choice()
                self._stopped = True
            case _:
                raise Refusal(f"{move!r} is not a move at the wheel")

    def _require_choice(self) -> None:
        if self.over:
            raise Refusal(phrase("The game is over."))
        if self._open_prize:
            raise Refusal(phrase("The last spin is still waiting for its guess."))

    def _spin(self, segment: Segment, drawn: tuple[int, ...]) -> None:
        self._require_choice()
        self._draw.numbers = check_numbers(drawn)
        if segment.is_prize:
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

    def view(self, reveal: bool = False) -> WheelView:
        drawn = self._draw.numbers if reveal else None
        return WheelView(
            segments=self._wheel.segments,
            score=self.score,
            results=tuple(self._results),
            open_spin=OpenSpin(self._open_prize, drawn) if self._open_prize else None,
            stopped=self._stopped,
            over=self.over,
        )

    def objects(self, reveal: bool = False) -> list[ObjectView]:
        secrets = [hidden("numbers")] if self._open_prize and not reveal else []
        return [
            describe("game", self),
            describe("wheel", self._wheel),
            describe("draw", self._draw, *secrets),
        ]


@dataclass(frozen=True)
class WheelSetup(Setup[WheelGame]):
    game = "wheel"

    seats: tuple[Seat, ...] = (Seat(),)

    def start(self) -> WheelGame:
        return WheelGame(self.number)
