"""What a player's choices cost it against the perfect opponent, and the mark that this gives."""

from fractions import Fraction
from heapq import heappush, heappushpop
from math import ceil
from typing import NamedTuple, Self

from felek.classroom.margins import margin_of_sum
from felek.classroom.refereeing.pairing import Pairing, PlayedGame
from felek.duel.analysis.review import Mistake, review
from felek.duel.round import HAND_SIZE, SEATS

# The mean cost of a random player's game: the perfect player's P(win) − P(loss) against it.
# `duel_odds` takes a second to work this out, so a test does that instead.
RANDOM_COST = Fraction(10_760_941, 32_659_200)

FULL_MARK = 100
_BLUNDERS_SHOWN = 3
# Enough for so many deals, though each is played from both seats and against three opponents.
_GAMES_KEPT = 6 * _BLUNDERS_SHOWN


class Mark(NamedTuple):
    """In 95 runs of 100, the mark over all possible games is within `margin` of `value`."""

    value: int
    margin: int


class Blunder(NamedTuple):
    """A costly choice of a pairing's first player."""

    mistake: Mistake
    pairing: Pairing
    game: int

    @classmethod
    def worst_in(cls, pairing: Pairing, game: int) -> Self:
        mistakes = review(pairing.record(game), pairing.side_in(0, game)).mistakes
        return cls(max(mistakes, key=lambda mistake: mistake.cost), pairing, game)

    @property
    def number(self) -> int:
        return self.pairing.number(self.game)

    @property
    def seat(self) -> int:
        return self.pairing.side_in(0, self.game)


class Costs:
    """Of one player, game by game. `open_cards` is the part that came once the pile was empty."""

    def __init__(self) -> None:
        self.open_cards = 0.0
        self._by_game: list[float] = []
        self._worst: list[tuple[float, int, int, Pairing]] = []

    @property
    def games(self) -> int:
        return len(self._by_game)

    def add(self, pairing: Pairing, index: int, game: PlayedGame, costs: list[float]) -> None:
        """`costs` has one for each of the player's turns."""
        self._by_game.append(sum(costs))
        if game.faulty or not any(costs):
            return
        self.open_cards += sum(costs[-HAND_SIZE:])
        push = heappushpop if len(self._worst) == _GAMES_KEPT else heappush
        push(self._worst, (max(costs), -self.games, index, pairing))

    def mark(self) -> Mark:
        scale = FULL_MARK / (float(RANDOM_COST) * self.games)
        starts = range(0, self.games, len(SEATS))
        margin = margin_of_sum([sum(self._by_game[at : at + len(SEATS)]) for at in starts])
        return Mark(
            max(0, round(FULL_MARK - scale * sum(self._by_game))),
            FULL_MARK if margin is None else min(ceil(scale * margin), FULL_MARK),
        )

    def blunders(self) -> list[Blunder]:
        """The costliest choices. One deal invites the same mistake again, so each is shown once."""
        by_deal: dict[int, Blunder] = {}
        for *_, game, pairing in sorted(self._worst, reverse=True):
            if len(by_deal) < _BLUNDERS_SHOWN and pairing.number(game) not in by_deal:
                by_deal[pairing.number(game)] = Blunder.worst_in(pairing, game)
        return list(by_deal.values())
