"""Ways to set up and play games without a window."""

from itertools import count

from felek.core.record import Record
from felek.core.seat import Kind, Seat
from felek.core.session import Session
from felek.duel.game import Play
from felek.duel.rules import Rules
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from felek.storage.database import Database
from felek.storage.history import History
from felek.storage.locks import Locks
from felek.wheel.rules import CLASSIC
from felek.wheel.setup import WheelSetup

FIFTY, PASS, HUNDRED, CUT, TWO_FIFTY, BANKRUPT = CLASSIC.segments
TWO_COMPUTERS = (Seat(Kind.RANDOM), Seat(Kind.RANDOM))
DECK = (
    *("Pikachu", "Snorlax", "Meowth"),
    *("Zubat", "Psyduck", "Squirtle"),
    *("Charmander", "Butterfree", "Jigglypuff", "Bulbasaur"),
)


def wheel_session(number=1):
    return Session(Record(WheelSetup(number)))


def duel_session(number=1, seats=AGAINST_COMPUTER, rules=Rules.CLASSIC):
    session = Session(Record(DuelSetup.shuffled(number, seats, rules)))
    session.let_computers_move()
    return session


def play_card(session, place=0):
    session.game.players[0].select(place)
    session.play(session.game.next_move())


def play_out(session):
    """Finish a duel, with the person always playing the leftmost card."""
    session.let_computers_move()
    while not session.game.over:
        if session.record.setup.seats[0].is_human:
            play_card(session)
        else:
            session.play(session.game.next_move())
    return session.game.view()


def number_opening_with(segment):
    return next(n for n in count(1) if wheel_session(n).game.next_spin().segment is segment)


def play_round(game, *cards):
    """Lay the first seat's card and the second's, in the order that the rules ask for."""
    for _ in cards:
        seat = game.to_move[0]
        game.apply(Play(seat, cards[seat]))


def rounds_of(record):
    return [tuple(card.name for card in each.cards) for each in record.replay().view().results]


def open_history(path, report):
    """The history as one more open window has it."""
    return History(Database(path, patience=0.02), Locks(path.with_name("locks")), report)
