"""Ways to set up and play games without a window."""

from itertools import count

from felek.core.match import Match
from felek.core.record import Record
from felek.core.seat import Kind, Seat
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from felek.wheel.game import WheelSetup

TWO_COMPUTERS = (Seat(Kind.RANDOM), Seat(Kind.RANDOM))
DECK = (
    *("Pikachu", "Snorlax", "Meowth"),
    *("Zubat", "Psyduck", "Squirtle"),
    *("Charmander", "Butterfree", "Jigglypuff", "Bulbasaur"),
)


def wheel_match(number=1):
    return Match(Record(WheelSetup(number)))


def duel_match(number=1, seats=AGAINST_COMPUTER):
    return Match(Record(DuelSetup.shuffled(number, seats)))


def play_card(match, place=0):
    match.game.players[0].select(place)
    match.play(match.game.next_round())


def play_out(match):
    """Finish a duel, with the person always playing the leftmost card."""
    while not match.game.over:
        if match.record.setup.seats[0].is_human:
            play_card(match)
        else:
            match.play(match.game.next_round())
    return match.game.view()


def number_opening_with(segment):
    return next(n for n in count(1) if wheel_match(n).game.next_spin().segment is segment)
