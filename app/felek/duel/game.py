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

_FACE_DOWN = (None,)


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
        # Every choice needs a view, so each face is drawn up once.
        self._faces = {card: Face.of(card) for card in deck.cards}
        self._cards = {face.name: card for card, face in self._faces.items()}
        self._results: tuple[RoundResult, ...] = ()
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

    def _ask_players(self) -> Sequence[Pokemon | None]:
        return self._ask(0), self._ask(1)

    def _ask(self, seat: int) -> Pokemon | None:
        """A player is asked until they have chosen, and their choice then stands."""
        card = self._choices[seat]
        if card is None:
            chance = Chance(self._number, f"pick {seat}", len(self._results))
            card = self._players[seat].choose_card(self._view_for((seat,)), chance)
            if card is not None and not isinstance(card, Pokemon):
                raise Refusal(f"choose_card() must give a card of the hand, not {card!r}")
            self._choices[seat] = card
        return card

    def next_round(self) -> Round | None:
        """The cards that the players have chosen, or None while one is undecided."""
        self._require_unfinished()
        first, second = self._ask_players()
        return Round((first.name, second.name)) if first and second else None

    def apply(self, move: Move) -> None:
        if not isinstance(move, Round) or len(move.cards) != len(SEATS):
            raise Refusal(phrase("A round takes one card from each player."))
        self._require_unfinished()
        first, second = self._players
        first_card, second_card = self._card_named(move.cards[0]), self._card_named(move.cards[1])
        first.check_playable(first_card)
        second.check_playable(second_card)

        winner = higher(first_card.show_damage(), second_card.show_damage())
        if winner is not None:
            self._players[winner].score += POINTS_PER_ROUND
        faces = self._faces[first_card], self._faces[second_card]
        places = first.hand.index(first_card), second.hand.index(second_card)
        scores = first.show_score(), second.show_score()
        self._results += (RoundResult(faces, places, winner, scores),)
        self._choices = [None, None]
        first.play(first_card)
        second.play(second_card)
        for player in self._players:
            if self._pile.cards:
                player.take(self._pile.draw())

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
        if reveal:
            return self._revealed_view()
        people = [seat for seat in SEATS if isinstance(self._players[seat], HumanPlayer)]
        return self._view_for(people or SEATS)

    def _view_for(self, face_up: Sequence[int]) -> DuelView:
        """The table with the hands of these seats face up, and all else hidden."""
        first, second = self._players[0].hand, self._players[1].hand
        hands = (
            self._faces_of(first) if 0 in face_up else _FACE_DOWN * len(first),
            self._faces_of(second) if 1 in face_up else _FACE_DOWN * len(second),
        )
        return DuelView(hands, (None, None), _FACE_DOWN * len(self._pile.cards), self._results)

    def _revealed_view(self) -> DuelView:
        chosen = tuple(
            player.hand.index(card) if card else None
            for player, card in zip(self._players, self._choices, strict=True)
        )
        return self._view_for(SEATS)._replace(chosen=chosen, pile=self._faces_of(self._pile.cards))

    def _faces_of(self, cards: tuple[Pokemon, ...]) -> tuple[Face, ...]:
        return tuple([self._faces[card] for card in cards])

    def objects(self, reveal: bool = False) -> list[ObjectView]:
        return describe_duel(self.view(reveal), self._players, self._pile, self._cards)
