"""The course of a wheel game."""

from copy import copy

from felek.core.chance import Chance
from felek.core.game import Game, Move, Onlooker, Outcome, Standing, Viewer
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Segment
from felek.wheel.view import OpenSpin, SpinResult, WheelView
from felek.wheel.wheel import Wheel


class WheelGame(Game[WheelView]):
    """A game at the wheel, for one player or several.

    The players take turns to spin, and on a prize they guess the drawn numbers. The game is over
    when each of them has stopped or has no points left. It asks its `Wheel` for the segment and
    its `NumberDraw` for the hits, and keeps the scores itself.
    """

    def __init__(
        self, number: int, wheel: Wheel, draw: NumberDraw, start: int, players: int = 1
    ) -> None:
        self._number = number
        self._wheel = wheel
        self._draw = draw
        self._rules = WheelRules(wheel.segments, start, draw.highest, draw.size)
        self._scores = [start] * players
        self._stopped = [False] * players
        self._turn = 0
        self._just_stopped: int | None = None
        self._results: list[SpinResult] = []
        self._open_prize: Segment | None = None

    @property
    def wheel(self) -> Wheel:
        """The wheel that the players spin."""
        return self._wheel

    @property
    def draw(self) -> NumberDraw:
        """The numbers of the last spin, which a guess is checked against."""
        return self._draw

    @property
    def score(self) -> int:
        """The score of the player whose turn it is, or who moved last."""
        return self._scores[self._turn]

    @property
    def to_move(self) -> tuple[int, ...]:
        return (self._turn,) if self._plays_on(self._turn) else ()

    def _plays_on(self, seat: int) -> bool:
        return self._scores[seat] > 0 and not self._stopped[seat]

    def _pass_the_turn(self) -> None:
        players = len(self._scores)
        following = ((self._turn + step) % players for step in range(1, players + 1))
        self._turn = next(filter(self._plays_on, following), self._turn)

    def standings(self) -> tuple[Standing, ...]:
        if len(self._scores) == 1:
            ending = Outcome.STOPPED if self.score else Outcome.BANKRUPT
            return (Standing(self.score, ending if self.over else None, bool(self._results)),)
        winners = self.view().winners
        return tuple(
            Standing(
                score, (Outcome.WIN if seat in winners else Outcome.LOSS) if self.over else None
            )
            for seat, score in enumerate(self._scores)
        )

    def next_spin(self) -> Spin:
        """Turn the wheel and draw the numbers. The game changes only once the spin is applied."""
        self._require_choice()
        index, draw = len(self._results), copy(self._draw)
        return Spin(
            self._wheel.spin(Chance(self._number, "segment", index)),
            # A subclass may only store its numbers, and give nothing back.
            draw.generate(Chance(self._number, "draw", index)) or draw.numbers,
        )

    def closing_move(self) -> Stop | None:
        """The last of several players has won once they are ahead, so their points are taken."""
        if len(self._scores) == 1 or self._open_prize or self.over:
            return None
        rivals = (seat for seat in range(len(self._scores)) if seat != self._turn)
        beaten = (self._scores[seat] < self.score and not self._plays_on(seat) for seat in rivals)
        return Stop() if all(beaten) else None

    def apply(self, move: Move) -> None:
        match move:
            case Spin(segment, drawn) if segment in self._wheel.segments:
                self._spin(segment, drawn)
            case Guess(numbers):
                self._guess(numbers)
            case Stop():
                self._require_choice()
                # After the closing stop, the view still tells of the move that decided the game.
                if not self.closing_move():
                    self._just_stopped = self._turn
                self._stopped[self._turn] = True
                self._pass_the_turn()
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
        self._just_stopped = None
        if segment.hits_needed:
            self._open_prize = segment
        else:
            self._settle(segment, segment.score_after(self.score))

    def _guess(self, numbers: tuple[int, ...]) -> None:
        if self._open_prize is None:
            raise Refusal(phrase("Only a prize segment takes a guess."))
        prize, hits = self._open_prize, self._draw.enter_guess(numbers)
        self._settle(prize, prize.score_after(self.score, hits), numbers, hits)

    def _settle(
        self, segment: Segment, score: int, guess: tuple[int, ...] = (), hits: int = 0
    ) -> None:
        """End the turn, with `score` as the player's new score."""
        guess, drawn = tuple(sorted(guess)), self._draw.numbers
        self._results.append(
            SpinResult(segment, drawn, guess, hits, score - self.score, score, self._turn)
        )
        self._scores[self._turn], self._open_prize = score, None
        self._pass_the_turn()

    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> WheelView:
        drawn = self._draw.numbers if viewer is Onlooker.REVEAL else None
        return WheelView(
            rules=self._rules,
            scores=tuple(self._scores),
            turn=self._turn,
            results=tuple(self._results),
            open_spin=OpenSpin(self._open_prize, drawn) if self._open_prize else None,
            stopped=tuple(self._stopped),
            over=self.over,
            just_stopped=self._just_stopped,
        )
