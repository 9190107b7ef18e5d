"""A round robin, in an order that needs only a few processes at a time."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from math import comb
from threading import Event

from felek.classroom.entrants import Entrant
from felek.classroom.pairing import Pairing
from felek.classroom.referee import Pair, Referee, Terms
from felek.classroom.results import Results

# So many players stay running while the others come by, a few at a time, to play them all.
_HOSTS = 10
_VISITORS = 5

Progress = Callable[[int, int], object]


def hold_tournament(
    entrants: Sequence[Entrant],
    terms: Terms,
    progress: Progress = lambda played, games: None,
    cancelled: Event | None = None,
) -> Results:
    """`progress` is told how many games are settled, and of how many."""
    terms.rules.check(entrant.kind for entrant in entrants)
    with Referee(terms, cancelled) as referee:
        refused = referee.admit(*entrants[:_HOSTS])
        for visitors in _in_groups(entrants[_HOSTS:]):
            refused |= referee.admit(*visitors)
            referee.dismiss(*visitors)
        players = [entrant for entrant in entrants if entrant not in refused]
        pairings = _round_robin(referee, players, terms.games, progress)
    return Results(terms, players, pairings, set(filter(referee.is_out, players)), refused)


def _round_robin(
    referee: Referee, players: list[Entrant], games: int, progress: Progress
) -> list[Pairing]:
    pairings: list[Pairing] = []
    total, done = comb(len(players), 2) * games, 0

    def settled(more: int) -> None:
        nonlocal done
        progress(done := done + more, total)

    while players:
        hosts, players = players[:_HOSTS], players[_HOSTS:]
        pairings += referee.play(_in_rounds(hosts, combinations(hosts, 2)), settled)
        for visitors in _in_groups(players):
            pairings += referee.play(
                _in_rounds(hosts + visitors, product(hosts, visitors)), settled
            )
            referee.dismiss(*visitors)
        referee.dismiss(*hosts)
    return pairings


def _in_groups(players: Sequence[Entrant]) -> list[list[Entrant]]:
    return [list(players[start : start + _VISITORS]) for start in range(0, len(players), _VISITORS)]


def _in_rounds(players: list[Entrant], pairs: Iterable[Pair]) -> list[Pair]:
    """Pairs whose places have the same sum share no player, so they can play at once."""
    return sorted(pairs, key=lambda pair: sum(map(players.index, pair)) % len(players))
