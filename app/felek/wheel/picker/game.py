"""The course of a picker: a wheel with no score, on which each spin names a label."""

from datetime import date

from felek.core.chance import Chance
from felek.core.game import Game, Move, Onlooker, Outcome, Standing, Viewer
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.picker.moves import MarkAbsent, MarkPresent, Pick, PutBack
from felek.wheel.picker.view import PickerView, what_is_left
from felek.wheel.rules import WheelRules
from felek.wheel.wheel import Wheel


class PickerGame(Game[PickerView]):
    """It goes on for ever, unless the rules remove what comes up. Then it ends with the last.

    It has no clock: the moves say what day it is.
    """

    def __init__(self, number: int, rules: WheelRules) -> None:
        self._number = number
        self._rules = rules
        self._picks: list[int] = []
        self._spins = 0
        self._day: date | None = None
        self._absent: set[int] = set()
        self._last_pick: int | None = None

    @property
    def wheel(self) -> Wheel:
        """The segments that can come up next, or the whole wheel if none can."""
        segments = self._rules.segments
        return Wheel([segments[place] for place in self.view().left] or segments)

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self._rules.remove and len(self._picks) == len(self._rules.segments) else (0,)

    def standings(self) -> tuple[Standing, ...]:
        return (Standing(len(self._picks), Outcome.FINISHED if self.over else None, earned=False),)

    def next_spin(self, day: date | None = None) -> Pick:
        """Turn the wheel. The game changes only once the spin is applied."""
        self._require_play()
        view = self.view().on(day)
        if not (left := view.left):
            raise Refusal(what_is_left(view))
        wheel = Wheel(self._rules.segments[place] for place in left)
        segment = wheel.spin(Chance(self._number, "segment", self._spins))
        return Pick(left[wheel.segments.index(segment)], day)

    def apply(self, move: Move) -> None:
        places = range(len(self._rules.segments))
        match move:
            case Pick(place, day) if place in places:
                self._pick(place, day or self._day)
            case MarkAbsent(place, day) if place in places:
                self._mark_absent(place, day)
            case MarkPresent(place) if place in places:
                self._absent.discard(place)
            case PutBack():
                self._picks, self._last_pick = [], None
            case _:
                raise Refusal(f"{move!r} is not a move at this picker")

    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> PickerView:
        absent = frozenset(self._absent)
        return PickerView(self._rules, tuple(self._picks), self._day, absent, self._last_pick)

    def _pick(self, place: int, day: date | None) -> None:
        self._require_play()
        label = self._rules.segments[place].label
        if self._rules.remove and place in self._picks:
            reason = phrase("{label} has come up before, and has left the wheel.")
            raise Refusal(reason.format(label=label))
        if day == self._day and place in self._absent:
            raise Refusal(phrase("{label} is absent, and so is off the wheel.").format(label=label))
        self._go_to(day)
        self._picks.append(place)
        self._last_pick = place
        self._spins += 1

    def _mark_absent(self, place: int, day: date) -> None:
        """Whoever has just come up gets their turn back. Any earlier turn was really taken."""
        self._go_to(day)
        self._absent.add(place)
        if place == self._last_pick:
            self._picks.pop()
            self._last_pick = None

    def _go_to(self, day: date | None) -> None:
        if day != self._day:
            self._day, self._absent, self._last_pick = day, set(), None

    def _require_play(self) -> None:
        if self.over:
            raise Refusal(phrase("The game is over."))
