"""Positions in which cards of exactly one damage force a win, whatever is drawn."""

import json
from dataclasses import replace
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

from felek.core.game import Onlooker
from felek.core.packaged import RESOURCES
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import CERTAIN, best_cards, card_value
from felek.duel.file_form import DuelFileForm
from felek.duel.game import DuelGame, Play
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView, Face


class Puzzle(NamedTuple):
    """`record` is a saved game, with the first player to move against the perfect one."""

    level: int
    record: dict[str, Any]


@cache
def puzzles() -> list[Puzzle]:
    """In order of difficulty, as `scripts/make_positions.py` has picked them."""
    file = RESOURCES / "positions" / "puzzles.json"
    return [Puzzle(**each) for each in json.loads(file.read_bytes())]


def check_puzzle_number(number: int) -> int:
    if not 1 <= number <= len(puzzles()):
        raise Refusal(phrase("The puzzles run from 1 to {last}.").format(last=len(puzzles())))
    return number


def puzzle_setup(number: int) -> DuelSetup:
    setup, moves = DuelFileForm().read(puzzles()[check_puzzle_number(number) - 1].record)
    assert isinstance(setup, DuelSetup)
    return replace(setup, number=number, given=moves)


def winning_cards(view: DuelView) -> list[Face]:
    """The cards with which the first player forces a win."""
    position = Position.of(view)
    return [card for card in view.hand_to_move if card_value(position, card.damage) == CERTAIN]


def refutation(record: Record[DuelGame], wrong: Play) -> Record[DuelGame]:
    """How the duel ends after `wrong` if both then play perfectly, and the pile is at its worst."""
    setup = record.setup
    assert isinstance(setup, DuelSetup)
    drawn = len(setup.deck) - len(record.replay().view(Onlooker.REVEAL).pile)
    lines = (
        _played_out(replace(setup, deck=setup.deck[:drawn] + pile), [*record.moves, wrong])
        for pile in permutations(setup.deck[drawn:])
    )
    return min(lines, key=lambda line: line[0])[1]


def _played_out(setup: DuelSetup, moves: list[Any]) -> tuple[int, Record[DuelGame]]:
    """The first player's final lead in points, and the whole record."""
    game = Record(setup, tuple(moves)).replay()
    while not game.over:
        view = game.view()
        best = best_cards(Position.of(view))
        card = next(card for card in view.hand_to_move if card.damage in best)
        moves.append(Play(view.require_turn(), card.name))
        game.apply(moves[-1])
    first, second = game.view().scores
    return first - second, Record(setup, tuple(moves))
