"""How the people of this computer have done against each other."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from felek.core.game import Outcome
from felek.core.seat import in_present_language
from felek.core.text import alphabetical
from felek.storage.statistics import games_together


class LeagueRow(NamedTuple):
    name: str
    played: int
    won: int
    drawn: int
    lost: int

    @property
    def merit(self) -> tuple[int, int, int]:
        """Most wins lead. Between equals, more draws and then fewer losses."""
        return self.won, self.drawn, -self.lost


def league(connection: Connection, mode: str = "") -> list[LeagueRow]:
    """Of one mode, or of all, with the leader first."""
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    for standings in games_together(connection, mode):
        for name, _, outcome in standings:
            outcomes[name][outcome] += 1
    return sorted(_rows(outcomes), key=lambda row: row.merit, reverse=True)


def head_to_head(connection: Connection, player: str, mode: str = "") -> list[LeagueRow]:
    """The player's results against each rival. In a game of several, the higher score wins."""
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    for standings in games_together(connection, mode):
        scores = {name: score for name, score, _ in standings}
        if (own := scores.pop(player, None)) is not None:
            for rival, score in scores.items():
                winner = None if own == score else 0 if own > score else 1
                outcomes[rival][Outcome.of(0, winner)] += 1
    return _rows(outcomes)


def wins_together(connection: Connection, mode: str, names: Sequence[str]) -> list[int]:
    """How many games each has won when just these people played. A shared win counts for each."""
    players, wins = list(map(in_present_language, names)), Counter[str]()
    for standings in games_together(connection, mode):
        if {name for name, *_ in standings} == set(players):
            wins.update(name for name, _, outcome in standings if outcome == Outcome.WIN)
    return [wins[name] for name in players]


def _rows(outcomes: Mapping[str, Counter[str]]) -> list[LeagueRow]:
    return [
        LeagueRow(name, each.total(), each[Outcome.WIN], each[Outcome.DRAW], each[Outcome.LOSS])
        for name, each in sorted(outcomes.items(), key=lambda item: alphabetical(item[0]))
    ]
