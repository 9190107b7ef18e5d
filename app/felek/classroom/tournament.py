"""A round robin, in an order that needs only a few processes at a time."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from math import comb
from threading import Event

from felek.classroom.pairing import Pairing
from felek.classroom.referee import Pair, Referee, Terms
from felek.classroom.results import Results
from felek.classroom.submissions import Submission

# So many players stay running while the others come by, a few at a time, to play them all.
_STAYING = 10
_PASSING = 5

Progress = Callable[[int, int], object]


def hold_tournament(
    submissions: Sequence[Submission],
    terms: Terms,
    progress: Progress = lambda played, games: None,
    cancelled: Event | None = None,
) -> Results:
    """`progress` is told how many games are settled, and of how many."""
    terms.rules.check(submission.kind for submission in submissions)
    with Referee(terms, cancelled) as referee:
        refused = referee.admit(*submissions[:_STAYING])
        for passing in _in_groups(submissions[_STAYING:]):
            refused |= referee.admit(*passing)
            referee.dismiss(*passing)
        players = [submission for submission in submissions if submission not in refused]
        pairings = _round_robin(referee, players, terms.games, progress)
    return Results(terms, players, pairings, set(filter(referee.is_out, players)), refused)


def _round_robin(
    referee: Referee, players: list[Submission], games: int, progress: Progress
) -> list[Pairing]:
    pairings: list[Pairing] = []
    total, done = comb(len(players), 2) * games, 0

    def settled(more: int) -> None:
        nonlocal done
        progress(done := done + more, total)

    while players:
        staying, players = players[:_STAYING], players[_STAYING:]
        pairings += referee.play(_in_rounds(staying, combinations(staying, 2)), settled)
        for passing in _in_groups(players):
            pairings += referee.play(
                _in_rounds(staying + passing, product(staying, passing)), settled
            )
            referee.dismiss(*passing)
        referee.dismiss(*staying)
    return pairings


def _in_groups(players: Sequence[Submission]) -> list[list[Submission]]:
    return [list(players[start : start + _PASSING]) for start in range(0, len(players), _PASSING)]


def _in_rounds(players: list[Submission], pairs: Iterable[Pair]) -> list[Pair]:
    """Pairs whose places have the same sum share no player, so they can play at once."""
    return sorted(pairs, key=lambda pair: sum(map(players.index, pair)) % len(players))
