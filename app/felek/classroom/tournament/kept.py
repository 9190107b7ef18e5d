"""The last tournament's results on disk."""

from pathlib import Path

from msgspec import Struct

from felek.classroom.flags import Flag
from felek.classroom.keeping import Kept, keep, restore
from felek.classroom.problem import Problem
from felek.classroom.refereeing.pairing import ChoiceTally, Fault, Pairing
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import Submission
from felek.classroom.tournament.results import Remarks, Results
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.storage.database import history_path


class _Player(Struct, omit_defaults=True):
    name: str
    kind: Kind
    out: bool = False
    flags: tuple[Flag, ...] = ()
    sent_by: str = ""
    class_name: str = ""


class _Fault(Struct):
    """`side` is the player's place in its pair."""

    side: int
    problem: Problem
    game: int
    count: int


class _Pair(Struct):
    players: tuple[str, str]
    choices: tuple[ChoiceTally, ChoiceTally]
    faults: list[_Fault]
    log: bytes


class _Tournament(Kept):
    terms: Terms
    players: list[_Player]
    pairs: list[_Pair]
    refused: dict[str, Problem]
    absent: dict[str, Problem]


def results_path() -> Path:
    return history_path().with_name("tournament.json")


def keep_results(results: Results) -> str:
    remarks = results.remarks
    players = [
        _Player(
            each.name,
            each.kind,
            each in remarks.out,
            (*remarks.flags[each],),
            each.sent_by,
            remarks.classes.get(each, ""),
        )
        for each in (standing.player for standing in results.standings)
    ]
    refused = {player.name: problem for player, problem in remarks.refused.items()}
    pairs = list(map(_kept_pair, results.pairings))
    kept = _Tournament(results.terms, players, pairs, refused, dict(remarks.absent))
    return keep(results_path(), kept)


def _kept_pair(pairing: Pairing) -> _Pair:
    first, second = pairing.players
    faults = [
        _Fault(pairing.players.index(each.player), each.problem, each.game, each.count)
        for each in pairing.faults
    ]
    return _Pair((first.name, second.name), pairing.choices, faults, pairing.log)


def kept_results() -> Results | None:
    damaged = phrase("The last tournament's results are damaged.")
    return restore(results_path(), [_Tournament], _results, damaged)


def _results(kept: _Tournament) -> Results:
    players = {
        each.name: Submission(each.name, each.kind, sent_by=each.sent_by) for each in kept.players
    }
    deals, pairings = kept.terms.deals(), []
    for pair in kept.pairs:
        first, second = (players[name] for name in pair.players)
        pairing = Pairing((first, second), deals, choices=pair.choices, log=pair.log)
        pairing.faults = [
            Fault(pairing.players[each.side], each.problem, pairing, each.game, each.count)
            for each in pair.faults
        ]
        pairings.append(pairing)
    remarks = Remarks(
        out={players[each.name] for each in kept.players if each.out},
        refused={Submission(name): problem for name, problem in kept.refused.items()},
        absent=kept.absent,
        flags={players[each.name]: each.flags for each in kept.players},
        classes={players[each.name]: each.class_name for each in kept.players if each.class_name},
    )
    return Results(kept.terms, list(players.values()), pairings, remarks)
