"""Ways to play stored games and to read the history."""

from felek.core.record import Record
from felek.duel.setup import DuelSetup
from felek.storage.autosave import AutosavedMatch
from felek.storage.history import newest_first
from felek.storage.statistics import score_statistics, win_statistics
from felek.wheel.game import WheelSetup
from tests.games import duel_match, play_out

DRAWN = (1, 2, 3, 4)
WON, LOST = (
    next(n for n in range(1, 99) if play_out(duel_match(n)).winner == seat) for seat in (0, 1)
)


def duel(history, number=WON, practice=None):
    return AutosavedMatch(history, Record(DuelSetup.shuffled(number)), practice)


def wheel(history, *moves):
    match = AutosavedMatch(history, Record(WheelSetup(1)))
    for move in moves:
        match.play(move)
    return match


def newest(history):
    return list(newest_first(history.read))


def figures(history, table="duel", variant="classic human random", player=""):
    return history.read(lambda db: win_statistics(db, table, player), {}).get(variant)


def wheel_figures(history, player=""):
    return history.read(lambda db: score_statistics(db, "wheel", player), None)


def resume(history, table="duel"):
    stored = history.resume(table, lambda stored: True)
    return stored and AutosavedMatch.resume(history, stored)
