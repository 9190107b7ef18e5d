"""In the lab, whatever someone's own class does to itself or its cards changes no game."""

import pytest

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.session import Session
from felek.duel.deck import PokemonDeck
from felek.duel.game import Play
from felek.duel.players import Player
from felek.duel.roster import seat_for
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.duel.species import Jigglypuff
from felek.lab import DuelExperiment
from felek.storage.record_json import from_json, to_json


class Leftmost(Player):
    def choose_card(self, view=None, chance=None):
        return self.hand[0]


def doing(mischief):
    class Student(Player):
        def choose_card(self, view=None, chance=None):
            card = self.hand[0]
            assert (card.show_damage() <= 70, card.used, self.score % 5) == (True, False, 0)
            mischief(self)
            return card

    return Student


class SkipsSuper(Leftmost):
    def __init__(self):
        pass


class ShowsAnotherScore(Leftmost):
    def show_score(self):
        return 999


class RemembersItsCards(Player):
    def choose_card(self, view=None, chance=None):
        self.seen = list(dict.fromkeys([*getattr(self, "seen", ()), *self.hand]))
        return next(card for card in self.seen if not card.used)


class KeepsItsOwnHand(Leftmost):
    cards = ()

    @property
    def kartListesi(self):
        return self.cards

    @kartListesi.setter
    def kartListesi(self, cards):
        self.cards = cards


def outcomes(cls):
    return list(DuelExperiment(Rules.TACTICAL, (cls, Kind.RANDOM)).play(range(1, 41)))


@pytest.mark.parametrize(
    "cls",
    [
        doing(lambda self: setattr(self, "score", self.score + 51)),
        doing(lambda self: [setattr(card, "damage", 99) for card in self.hand]),
        doing(lambda self: self.play(self.hand[0])),
        doing(lambda self: setattr(self, "hand", [Jigglypuff()])),
        doing(lambda self: self.hand.sort(key=lambda card: card.damage)),
        doing(lambda self: self.kartListesi.pop()),
        doing(lambda self: self.hand[:].reverse()),
        doing(lambda self: {self.hand, self.hand[:1] + self.hand[2:], () + self.hand + ()}),  # noqa: RUF005
        SkipsSuper,
        ShowsAnotherScore,
        RemembersItsCards,
        KeepsItsOwnHand,
    ],
)
def test_mischief_changes_no_game(cls):
    assert outcomes(cls) == outcomes(Leftmost)


@pytest.mark.parametrize("choice", [lambda: None, lambda: 0, Jigglypuff, lambda: 1 / 0])
def test_a_wrong_choice_is_refused_with_the_name_of_the_class(choice):
    class Careless(Player):
        def choose_card(self, view=None, chance=None):
            return choice()

    with pytest.raises(Refusal, match=r"^Careless"):
        outcomes(Careless)


def test_the_duel_of_an_own_class_is_saved_and_replayed_without_its_code():
    seats = seat_for(Leftmost), seat_for(Kind.RANDOM)
    session = Session(Record(DuelSetup.shuffled(5, seats, Rules.TACTICAL)))
    while not session.game.over:
        seat = session.game.to_move[0]
        assert (session.game.next_move() is None) == (seat == 0)
        session.play(Play(seat, session.game.players[seat].hand[0].name))
    ending, saved = session.game.view(), to_json(session.record)
    assert saved["players"][0] == {"name": "Leftmost", "kind": "custom"}
    opened = from_json(saved)
    assert (opened.replay().view(), opened.setup.playable) == (ending, False)


def test_any_other_player_s_hand_cannot_be_changed_past_its_setter():
    player, cards = Leftmost(), list(PokemonDeck().cards[:3])
    player.hand = cards
    assert player.hand == tuple(cards)
