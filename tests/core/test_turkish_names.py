"""The Turkish names are real: they can be called, read, set and overridden."""

import pytest

from felek.core.inspection import describe
from felek.core.refusal import Refusal
from felek.core.text import use_language
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.inspection import describe_duel
from felek.duel.players import (
    BilgisayarOyuncusu,
    ComputerPlayer,
    HumanPlayer,
    InsanOyuncusu,
    Kullanici,
    Oyuncu,
    Player,
)
from felek.duel.pokemon import Pokemon, PokemonType
from felek.duel.species import SPECIES, Pikachu, Zubat
from felek.wheel.game import WheelGame
from felek.wheel.inspection import describe_wheel
from felek.wheel.moves import Guess, Spin
from felek.wheel.number_draw import NumberDraw
from felek.wheel.wheel import Wheel
from tests.games import CUT, TWO_FIFTY, play_round


def duel(first=None, deck=None):
    return DuelGame(1, [first or ComputerPlayer(), ComputerPlayer()], deck or PokemonDeck())


def wheel_game(wheel=None, draw=None):
    return WheelGame(1, wheel or Wheel(), draw or NumberDraw(), start=100)


@pytest.fixture
def turkish():
    use_language("tr")
    yield
    use_language("en")


def test_the_classes_have_their_turkish_names():
    assert (Oyuncu, BilgisayarOyuncusu) == (Player, ComputerPlayer)
    assert InsanOyuncusu is Kullanici is HumanPlayer


@pytest.mark.parametrize(
    ("cls", "name", "english", "value"),
    [
        (Pokemon, "pokemonID", "id", 7),
        (Pokemon, "pokemonAdi", "name", "Mew"),
        (Pokemon, "pokemonTip", "type", PokemonType.FIRE),
        *((species, "hasarPuani", "damage", 95) for species in SPECIES),
        (Pikachu, "kartKullanildiMi", "used", True),
        (HumanPlayer, "oyuncuID", "id", 7),
        (HumanPlayer, "oyuncuAdi", "name", "Ada"),
        (HumanPlayer, "Skor", "score", 15),
        (ComputerPlayer, "kartListesi", "hand", (Zubat(),)),
        (NumberDraw, "sayilar", "numbers", (1, 2, 3, 4)),
    ],
)
def test_an_attribute_is_read_set_and_guarded_under_both_names(cls, name, english, value):
    for written, read in ((name, english), (english, name)):
        instance = cls()
        setattr(instance, written, value)
        assert getattr(instance, read) == value
        with pytest.raises((Refusal, TypeError)):
            setattr(instance, written, -1)


@pytest.mark.parametrize("cls", [Pikachu, HumanPlayer, PokemonDeck, Wheel, NumberDraw])
def test_every_turkish_name_stands_for_something(cls):
    instance = cls()
    for name, english in cls.turkish_names().items():
        assert getattr(instance, name) == getattr(instance, english)


def test_the_methods_can_be_called():
    player = BilgisayarOyuncusu(score=10)
    player.kartListesi = [card := Zubat()]
    assert (player.SkorGoster(), player.kartSec(), card.hasarPuaniGoster()) == (10, card, 50)
    assert Wheel([CUT]).cark_cevir() is CUT
    draw = NumberDraw()
    assert draw.tahmin_gir(draw.sayi_uret()) == 4


class WithoutArguments(Oyuncu):
    def kartSec(self):
        return super().kartSec() or self.kartListesi[2]


class WithArguments(Oyuncu):
    def kartSec(self, view, chance):
        return self.kartListesi[len(view.hands[0]) - 1]


class OtherSpelling(BilgisayarOyuncusu):
    def KartSecim(self):
        return self.kartListesi[2]


class Rightmost:
    def kartSec(self):
        return self.kartListesi[2]


class Mixed(Rightmost, BilgisayarOyuncusu):
    pass


class Grandchild(WithoutArguments):
    def choose_card(self, view=None, chance=None):
        return super().choose_card(view, chance)


class WritesBoth(Oyuncu):
    def kartSec(self):
        return 2

    def choose_card(self, view=None, chance=None):
        return self.hand[self.kartSec()]


@pytest.mark.parametrize(
    "cls", [WithoutArguments, WithArguments, OtherSpelling, Mixed, Grandchild, WritesBoth]
)
def test_the_duel_reaches_a_turkish_choice(cls):
    assert duel(cls()).next_move().card == "Charmander"


def test_a_player_with_neither_name_stays_abstract():
    class Idle(Oyuncu):
        pass

    with pytest.raises(TypeError, match="choose_card"):
        Idle()


def test_overriding_the_damage_changes_the_round_and_super_reaches_the_parent():
    class Giant(Pikachu):
        def hasarPuaniGoster(self):
            return 2 * super().hasarPuaniGoster()

    game = duel(deck=PokemonDeck([Giant(), *PokemonDeck().cards[1:]]))
    play_round(game, "Pikachu", "Zubat")
    assert (game.view().results[0].cards[0].damage, game.view().scores) == (80, (5, 0))


def test_overriding_the_score_changes_the_standings():
    class Boaster(BilgisayarOyuncusu):
        def SkorGoster(self):
            return super().SkorGoster() + 100

    game = duel(Boaster())
    play_round(game, "Charmander", "Zubat")
    assert game.view().scores == (105, 0)
    assert game.standings()[0].score == 105


def test_a_property_can_be_overridden():
    class Shouter(InsanOyuncusu):
        @InsanOyuncusu.oyuncuAdi.getter
        def oyuncuAdi(self):
            return super().oyuncuAdi.upper()

    assert Shouter(name="Can").name == "CAN"


def test_a_card_that_holds_a_plain_damage_has_it_under_both_names():
    class Eevee(Pokemon):
        hasarPuani = 55

    card = Eevee()
    assert (card.damage, card.hasarPuani) == (55, 55)
    card.damage = 60
    assert card.hasarPuani == 60
    card.hasarPuani = 65
    assert card.damage == 65


def test_overriding_the_wheel_s_three_changes_the_game():
    class Rigged(Wheel):
        def cark_cevir(self):
            return TWO_FIFTY

    class Generous(NumberDraw):
        def sayi_uret(self):
            return (1, 2, 3, 4)

        def tahmin_gir(self, guess):
            return super().tahmin_gir(guess) + 3

    game = wheel_game(Rigged(), Generous())
    assert game.next_spin() == Spin(TWO_FIFTY, (1, 2, 3, 4))
    game.apply(game.next_spin())
    game.apply(Guess((5, 6, 7, 8)))
    assert game.score == 350


def test_a_draw_may_store_its_numbers_and_give_nothing_back():
    class Stored(NumberDraw):
        def sayi_uret(self):
            self.sayilar = [4, 3, 2, 1]

    assert wheel_game(Wheel(), Stored()).next_spin().drawn == (1, 2, 3, 4)


def lines_of(objects):
    for line in objects:
        yield from (*line.name.split("\n"), *line.value.split("\n"), *lines_of(line.parts))


@pytest.mark.usefixtures("turkish")
def test_in_turkish_the_objects_have_every_required_name():
    shown = set(lines_of([*describe_duel(duel(HumanPlayer()), 0), *describe_wheel(wheel_game())]))
    assert shown >= {
        *("pokemonID", "pokemonAdi", "pokemonTip", "hasarPuaniGoster()", "hasarPuani"),
        *("kartKullanildiMi", "oyuncuID", "oyuncuAdi", "Skor", "kartListesi", "SkorGoster()"),
        *("kartSec()", "BilgisayarOyuncusu", "InsanOyuncusu"),
        *("cark_cevir()", "sayi_uret()", "tahmin_gir()"),
    }


def test_in_english_each_property_is_listed_once():
    card = describe("card", Pikachu())
    assert card.value == "Pikachu(Pokemon)"
    assert [part.name for part in card.parts] == ["id", "name", "type", "used", "damage"]


def test_the_constructors_take_the_turkish_names_as_keywords():
    mew = Pokemon(pokemonAdi="Mew", pokemonTip="Hava", pokemonID=11)
    assert (mew.name, mew.type, mew.id) == ("Mew", PokemonType.AIR, 11)
    for cls in (InsanOyuncusu, BilgisayarOyuncusu):
        su = cls(oyuncuID=7, oyuncuAdi="Su", Skor=5)
        assert (su.id, su.name, su.score) == (7, "Su", 5)
    for species in SPECIES:
        card = species(pokemonID=20, hasarPuani=90, kartKullanildiMi=True)
        assert (card.id, card.show_damage(), card.used) == (20, 90, True)
    assert PokemonDeck(kartlar=[mew]).cards == (mew,)
    assert Wheel(dilimler=[CUT]).spin() == CUT
    assert NumberDraw(sayilar=[1, 2], en_buyuk=6, adet=2).enter_guess([2, 6]) == 1


def test_a_turkish_keyword_is_guarded_and_cannot_be_given_twice():
    with pytest.raises(Refusal, match="score must be a whole number"):
        InsanOyuncusu(Skor=-1)
    with pytest.raises(TypeError, match="oyuncuAdi and name are one parameter"):
        InsanOyuncusu(oyuncuAdi="Su", name="Ada")


def test_a_constructor_that_is_written_in_turkish_keeps_its_own_keywords():
    class Benim(BilgisayarOyuncusu):
        def __init__(self, oyuncuAdi="Ben", name=""):
            super().__init__(oyuncuAdi=oyuncuAdi + name, Skor=5)

    assert (Benim(oyuncuAdi="Su", name="de").name, Benim().score) == ("Sude", 5)


def test_the_english_names_need_no_arguments_either():
    class Last(Player):
        def choose_card(self):
            return self.hand[-1]

    class Heir(Last):
        def kartSec(self):
            return super().choose_card()

    class Stuck(Wheel):
        def spin(self):
            return CUT

    for player in (Last(), Heir()):
        game = DuelGame(1, [player, ComputerPlayer()], PokemonDeck())
        assert game.next_move().card == player.kartSec().name == "Charmander"
    assert WheelGame(1, Stuck(), NumberDraw(), 250).next_spin().segment == CUT


def test_a_show_method_that_only_prints_is_told_so():
    class Yazan(BilgisayarOyuncusu):
        def SkorGoster(self):
            print(self.Skor)

    class Mew(Pikachu):
        def hasarPuaniGoster(self):
            print(self.hasarPuani)

    class Worded(Pikachu):
        def show_damage(self):
            return f"Damage: {self.damage}"

    with pytest.raises(
        Refusal, match=r"Yazan.SkorGoster\(\) .* gave nothing back.* not only print"
    ):
        DuelGame(1, [Yazan(), ComputerPlayer()], PokemonDeck())
    others = PokemonDeck().cards[1:]
    with pytest.raises(Refusal, match=r"Mew.hasarPuaniGoster\(\) .* gave nothing back"):
        DuelGame(1, [ComputerPlayer(), ComputerPlayer()], PokemonDeck([Mew(), *others]))
    with pytest.raises(Refusal, match="must return a number, not 'Damage: 40'"):
        DuelGame(1, [ComputerPlayer(), ComputerPlayer()], PokemonDeck([Worded(), *others]))
