"""The players. The duel asks each of them for a card in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from felek.core.chance import Chance
from felek.core.refusal import Refusal, whole_number
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.duel.pokemon import Pokemon, check_cards
from felek.duel.view import DuelView


class WrongChoice(Refusal):
    """A player's `choose_card()` gave `choice`, which is not a card of its hand."""

    def __init__(self, name: str, choice: object) -> None:
        super().__init__(name, choice)
        self.name, self.choice = name, choice

    def __str__(self) -> str:
        reason = phrase("{name}.choose_card() must give a card of the hand, not {value}")
        return reason.format(name=self.name, value=repr(self.choice))


class Player(ABC):
    """Someone with a hand and a score. Subclasses decide how to choose. Turkish: `Oyuncu`."""

    def __init__(self, id: int = 0, name: str = "Player", score: int = 0) -> None:
        self.id = id
        self.name = name
        self.score = score
        self._hand: tuple[Pokemon, ...] = ()

    @property
    def id(self) -> int:
        """Turkish: `oyuncuID`."""
        return self._id

    @id.setter
    def id(self, id: int) -> None:
        self._id = whole_number(id, "id")

    @property
    def name(self) -> str:
        """Turkish: `oyuncuAdi`."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = check_name(name)

    @property
    def score(self) -> int:
        """Turkish: `Skor`."""
        return self._score

    @score.setter
    def score(self, score: int) -> None:
        self._score = whole_number(score, "score")

    @property
    def hand(self) -> tuple[Pokemon, ...]:
        """Turkish: `kartListesi`."""
        return self._hand

    @hand.setter
    def hand(self, cards: Iterable[Pokemon]) -> None:
        self._hand = check_cards(cards)

    def show_score(self) -> int:
        """Turkish: `SkorGoster`."""
        return self.score

    @abstractmethod
    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Give a card of the hand, or None while undecided. Turkish: `kartSec`, `KartSecim`.

        The duel passes what this player may see, and the luck for this one choice.
        """

    def check_playable(self, card: Pokemon) -> None:
        if card.used:
            raise Refusal(phrase("{card} has already been played.").format(card=card.name))
        if card not in self._hand:
            reason = phrase("{card} is not in {name}'s hand.")
            raise Refusal(reason.format(card=card.name, name=self.name))

    def play(self, card: Pokemon) -> None:
        """Give up a card for good. The hand closes up to the left. Turkish: `kart_oyna`."""
        self.check_playable(card)
        card.used = True
        place = self._hand.index(card)
        self._hand = self._hand[:place] + self._hand[place + 1 :]

    def take(self, card: Pokemon) -> None:
        """Add a drawn card at the right of the hand. Turkish: `kart_al`."""
        self.hand = (*self._hand, card)


class ComputerPlayer(Player):
    """Picks at random. Turkish: `BilgisayarOyuncusu`."""

    def __init__(self, id: int = 2, name: str = "Computer", score: int = 0) -> None:
        super().__init__(id, name, score)

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """Any card of the hand, each as likely as the others. Turkish: `kartSec`."""
        return (chance or Chance()).choice(self._hand) if self._hand else None


class ThriftyPlayer(Player):
    """Never spends more than a round takes. Turkish: `TutumluOyuncu`."""

    def __init__(self, id: int = 2, name: str = "Computer", score: int = 0) -> None:
        super().__init__(id, name, score)

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """The weakest card that beats the one led, or else the weakest. Turkish: `kartSec`."""
        led = view.led if view else None
        winners = [card for card in self.hand if led and card.show_damage() > led.damage]
        return min(winners or self.hand, key=lambda card: card.show_damage(), default=None)


class HumanPlayer(Player):
    """Plays what the person selects. Turkish: `InsanOyuncusu`, `Kullanici`."""

    def __init__(self, id: int = 1, name: str = "Player", score: int = 0) -> None:
        super().__init__(id, name, score)
        self._selected: Pokemon | None = None

    @property
    def selected(self) -> Pokemon | None:
        """The card that the person has picked, while they hold it. Turkish: `secilenKart`."""
        return self._selected if self._selected in self.hand else None

    @selected.setter
    def selected(self, card: Pokemon | None) -> None:
        if card is not None:
            self.check_playable(card)
        self._selected = card

    def select(self, place: int) -> None:
        """Pick the card in `place`, counted from 0 at the left."""
        if place not in range(len(self.hand)):
            raise Refusal(phrase("There is no card in place {place}.").format(place=place + 1))
        self.selected = self.hand[place]

    def choose_card(
        self, view: DuelView | None = None, chance: Chance | None = None
    ) -> Pokemon | None:
        """The selected card, or None while waiting: it never blocks. Turkish: `kartSec`."""
        return self.selected
