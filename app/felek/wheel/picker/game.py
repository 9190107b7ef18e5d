"""The course of a picker: a wheel with no score, on which each spin names a label."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from felek.core.chance import Chance
from felek.core.game import Game, Move, Onlooker, Outcome, Standing, Viewer
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.rules import WheelRules
from felek.wheel.wheel import Wheel


@dataclass(frozen=True)
class Pick(Move):
    """A spin. Here a place always counts from 0, and in the whole wheel."""

    place: int


@dataclass(frozen=True)
class PutBack(Move):
    """Every segment returns to the wheel, and the list of picks begins anew."""


class PickerView(NamedTuple):
    """`picks` are the places that came up, and `left` those that still can."""

    rules: WheelRules
    picks: tuple[int, ...]
    left: tuple[int, ...]

    @property
    def over(self) -> bool:
        return not self.left

    @property
    def labels(self) -> list[str]:
        return [self.rules.segments[place].label for place in self.picks]

    @property
    def on_wheel(self) -> list[int]:
        """What came up last stays under the pointer until the next spin."""
        return sorted({*self.left, *self.picks[-1:]})


def what_is_left(view: PickerView) -> str:
    if view.over:
        return phrase("Everyone has come up.")
    words = phrase("{left} of {all} still to come")
    return words.format(left=len(view.left), all=len(view.rules.segments))


def picks_of(labels: Iterable[str], rules: WheelRules) -> tuple[Pick, ...]:
    """The spins that bring up these labels, leaving out those that the wheel does not have."""
    left, picks = dict(enumerate(rules.segments)), []
    for label in labels:
        if places := [place for place, segment in left.items() if segment.label == label]:
            picks.append(Pick(places[0]))
            del left[places[0]]
    return tuple(picks)


class PickerGame(Game[PickerView]):
    """It goes on for ever, unless the rules remove what comes up. Then it ends with the last."""

    def __init__(self, number: int, rules: WheelRules) -> None:
        self._number = number
        self._rules = rules
        self._picks: list[int] = []
        self._left = list(range(len(rules.segments)))
        self._spins = 0

    @property
    def wheel(self) -> Wheel:
        """The segments that can still come up, or the whole wheel once the game is over."""
        segments = self._rules.segments
        return Wheel([segments[place] for place in self._left] or segments)

    @property
    def to_move(self) -> tuple[int, ...]:
        return (0,) if self._left else ()

    def standings(self) -> tuple[Standing, ...]:
        return (Standing(len(self._picks), Outcome.FINISHED if self.over else None, earned=False),)

    def next_spin(self) -> Pick:
        """Turn the wheel. The game changes only once the spin is applied."""
        self._require_play()
        wheel = self.wheel
        segment = wheel.spin(Chance(self._number, "segment", self._spins))
        return Pick(self._left[wheel.segments.index(segment)])

    def apply(self, move: Move) -> None:
        self._require_play()
        match move:
            case Pick(place) if place in self._left:
                self._picks.append(place)
                self._spins += 1
                if self._rules.remove:
                    self._left.remove(place)
            case Pick(place) if place in self._picks:
                reason = phrase("{label} has come up before, and has left the wheel.")
                raise Refusal(reason.format(label=self._rules.segments[place].label))
            case PutBack():
                self._picks, self._left = [], list(range(len(self._rules.segments)))
            case _:
                raise Refusal(f"{move!r} is not a move at this picker")

    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> PickerView:
        return PickerView(self._rules, tuple(self._picks), tuple(self._left))

    def _require_play(self) -> None:
        if self.over:
            raise Refusal(phrase("The game is over."))
