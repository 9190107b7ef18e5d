"""Following one game. All pairs get the same deals, so most turns come up often."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from felek.classroom.process.wire import question
from felek.core.seat import Kind, Seat
from felek.duel.analysis.position import DECK_LIMIT, Position
from felek.duel.analysis.solver import CERTAIN, card_value
from felek.duel.game import DuelGame, Play
from felek.duel.round import HAND_SIZE, higher
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView

# About 40 MB.
_MOST_TURNS = 160_000


Costs = tuple[float, ...]

_NOTHING_AT_STAKE: Costs = (0,) * HAND_SIZE


class Turn(NamedTuple):
    """A file is sent the `question`. A built-in player has none, and its `choice` is known.

    `costs` has what each card of the hand is worse than the best one.
    """

    seat: int
    costs: Costs
    question: bytes
    choice: int = 0


class End(NamedTuple):
    winner: int | None


KnownTurns = dict[str, Turn | End]


class TurnFinder:
    """`places` has a digit for each card that was laid: its place in the hand.

    The duel itself is only brought up to date for a turn that is not `known`.
    """

    def __init__(self, deal: DuelSetup, kinds: tuple[Kind, ...], known: KnownTurns) -> None:
        self.places = ""
        self._deal, self._kinds, self._known = deal, kinds, known
        self._duel = f"{deal.number} {kinds[0]} {kinds[1]} "
        self._game: DuelGame | None = None
        self._applied = 0

    def turn(self) -> Turn | End:
        key = self._duel + self.places
        if (turn := self._known.get(key)) is None:
            turn = self._work_out(self._caught_up())
            if len(self._known) < _MOST_TURNS:
                self._known[key] = turn
        return turn

    def _caught_up(self) -> DuelGame:
        if self._game is None:
            self._game = replace(self._deal, seats=tuple(map(Seat, self._kinds))).start()
        for place in self.places[self._applied :]:
            lay(self._game, int(place))
        self._applied = len(self.places)
        return self._game

    def _work_out(self, game: DuelGame) -> Turn | End:
        if game.over:
            return _shared(End(higher(*[player.show_score() for player in game.players])))
        hand = game.players[seat := game.to_move[0]].hand
        if self._kinds[seat] is Kind.CUSTOM:
            view = game.view(seat)
            return Turn(seat, _costs(view), question(self._deal.number, seat, view))
        if len(hand) == 1:
            return _shared(Turn(seat, _NOTHING_AT_STAKE, b""))
        move = game.next_move()
        assert move
        place = [card.name for card in hand].index(move.card)
        return _shared(Turn(seat, _costs(game.view(seat)), b"", place))


@cache
def _shared(turn: Turn | End) -> Turn | End:
    """Turns without a question are much alike, so one object stands for all that are equal."""
    return turn


def _costs(view: DuelView) -> Costs:
    # Under the classic rules no hand is to move, and no card is better than another.
    if not (hand := view.hand_to_move) or len(view.deck) > DECK_LIMIT:
        return _NOTHING_AT_STAKE
    position = Position.of(view)
    values = _card_values(position)
    return _costs_of(tuple([values[position.hand.index(card.damage)] for card in hand]))


@lru_cache(maxsize=20_000)
def _card_values(position: Position) -> tuple[int, ...]:
    """For the seat that is to move, in the order of `position.hand`."""
    sign = -1 if position.to_move else 1
    return tuple([sign * card_value(position, card) for card in position.hand])


@cache
def _costs_of(values: tuple[int, ...]) -> Costs:
    """Few hands differ in their values, so the known turns share these."""
    best = max(values)
    return tuple((best - value) / CERTAIN for value in values)


def lay(game: DuelGame, place: int) -> Play:
    """Play the card in this place for the seat whose turn it is."""
    seat = game.to_move[0]
    game.apply(move := Play(seat, game.players[seat].hand[place].name))
    return move
