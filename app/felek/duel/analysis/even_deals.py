"""The deals of a tactical match, in which neither side starts far ahead."""

import json
from fractions import Fraction
from functools import cache

from felek.core.packaged import RESOURCES
from felek.duel.analysis.position import Position, check_size
from felek.duel.analysis.solver import CERTAIN, value

WIDEST_EDGE = Fraction(1, 4)


def is_even(deal: Position) -> bool:
    """The leader holds the first hand. For the ten cards the answer has been worked out."""
    cards, known = sorted(deal.first_hand + deal.second_hand + deal.pile), _worked_out()
    if cards == known["cards"]:
        return key_of(deal) in known["even"]
    check_size(len(cards))
    return solve(deal)


def solve(deal: Position) -> bool:
    return abs(Fraction(value(deal), CERTAIN)) <= WIDEST_EDGE


def key_of(deal: Position) -> str:
    return " ".join(map(str, deal.first_hand + deal.second_hand))


@cache
def _worked_out() -> dict[str, list[object]]:
    """By `scripts/make_positions.py`. Solving deals until one is even would take half a second."""
    file = RESOURCES / "positions" / "even_deals.json"
    return dict(json.loads(file.read_bytes()))
