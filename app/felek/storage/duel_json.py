"""A duel in a saved file."""

from collections.abc import Iterable
from typing import Any

from felek.core.game import Move
from felek.core.record import Record
from felek.core.text import phrase
from felek.duel.game import SEATS, DuelGame, Round
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup, Rules
from felek.duel.view import FACES
from felek.storage.fields import Fields, OneOf, as_list, at
from felek.storage.setup_json import COMMON_KEYS, read_number, read_seats, write_seats

_as_card = OneOf(face.name for face in FACES)
_as_rules = OneOf(Rules)
_as_seat = OneOf(SEATS)


def write(setup: DuelSetup, moves: Iterable[Move]) -> dict[str, Any]:
    return {
        "rules": setup.rules.value,
        **({"first": setup.first} if setup.rules is Rules.TACTICAL else {}),
        "players": write_seats(setup),
        "deck": list(setup.deck),
        "rounds": [list(move.cards) for move in moves if isinstance(move, Round)],
    }


def read(fields: Fields) -> Record[DuelGame]:
    fields.allow_only(*COMMON_KEYS, "rules", "first", "deck", "rounds")
    setup = _read_setup(fields)
    game = setup.start()
    moves: list[Move] = []
    for number, entry in enumerate(fields.entries("rounds"), start=1):
        with at(phrase("round {number}").format(number=number)):
            moves.append(Round(_as_cards(entry)))
            game.apply(moves[-1])
    return Record(setup, tuple(moves))


def _read_setup(fields: Fields) -> DuelSetup:
    rules = fields.optional("rules", _as_rules, Rules.CLASSIC)
    first = fields.optional("first", _as_seat, 0)
    return DuelSetup(
        number=read_number(fields),
        seats=read_seats(fields, AGAINST_COMPUTER),
        deck=fields.required("deck", _as_cards),
        rules=rules,
        first=first if rules is Rules.TACTICAL else 0,
    )


def _as_cards(value: object) -> tuple[str, ...]:
    return tuple(map(_as_card, as_list(value)))
