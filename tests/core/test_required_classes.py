"""The class design on which students are marked."""

from inspect import isdatadescriptor

import pytest

from felek.core.refusal import Refusal
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame, Play
from felek.duel.players import ComputerPlayer, HumanPlayer, Player, ThriftyPlayer
from felek.duel.pokemon import Pokemon, PokemonType
from felek.duel.proxy import PlayerProxy
from felek.duel.species import SPECIES, Pikachu, Zubat
from felek.wheel.number_draw import NumberDraw
from felek.wheel.wheel import Wheel
from tests.games import CUT, play_round

CARDS = {
    "Pikachu": (40, "Electric"),
    "Bulbasaur": (50, "Grass"),
    "Charmander": (60, "Fire"),
    "Squirtle": (30, "Water"),
    "Zubat": (50, "Air"),
    "Psyduck": (20, "Water"),
    "Snorlax": (30, "Normal"),
    "Butterfree": (10, "Air"),
    "Jigglypuff": (70, "Sound"),
    "Meowth": (40, "Normal"),
}
CONCRETE = [Pokemon, *SPECIES, ComputerPlayer, HumanPlayer, PokemonDeck, Wheel, NumberDraw]


class Leftmost(Player):
    def choose_card(self, view=None, chance=None):
        return self.hand[0]


def test_the_ten_cards_have_their_damage_and_type():
    cards = PokemonDeck().cards
    assert {card.name: (card.show_damage(), card.type.value) for card in cards} == CARDS
    assert len({card.id for card in cards}) == 10


@pytest.mark.parametrize("species", SPECIES)
def test_each_card_is_a_written_out_subclass(species, monkeypatch):
    assert species.__bases__ == (Pokemon,)
    assert species().name == species.__name__
    assert "show_damage" in vars(species)
    passed_up = []
    with monkeypatch.context() as patch:
        patch.setattr(Pokemon, "__init__", lambda _, name, type, id: passed_up.append(name))
        assert (species().damage, passed_up) == (CARDS[species.__name__][0], [species.__name__])
    card = species(id=99, damage=5, used=True)
    assert (card.id, card.show_damage(), card.used) == (99, 5, True)


@pytest.mark.parametrize("cls", CONCRETE)
def test_every_attribute_is_private_behind_a_getter_and_a_setter(cls):
    instance = cls()
    assert vars(instance)
    for attribute in vars(instance):
        assert attribute.startswith("_")
        name = attribute.removeprefix("_")
        assert isdatadescriptor(getattr(cls, name))
        setattr(instance, name, getattr(instance, name))


@pytest.mark.parametrize("type", ["Elektrik", "ELEKTRİK", "Electric", PokemonType.ELECTRIC])
def test_a_card_takes_its_name_and_its_type_in_either_language(type):
    card = Pokemon("Pikachu", type)
    assert (card.name, card.type) == ("Pikachu", PokemonType.ELECTRIC)


@pytest.mark.parametrize("cls", SPECIES)
def test_a_card_shows_the_damage_that_it_has(cls):
    card = cls()
    card.damage = 90
    assert card.show_damage() == 90


def test_a_plain_pokemon_holds_no_damage():
    card = Pokemon()
    assert not hasattr(card, "damage")
    assert not hasattr(card, "hasarPuani")
    assert card.show_damage() == 0


def test_without_its_override_a_card_loses_a_round_that_it_wins(monkeypatch):
    def scores():
        game = DuelGame(1, [HumanPlayer(), ComputerPlayer()], PokemonDeck())
        play_round(game, "Pikachu", "Psyduck")
        return game.view().scores

    assert scores() == (5, 0)
    monkeypatch.delattr(Pikachu, "show_damage")
    assert scores() == (0, 5)


@pytest.mark.parametrize(
    ("cls", "id"),
    [(HumanPlayer, 1), (ComputerPlayer, 2), (ThriftyPlayer, 2), (PlayerProxy, 2), (Leftmost, 0)],
)
def test_a_player_made_with_no_arguments_has_no_points_and_no_cards(cls, id):
    assert (cls().id, cls().score, cls().hand) == (id, 0, ())


def test_the_cards_are_numbered_in_order_and_start_unused():
    cards = [Pokemon(), *PokemonDeck().cards]
    assert [(card.id, card.used) for card in cards] == [(id, False) for id in range(11)]


def test_a_deck_deals_from_none_to_all_of_its_cards():
    deck = PokemonDeck()
    for count in (-1, 11):
        with pytest.raises(Refusal, match="that many"):
            deck.deal(count)
    assert [len(deck.deal(count)) for count in (0, 10)] == [0, 10]


def test_a_person_is_told_which_place_is_empty():
    with pytest.raises(Refusal, match=r"no card in place 3\."):
        HumanPlayer().select(2)


def test_the_classes_take_parameters():
    card = Pokemon(name="Mew", type="Air")
    assert (card.name, card.type.value) == ("Mew", "Air")
    for cls in (HumanPlayer, ComputerPlayer):
        player = cls(7, "Ada", 10)
        assert (player.id, player.name, player.show_score()) == (7, "Ada", 10)
    assert PokemonDeck([card]).draw() is card
    assert Wheel([CUT]).spin() is CUT
    assert NumberDraw([1, 2, 3, 4]).enter_guess([4, 3, 9, 10]) == 2


@pytest.mark.parametrize(
    ("cls", "name", "value"),
    [
        (Pikachu, "id", -1),
        (Pikachu, "name", " "),
        (Pikachu, "type", "Steel"),
        (Pikachu, "damage", "40"),
        (Pikachu, "used", 1),
        (HumanPlayer, "id", None),
        (HumanPlayer, "name", "x" * 41),
        (HumanPlayer, "name", "two\nlines"),
        (HumanPlayer, "score", -5),
        (HumanPlayer, "hand", ["Pikachu"]),
        (HumanPlayer, "selected", Zubat()),
        (PokemonDeck, "cards", [Zubat()] * 2),
        (Wheel, "segments", []),
        (NumberDraw, "numbers", [7, 7, 7, 7]),
        (NumberDraw, "size", 10),
        (NumberDraw, "highest", 4),
    ],
)
def test_a_setter_refuses_a_wrong_value_and_keeps_the_old_one(cls, name, value):
    instance = cls()
    before = getattr(instance, name)
    with pytest.raises(ValueError, match=r"\w"):
        setattr(instance, name, value)
    assert getattr(instance, name) == before


def test_player_is_abstract_and_both_kinds_override_choose_card():
    assert Player.__abstractmethods__ == {"choose_card"}
    with pytest.raises(TypeError):
        Player()
    for cls in (HumanPlayer, ComputerPlayer):
        assert cls.__bases__ == (Player,)
        assert "choose_card" in vars(cls)


def test_a_person_chooses_nothing_until_they_select():
    person, computer, deck = HumanPlayer(), ComputerPlayer(), PokemonDeck()
    person.hand, computer.hand = deck.deal(), deck.deal()
    assert computer.choose_card() in computer.hand
    assert person.choose_card() is None
    person.select(1)
    assert person.choose_card() is person.hand[1]
    person.play(person.hand[1])
    assert person.choose_card() is None


def test_a_duel_plays_the_very_players_that_it_is_given():
    class Mine(ComputerPlayer):
        pass

    class Friend(HumanPlayer):
        pass

    friend, mine = Friend(name="Ada"), Mine(name="Can")
    game = DuelGame(1, [friend, mine], PokemonDeck())
    assert game.players == (friend, mine)
    while not game.over:
        game.apply(game.next_move())
        assert game.waits_for_user()
        assert game.next_move() is None
        friend.select(0)
        game.apply(game.next_move())
    assert (friend.name, mine.name) == ("Ada", "Can")
    assert (friend.score, mine.score) == game.view().scores != (0, 0)


@pytest.mark.parametrize("choice", [0, "Pikachu", Pikachu()])
def test_a_duel_refuses_a_choice_that_is_not_a_card_of_the_hand(choice):
    class Careless(ComputerPlayer):
        def choose_card(self, view=None, chance=None):
            return choice

    game = DuelGame(1, [Careless(name="Can"), ComputerPlayer()], PokemonDeck())
    with pytest.raises(Refusal, match=r"^Can.choose_card\(\) must give a card of the hand"):
        game.next_move()


def test_a_round_compares_show_damage_and_used_stops_a_play():
    class Giant(Pikachu):
        def show_damage(self):
            return 999

    deck = PokemonDeck([Giant(), *PokemonDeck().cards[1:]])
    game = DuelGame(1, [HumanPlayer(), ComputerPlayer()], deck)
    game.players[0].hand[1].used = True
    with pytest.raises(Refusal, match="Bulbasaur has already been played"):
        game.apply(Play(0, "Bulbasaur"))
    play_round(game, "Pikachu", "Zubat")
    assert game.view().scores == (5, 0)
