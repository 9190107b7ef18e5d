"""The last tournament's results on disk. They are plain data, and name no file to run."""

import os
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from felek.classroom.flags import Flag
from felek.classroom.pairing import ChoiceTally, Fault, Pairing
from felek.classroom.problem import Problem
from felek.classroom.results import Remarks, Results
from felek.classroom.submissions import Submission
from felek.classroom.terms import Terms
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.storage.database import history_path
from felek.storage.files import working_on, write_atomically

VERSION = 1


class _Player(Struct, omit_defaults=True):
    name: str
    kind: Kind
    out: bool = False
    flags: tuple[Flag, ...] = ()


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


class _Versioned(Struct):
    version: int


class _Tournament(_Versioned):
    terms: Terms
    players: list[_Player]
    pairs: list[_Pair]
    refused: dict[str, Problem]
    absent: dict[str, Problem]


def results_path() -> Path:
    return history_path().with_name("tournament.json")


def keep_results(results: Results) -> None:
    remarks = results.remarks
    players = [
        _Player(each.player.name, each.player.kind, each.out, (*remarks.flags[each.player],))
        for each in results.standings
    ]
    refused = {player.name: problem for player, problem in remarks.refused.items()}
    pairs = list(map(_kept_pair, results.pairings))
    kept = _Tournament(VERSION, results.terms, players, pairs, refused, dict(remarks.absent))
    with working_on(file := results_path()):
        file.parent.mkdir(parents=True, exist_ok=True)
        content = msgspec.json.encode(kept)
    write_atomically(file, content)


def _kept_pair(pairing: Pairing) -> _Pair:
    first, second = pairing.players
    faults = [
        _Fault(pairing.players.index(each.player), each.problem, each.game, each.count)
        for each in pairing.faults
    ]
    return _Pair((first.name, second.name), pairing.choices, faults, pairing.log)


def kept_results() -> Results | None:
    if not os.path.lexists(file := results_path()):
        return None
    with working_on(file):
        content = file.read_bytes()
        try:
            if msgspec.json.decode(content, type=_Versioned).version > VERSION:
                raise Refusal(phrase("These results come from a newer Felek."))
            return _results(msgspec.json.decode(content, type=_Tournament))
        except (msgspec.DecodeError, zlib.error, LookupError):
            raise Refusal(phrase("The last tournament's results are damaged.")) from None


def _results(kept: _Tournament) -> Results:
    players = {each.name: Submission(each.name, each.kind) for each in kept.players}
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
    )
    return Results(kept.terms, list(players.values()), pairings, remarks)
