"""The course of a duel under the classic rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from felek.core.chance import Chance
from felek.core.game import Game, Move, Onlooker, Outcome, Standing, Viewer
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.deck import PokemonDeck
from felek.duel.players import HumanPlayer, Player
from felek.duel.pokemon import Pokemon
from felek.duel.round import HAND_SIZE, SEATS, higher, other, players_draw, points, rounds_left
from felek.duel.shown import number_shown
from felek.duel.view import DuelView, Face, RoundResult, UsedFace, WrongChoice, card_meant

_FACE_DOWN = (None,)


@dataclass(frozen=True)
class Play(Move):
    """The player in `seat` lays the card of this name. The second card decides the round."""

    seat: int
    card: str


class DuelGame(Game[DuelView]):
    """A duel between any two players, under the classic rules.

    Each player is dealt three cards from the top of `deck`. In a round both lay a card, and the
    higher damage scores. The `number` decides all the luck, so it gives the same game every time.

    To play a duel out, ask for each move and then make it:

        while not game.over:
            game.apply(game.next_move())
    """

    def __init__(self, number: int, players: Sequence[Player], deck: PokemonDeck) -> None:
        self._number = number
        self._players = _check_players(players)
        self._people = [seat for seat in SEATS if isinstance(self._players[seat], HumanPlayer)]
        self._pile = deck
        # Every choice needs a view, so each face is drawn up once.
        self._faces = {card: Face.of(card) for card in deck.cards}
        self._deck = frozenset(self._faces.values())
        self._cards = {face.name: card for card, face in self._faces.items()}
        if len(self._cards) < max(len(deck), HAND_SIZE * len(SEATS)):
            raise Refusal(phrase("A deck needs six cards or more, each with a name of its own."))
        for player in self._players:
            player.hand = deck.deal()
        self._rounds = rounds_left(HAND_SIZE, len(deck))
        self._laid: dict[int, Pokemon] = {}
        self._results: tuple[RoundResult, ...] = ()
        self._scores()  # A `show_score()` that gives no number is refused now, not in mid-round.

    @property
    def players(self) -> tuple[Player, ...]:
        """The two players. A player's place here, 0 or 1, is called their seat."""
        return self._players

    @property
    def pile(self) -> PokemonDeck:
        """The cards that have not been dealt or drawn yet."""
        return self._pile

    def card_named(self, name: str) -> Pokemon:
        """The card of this name, whether it is in a hand, in the pile or already played."""
        if name not in self._cards:
            raise Refusal(phrase("{card} is not in the deck.").format(card=name))
        return self._cards[name]

    @property
    def over(self) -> bool:
        """Whether the last round has been played."""
        return len(self._results) == self._rounds

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that have not laid a card in this round. A computer goes before a person."""
        order = SEATS[::-1] if self._people == [0] else SEATS
        return () if self.over else tuple([seat for seat in order if seat not in self._laid])

    def standings(self) -> tuple[Standing, ...]:
        """Give each player's score and, once the duel is over, whether they won."""
        scores = self._scores()
        winner = higher(*scores)
        outcomes = [Outcome.of(seat, winner) if self.over else None for seat in SEATS]
        return tuple(map(Standing, scores, outcomes))

    def waits_for_user(self) -> bool:
        """Tell whether the window should wait for a press before the next move.

        It waits for a person. Two computers wait before the card that decides a round, so that
        the round can be watched.
        """
        if self.over:
            return True
        return self.to_move[0] in self._people if self._people else bool(self._laid)

    def next_move(self) -> Play | None:
        """Ask the player whose turn it is for a card. Nothing changes until `apply()`.

        Every kind of player is asked in the same way. A person who has not picked yet gives None.
        """
        self._require_unfinished()
        seat = self.to_move[0]
        chance = luck_of_choice(self._number, seat, len(self._results))
        player = self._players[seat]
        choice = player.choose_card(self.view(seat), chance)
        if choice is None:
            return None
        if (card := card_meant(choice, player.hand)) is None:
            raise WrongChoice(player.name, choice)
        return Play(seat, card.name)

    def apply(self, move: Move) -> None:
        """Lay a card, and decide the round if both are down. A wrong move is refused."""
        self._require_unfinished()
        if not isinstance(move, Play):
            raise Refusal(
                f"a move must be a Play, not {move!r}. next_move() gives None while a player "
                "has not chosen, as a HumanPlayer has not until select() is called"
            )
        if move.seat not in self.to_move:
            raise Refusal(phrase("It is not this player's turn."))
        card = self.card_named(move.card)
        self._players[move.seat].check_playable(card)
        self._laid[move.seat] = card
        if other(move.seat) in self._laid:
            self._decide_round(self._laid.pop(0), self._laid.pop(1))

    def _decide_round(self, *cards: Pokemon) -> None:
        """Score the two cards, take them out of the hands, and let the players draw."""
        gains = points(*[card.show_damage() for card in cards])
        drawing = players_draw(len(self._pile))
        places = []
        for player, card, gain in zip(self._players, cards, gains, strict=True):
            places.append(player.hand.index(card))
            player.play(card)
            player.score += gain
            if drawing:
                player.take(self._pile.draw())
        faces = tuple([UsedFace._make(self._faces[card]) for card in cards])
        result = RoundResult(faces, tuple(places), higher(*gains), self._scores())
        self._results += (result,)

    def _scores(self) -> tuple[int, ...]:
        return tuple(
            [number_shown(each.show_score(), each, "show_score") for each in self._players]
        )

    def _require_unfinished(self) -> None:
        if self.over:
            raise Refusal(phrase("The game is over."))

    def view(self, viewer: Viewer = Onlooker.SPECTATOR) -> DuelView:
        """Give a picture of the duel, without the cards that `viewer` may not see."""
        revealed, face_up = viewer is Onlooker.REVEAL, self._face_up_for(viewer)
        hands, chosen = [], []
        for seat, player in enumerate(self._players):
            hand, card = player.hand, self._laid.get(seat)
            hands.append(self._faces_of(hand) if seat in face_up else _FACE_DOWN * len(hand))
            chosen.append(hand.index(card) if card and (revealed or viewer == seat) else None)
        pile = self._faces_of(self._pile.cards) if revealed else _FACE_DOWN * len(self._pile)
        return DuelView(
            tuple(hands),
            tuple(chosen),
            pile,
            self._results,
            self._deck,
            self._rounds,
            *self._lead(),
        )

    def _face_up_for(self, viewer: Viewer) -> Collection[int]:
        """A player sees their own hand. Someone who watches two computers sees both."""
        if isinstance(viewer, int):
            return (viewer,)
        return SEATS if viewer is Onlooker.REVEAL or not self._people else ()

    def _lead(self) -> tuple[int | None, Face | None]:
        """Who leads, and with which card. Under the classic rules nobody does."""
        return None, None

    def _faces_of(self, cards: Sequence[Pokemon]) -> tuple[Face, ...]:
        return tuple([self._faces[card] for card in cards])


def _check_players(players: Sequence[Player]) -> tuple[Player, ...]:
    players = tuple(players)
    are_players = all(isinstance(player, Player) for player in players)
    if len(players) != len(SEATS) or not are_players or players[0] is players[1]:
        raise Refusal(f"players must be two different Player objects, not {players!r}")
    return players


def luck_of_choice(number: int, seat: int, rounds_played: int) -> Chance:
    """Each choice has luck of its own, so taking a move back does not roll it again."""
    return Chance(number, f"pick {seat}", rounds_played)
