"""A view as plain values. Pickling one would take longer than most players think."""

import marshal
from functools import cache, lru_cache
from typing import Any

from felek.classroom import limits
from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.record import Record
from felek.duel.game import DuelGame, Play
from felek.duel.species import SPECIES
from felek.duel.view import DuelView, Face, RoundResult, UsedFace

_FACES: dict[str | None, Any] = {face.name: face for face in (Face.of(cls()) for cls in SPECIES)}
_USED = {name: UsedFace(*face) for name, face in _FACES.items()}
_FACES[None] = None

Packed = tuple[Any, ...]


def question(number: int, seat: int, view: DuelView) -> bytes:
    """The request for a card: all that a player's process is ever told of a game.

    The pile follows from the game's number, so the player gets only luck that is drawn from it.
    """
    return marshal.dumps(("choose", _luck(number), seat, _pack(view)))


@lru_cache(maxsize=limits.GAMES)
def _luck(number: int) -> int:
    return Chance(number, "player file").choice(GAME_NUMBERS)


def questions_so_far(record: Record[DuelGame], seat: int) -> list[bytes]:
    """One for each turn of the seat so far, and then the one that is due."""
    game, views = record.setup.start(), []
    for move in record.moves:
        if isinstance(move, Play) and move.seat == seat:
            views.append(game.view(seat))
        game.apply(move)
    return [question(record.setup.number, seat, view) for view in (*views, game.view(seat))]


def _pack(view: DuelView) -> Packed:
    """A card is its name. A face-down card is None in the view, and so here."""
    return (
        [tuple([face and face.name for face in cards]) for cards in (*view.hands, view.pile)],
        view.chosen,
        [(r.cards[0].name, r.cards[1].name, r.places, r.winner, r.scores) for r in view.results],
        _names(view.deck),
        view.rounds,
        view.leader,
        view.led and view.led.name,
    )


def unpack(packed: Packed) -> DuelView:
    cards, chosen, results, deck, rounds, leader, led = packed
    first, second, pile = map(_faces, cards)
    played = tuple(map(_result, results))
    return DuelView((first, second), chosen, pile, played, _deck(deck), rounds, leader, _FACES[led])


# Hands and rounds come up again and again, so each is unpacked only once.


@cache
def _faces(names: tuple[str | None, ...]) -> tuple[Face | None, ...]:
    return tuple(_FACES[name] for name in names)


@cache
def _result(packed: Packed) -> RoundResult:
    first, second, *rest = packed
    return RoundResult((_USED[first], _USED[second]), *rest)


@cache
def _names(deck: frozenset[Face]) -> str:
    """Sorted, since the order of a set can betray the order of the shuffle."""
    return "\n".join(sorted(face.name for face in deck))


@cache
def _deck(names: str) -> frozenset[Face]:
    return frozenset(_FACES[name] for name in names.split("\n"))
