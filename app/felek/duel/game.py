"""The course of a duel."""

from collections.abc import Sequence
from dataclasses import dataclass

from felek.core.chance import Chance
from felek.core.game import Game, Move
from felek.core.inspection import ObjectView
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.deck import PokemonDeck
from felek.duel.inspection import describe_duel
from felek.duel.players import HumanPlayer, Player
from felek.duel.pokemon import Pokemon
from felek.duel.view import ROUNDS, DuelView, Face, RoundResult, higher

POINTS_PER_ROUND = 5
SEATS = (0, 1)


@dataclass(frozen=True)
class Round(Move):
    """The names of the first player's card and the second's."""

    cards: tuple[str, ...]


class DuelGame(Game[DuelView]):
    """Five rounds between any two `Player`s, dealt from the top of `deck`."""

    def __init__(self, number: int, players: Sequence[Player], deck: PokemonDeck) -> None:
        self._number = number
        self._players = tuple(players)
        self._pile = deck
        self._cards = {card.name: card for card in deck.cards}
        self._results: list[RoundResult] = []
        self._choices: list[Pokemon | None] = [None, None]
        for player in self._players:
            player.hand = deck.deal()

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @property
    def over(self) -> bool:
        return len(self._results) == ROUNDS

    @property
    def winner(self) -> int | None:
        """The seat that won; None in a drawn or unfinished duel."""
        return higher(*self._results[-1].scores) if self.over else None

    def _ask_players(self) -> None:
        for seat in SEATS:
            self._ask(seat)

    def _ask(self, seat: int) -> Pokemon | None:
        """A player is asked until they have chosen, and their choice then stands."""
        if self._choices[seat] is None:
            chance = Chance(self._number, f"pick {seat}", len(self._results))
            self._choices[seat] = self._players[seat].choose_card(self._view_for({seat}), chance)
        return self._choices[seat]

    def next_round(self) -> Round | None:
        """The cards that the players have chosen, or None while one is undecided."""
        self._require_unfinished()
        self._ask_players()
        first, second = self._choices
        return Round((first.name, second.name)) if first and second else None

    def apply(self, move: Move) -> None:
        if not isinstance(move, Round) or len(move.cards) != len(SEATS):
            raise Refusal(phrase("A round takes one card from each player."))
        self._require_unfinished()
        cards = [self._card_named(name) for name in move.cards]
        plays = list(zip(self._players, cards, strict=True))
        for player, card in plays:
            player.check_playable(card)

        places = tuple(player.hand.index(card) for player, card in plays)
        winner = higher(cards[0].show_damage(), cards[1].show_damage())
        if winner is not None:
            self._players[winner].score += POINTS_PER_ROUND
        for player, card in plays:
            player.play(card)
            if self._pile:
                player.take(self._pile.draw())
        scores = tuple(player.show_score() for player in self._players)
        self._results.append(RoundResult(tuple(map(Face.of, cards)), places, winner, scores))
        self._choices = [None, None]

    def _require_unfinished(self) -> None:
        if self.over:
            raise Refusal(phrase("The game is over."))

    def _card_named(self, name: str) -> Pokemon:
        if name not in self._cards:
            raise Refusal(phrase("{card} is not one of the ten cards.").format(card=name))
        return self._cards[name]

    def view(self, reveal: bool = False) -> DuelView:
        """A person sees their own hand. Someone who watches two computers sees both."""
        if not self.over:
            self._ask_players()
        people = {seat for seat in SEATS if isinstance(self._players[seat], HumanPlayer)}
        return self._view_for(people or set(SEATS), reveal)

    def _view_for(self, face_up: set[int], reveal: bool = False) -> DuelView:
        return DuelView(
            hands=tuple(
                _faces(player.hand, reveal or seat in face_up)
                for seat, player in enumerate(self._players)
            ),
            chosen=tuple(
                player.hand.index(card) if reveal and card else None
                for player, card in zip(self._players, self._choices, strict=True)
            ),
            pile=_faces(self._pile.cards, reveal),
            results=tuple(self._results),
        )

    def objects(self, reveal: bool = False) -> list[ObjectView]:
        return describe_duel(self.view(reveal), self._players, self._pile, self._cards)


def _faces(cards: tuple[Pokemon, ...], face_up: bool) -> tuple[Face | None, ...]:
    return tuple(map(Face.of, cards)) if face_up else (None,) * len(cards)
