"""The players. The duel asks each of them for a card in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from felek.core.bilingual import Bilingual, TurkishName
from felek.core.chance import Chance
from felek.core.refusal import Refusal, whole_number
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.duel.pokemon import Pokemon, check_cards
from felek.duel.view import DuelView


class Player(Bilingual, ABC):
    """Someone who plays a duel, with a name, a score and a hand of cards.

    This class is abstract, so `Player()` is an error. It says that every player can choose a
    card, and leaves it to each subclass to say how, by overriding `choose_card()`.
    """

    _hand: tuple[Pokemon, ...] | list[Pokemon] = ()

    def __init__(self, id: int = 0, name: str = "Player", score: int = 0) -> None:
        self.id = id
        self.name = name
        self.score = score

    @property
    def id(self) -> int:
        """A whole number that tells this player from the other."""
        return self._id

    @id.setter
    def id(self, id: int) -> None:
        self._id = whole_number(id, "id")

    oyuncuID = TurkishName("id")

    @property
    def name(self) -> str:
        """What the player is called. A name is one short line of text."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = check_name(name)

    oyuncuAdi = TurkishName("name")

    @property
    def score(self) -> int:
        """The points that the player has won so far. They cannot be negative."""
        return self._score

    @score.setter
    def score(self, score: int) -> None:
        self._score = whole_number(score, "score")

    Skor = TurkishName("score")

    @property
    def hand(self) -> Sequence[Pokemon]:
        """The cards that the player holds, from left to right."""
        return self._hand

    @hand.setter
    def hand(self, cards: Iterable[Pokemon]) -> None:
        # A tuple, which nobody can change past this guard. Only a `PlayerProxy` lends a list.
        self._hand = type(self._hand)(check_cards(cards))

    kartListesi = TurkishName("hand")

    def show_score(self) -> int:
        """Give the score. The duel compares what this gives to find its winner."""
        return self.score

    SkorGoster = TurkishName("show_score")

    @abstractmethod
    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give one card of `self.hand`, or None if the player has not decided yet.

        `view` is what this player may see of the duel, and `chance` is the luck for this one
        choice. A subclass may call it `kartSec()`, and may leave out these two arguments.
        """

    kartSec = TurkishName("choose_card")
    KartSecim = TurkishName("choose_card")

    def check_playable(self, card: Pokemon) -> None:
        """Refuse a card that has been played already, or that this player does not hold."""
        if card.used:
            raise Refusal(phrase("{card} has already been played.").format(card=card.name))
        if card not in self._hand:
            reason = phrase("{card} is not in {name}'s hand.")
            raise Refusal(reason.format(card=card.name, name=self.name))

    def play(self, card: Pokemon) -> None:
        """Mark a card as used, and take it out of the hand."""
        self.check_playable(card)
        card.used = True
        place = self._hand.index(card)
        self._hand = (*self._hand[:place], *self._hand[place + 1 :])

    kart_oyna = TurkishName("play")

    def take(self, card: Pokemon) -> None:
        """Add a drawn card at the right of the hand."""
        self.hand = (*self._hand, card)

    kart_al = TurkishName("take")


Oyuncu = Player


class ComputerPlayer(Player):
    """A computer that plays a random card, whatever the other player does."""

    def __init__(self, id: int = 2, name: str = "Computer", score: int = 0) -> None:
        super().__init__(id, name, score)

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give any card of the hand. Each is as likely as the others."""
        return (chance or Chance()).choice(self._hand) if self._hand else None


BilgisayarOyuncusu = ComputerPlayer


class ThriftyPlayer(Player):
    """A computer that wins a round as cheaply as it can, and saves its strong cards."""

    def __init__(self, id: int = 2, name: str = "Computer", score: int = 0) -> None:
        super().__init__(id, name, score)

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give the weakest card that beats the one led. If none does, give the weakest of all."""
        led = view.led if view else None
        winners = [card for card in self.hand if led and card.show_damage() > led.damage]
        return min(winners or self.hand, key=lambda card: card.show_damage(), default=None)


TutumluOyuncu = ThriftyPlayer


class HumanPlayer(Player):
    """A person. The window calls `select()` when they pick a card, and that card is played."""

    def __init__(self, id: int = 1, name: str = "Player", score: int = 0) -> None:
        super().__init__(id, name, score)
        self._selected: Pokemon | None = None

    @property
    def selected(self) -> Pokemon | None:
        """The card that the person has picked. It is None again once that card is played."""
        return self._selected if self._selected in self.hand else None

    @selected.setter
    def selected(self, card: Pokemon | None) -> None:
        if card is not None:
            self.check_playable(card)
        self._selected = card

    secilenKart = TurkishName("selected")

    def select(self, place: int) -> None:
        """Pick the card in `place`, counted from 0 at the left."""
        if place not in range(len(self.hand)):
            raise Refusal(phrase("There is no card in place {place}.").format(place=place + 1))
        self.selected = self.hand[place]

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give the selected card, or None if there is none yet.

        This never waits for the person, or the window would freeze. The duel asks again later.
        """
        return self.selected


InsanOyuncusu = Kullanici = HumanPlayer
