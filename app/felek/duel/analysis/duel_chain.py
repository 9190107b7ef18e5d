"""Every course that a duel between built-in players can take, as a chain."""

from collections import Counter
from functools import lru_cache

from felek.core.chain import Chain
from felek.core.game import Outcome
from felek.core.seat import Kind
from felek.duel.analysis.position import DECK_LIMIT, Position, deals
from felek.duel.analysis.prospects import sequels
from felek.duel.analysis.strategies import STRATEGIES
from felek.duel.round import SEATS, higher

# A position, seen from the player who won the toss, or at last the first player's outcome.
_State = tuple[int, Position] | str


@lru_cache(maxsize=4)
def duel_chain(first: Kind, second: Kind) -> Chain[str]:
    """Random players ignore what they see, so their chain serves the classic rules too."""
    orders = [(first, second), (second, first)]
    # Between equal players the toss changes nothing but who is called first.
    tosses = [orders.index(order) for order in orders]
    strategies = [tuple(STRATEGIES[kind] for kind in order) for order in orders]

    def following(state: _State) -> Counter[_State]:
        if isinstance(state, str):
            return Counter()
        toss, position = state
        if position.decided:
            winner = higher(position.margin, 0)
            return Counter(Outcome.of(seat, winner) for seat in SEATS if tosses[seat] == toss)
        return Counter([(toss, sequel) for sequel in sequels(position, strategies[toss])])

    starts = Counter[_State]((toss, deal) for deal in deals() for toss in tosses)
    return Chain(starts, following, lambda s: s if isinstance(s, str) else "", steps=2 * DECK_LIMIT)
