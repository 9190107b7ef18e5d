"""The rules of a wheel game, as one value."""

from collections.abc import Iterable
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.segments import Bankrupt, Cut, Pass, Plain, Prize, Segment


class WheelRules(NamedTuple):
    """A player begins with `start` points. Each spin draws `draw` numbers from 1 to `numbers`."""

    # A numbered game picks by place, so this order stays. A segment of your own goes at the end.
    segments: tuple[Segment, ...] = (
        Prize(50, hits=1),
        Pass(),
        Prize(100, hits=2),
        Cut(25),
        Prize(250, hits=3),
        Bankrupt(),
    )
    start: int = 250
    numbers: int = 10
    draw: int = 4
    name: str = ""
    # Whether a segment leaves a picker once it has come up.
    remove: bool = False
    # Which list this is, and the versions that it was edited from. See `picker/identity.py`.
    id: str = ""
    earlier: tuple[str, ...] = ()

    @property
    def is_picker(self) -> bool:
        """A picker has no score, no guess and no stop. Each spin just names a label."""
        return all(isinstance(segment, Plain) for segment in self.segments)

    def with_segments(self, segments: Iterable[Segment]) -> "WheelRules":
        """A picker that begins to score no longer removes its segments."""
        rules = self._replace(segments=tuple(segments))
        return rules._replace(remove=rules.remove and rules.is_picker)

    @property
    def takes_guesses(self) -> bool:
        return any(segment.hits_needed for segment in self.segments)


CLASSIC = WheelRules()
# A student may add a second segment of a kind. The keyword stays with the first.
CLASSIC_BY_KEYWORD = {
    segment.keyword: next(first for first in CLASSIC.segments if first.keyword == segment.keyword)
    for segment in CLASSIC.segments
}
DIE = WheelRules(tuple(Plain(label=str(spots)) for spots in range(1, 7)))
MOST_PLAYERS = 6


def check_player_count(count: int) -> int:
    if not 1 <= count <= MOST_PLAYERS:
        raise Refusal(
            phrase("The wheel is for one to six players, not {count}.").format(count=count)
        )
    return count


def check_players(count: int, rules: WheelRules) -> None:
    if check_player_count(count) > 1 and rules.is_picker:
        raise Refusal(phrase("A picker keeps no score, so it has no players or teams."))


def wheel_name(rules: WheelRules) -> str:
    if rules.name:
        return rules.name
    if rules.is_picker:
        return phrase("Picker")
    return phrase("Classic wheel") if rules == CLASSIC else phrase("Own wheel")
