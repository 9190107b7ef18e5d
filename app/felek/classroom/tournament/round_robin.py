"""A round robin, in an order that needs only a few processes at a time."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import comb

from felek.classroom import limits
from felek.classroom.flags import Flag, copies_among
from felek.classroom.progress import Progress
from felek.classroom.refereeing.pairing import Pairing
from felek.classroom.refereeing.referee import Pair, Patience, Referee
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import Field, Submission
from felek.classroom.tournament.entrants import best_classes, only_bases
from felek.classroom.tournament.results import Remarks, Results

# So many players stay running while the others come by, a few at a time, to play them all.
_STAYING = 10
_PASSING = 5


def hold_tournament(field: Field, terms: Terms, progress: Progress) -> Results:
    submissions = field.players
    terms.rules.check(submission.kind for submission in submissions)
    with Referee(terms.deals(), Patience(strikes=limits.STRIKES), progress) as referee:
        refused = referee.admit(*submissions[:_STAYING])
        for passing in _in_groups(submissions[_STAYING:]):
            refused |= referee.admit(*passing)
            referee.dismiss(*passing)
        classes = {each: referee.classes_of(each) for each in submissions}
        picked = best_classes(classes, progress)
        for player, class_name in picked.items():
            refused.pop(player, None)
            refused |= referee.admit(player, class_name=class_name)
            referee.dismiss(player)
        players = [submission for submission in submissions if submission not in refused]
        progress.expect(comb(len(players), 2) * terms.games)
        pairings = _round_robin(referee, players)
    copies = copies_among(players)
    flags = {
        player: [Flag.SOLVER] * referee.used_solver(player) + [Flag.COPY] * (player in copies)
        for player in players
    }
    out = set(filter(referee.is_out, players))
    helpers = only_bases(classes)
    refused = {player: problem for player, problem in refused.items() if player not in helpers}
    return Results(terms, players, pairings, Remarks(out, refused, field.absent, flags, picked))


def _round_robin(referee: Referee, players: list[Submission]) -> list[Pairing]:
    pairings: list[Pairing] = []
    while players:
        staying, players = players[:_STAYING], players[_STAYING:]
        pairings += referee.play(_in_rounds(staying, combinations(staying, 2)))
        for passing in _in_groups(players):
            pairings += referee.play(_in_rounds(staying + passing, product(staying, passing)))
            referee.dismiss(*passing)
        referee.dismiss(*staying)
    return pairings


def _in_groups(players: Sequence[Submission]) -> list[list[Submission]]:
    return [list(players[start : start + _PASSING]) for start in range(0, len(players), _PASSING)]


def _in_rounds(players: list[Submission], pairs: Iterable[Pair]) -> list[Pair]:
    """Pairs whose places have the same sum share no player, so they can play at once."""
    return sorted(pairs, key=lambda pair: sum(map(players.index, pair)) % len(players))
