"""Following one game of a tournament. All pairs get the same deals, so most turns come up often."""

from functools import cache
from typing import NamedTuple

from felek.classroom.wire import question
from felek.duel.analysis.position import DECK_LIMIT, Position
from felek.duel.analysis.solver import best_cards
from felek.duel.game import DuelGame, Play
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView

_best_cards = cache(best_cards)

# About 40 MB.
_MOST_TURNS = 100_000


class Turn(NamedTuple):
    """`best` has the places of the best cards, if the choice matters."""

    seat: int
    question: bytes
    best: tuple[int, ...]


class End(NamedTuple):
    winner: int | None


KnownTurns = dict[tuple[int, str], Turn | End]


class TurnFinder:
    """`places` has a digit for each card that was laid: its place in the hand.

    The duel itself is only brought up to date for a turn that is not `known`.
    """

    def __init__(self, setup: DuelSetup, known: KnownTurns) -> None:
        self.places = ""
        self._setup, self._known = setup, known
        self._game: DuelGame | None = None
        self._applied = 0

    def turn(self) -> Turn | End:
        key = self._setup.number, self.places
        if (turn := self._known.get(key)) is None:
            turn = self._work_out(self._caught_up())
            if len(self._known) < _MOST_TURNS:
                self._known[key] = turn
        return turn

    def built_in_choice(self) -> int:
        move = (game := self._caught_up()).next_move()
        assert move
        return [card.name for card in game.players[move.seat].hand].index(move.card)

    def _caught_up(self) -> DuelGame:
        self._game = self._game or self._setup.start()
        for place in self.places[self._applied :]:
            lay(self._game, int(place))
        self._applied = len(self.places)
        return self._game

    def _work_out(self, game: DuelGame) -> Turn | End:
        if game.over:
            return End(game.view().winner)
        view = game.view(seat := game.to_move[0])
        return Turn(seat, question(self._setup.number, seat, view), _best_places(view))


def _best_places(view: DuelView) -> tuple[int, ...]:
    # Under the classic rules no hand is to move, and no card is better than another.
    if len(hand := view.hand_to_move) < 2 or len(view.deck) > DECK_LIMIT:
        return ()
    damages = _best_cards(Position.of(view))
    best = tuple(place for place, card in enumerate(hand) if card.damage in damages)
    return best if len(best) < len(hand) else ()


def lay(game: DuelGame, place: int) -> Play:
    """Play the card in this place for the seat whose turn it is."""
    seat = game.to_move[0]
    game.apply(move := Play(seat, game.players[seat].hand[place].name))
    return move
