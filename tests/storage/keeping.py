"""Ways to play stored games and to read the history."""

from contextlib import suppress

from felek.core.category import Category
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from felek.storage.autosave import AutosavedSession
from felek.storage.history import newest_first
from felek.storage.statistics import score_statistics, win_statistics
from felek.wheel.setup import WheelSetup
from tests.games import duel_session, play_out

CLASSIC_DUEL = Category.of(AGAINST_COMPUTER)
DRAWN = (1, 2, 3, 4)
WON, LOST = (
    next(n for n in range(1, 99) if play_out(duel_session(n)).winner == seat) for seat in (0, 1)
)


def duel(history, number=WON, practice=None):
    return AutosavedSession(history, Record(DuelSetup.shuffled(number)), practice)


def wheel(history, *moves):
    session = AutosavedSession(history, Record(WheelSetup(1)))
    for move in moves:
        session.play(move)
    return session


def newest(history):
    return list(newest_first(history.read))


def figures(history, mode="duel", category=CLASSIC_DUEL, player=""):
    return history.read(lambda db: win_statistics(db, mode, player), {}).get(category)


def wheel_figures(history, player=""):
    return history.read(lambda db: score_statistics(db, "wheel", player), None)


def resume(history, mode="duel"):
    for stored in history.unfinished(mode):
        with suppress(Refusal):
            return AutosavedSession.resume(history, stored.key)
    return None
