"""The duel's tab of the history."""

from PySide6.QtWidgets import QTableWidget

from felek.core.numerals import number, percent
from felek.core.text import phrase
from felek.duel.report import DuelReporter
from felek.gui.game.tabs import StatisticsTab
from felek.gui.platform.theme import Tone
from felek.gui.widgets.bars import Bar, BarChart
from felek.gui.widgets.grids import fill_table
from felek.gui.widgets.label import FitLabel
from felek.storage.history import History
from felek.storage.statistics import WinStatistics, win_statistics

_WINS_COLUMN, _FIRST_FORFEIT_COLUMN = 2, 5


class DuelStatisticsTab(StatisticsTab):
    file = "duel/duel_statistics"

    duels_played: FitLabel
    share_won: FitLabel
    best_streak: FitLabel
    results: BarChart
    duels: QTableWidget

    def show_statistics(self, history: History, player: str) -> None:
        own, watched = _read(history, "duel", player), _read(history, "watch", "")
        total = WinStatistics(*map(sum, zip(*own.values(), strict=True)))
        best = max((each.best_streak for each in own.values()), default=0)
        self.duels_played.say(number(total.played), Tone.ACCENT)
        self.share_won.say(percent(total.wins / total.played, 0) if own else "–", Tone.ACCENT)
        self.best_streak.say(number(best), Tone.ACCENT)
        bars = [
            Bar(total.wins, phrase("Wins"), Tone.GOOD),
            Bar(total.draws, phrase("Draws"), Tone.ACCENT),
            Bar(total.losses, phrase("Losses"), Tone.BAD),
        ]
        # Only an earlier release counted such games.
        forfeits = {phrase("With help"): total.helped, phrase("Given up"): total.given_up}
        bars += [Bar(count, name, Tone.MUTED) for name, count in forfeits.items() if count]
        self.results.show_bars(bars if own else [])
        rows = [(title, *map(number, figures)) for title, figures in own.items()]
        rows += [
            (
                phrase("{game} (watched)").format(game=title),
                number(figures.played),
                _who_won(figures),
            )
            for title, figures in watched.items()
        ]
        self.duels.clearSpans()
        fill_table(self.duels, rows)
        for row in range(len(own), len(rows)):
            self.duels.setSpan(row, _WINS_COLUMN, 1, self.duels.columnCount() - _WINS_COLUMN)
        for column, count in enumerate(forfeits.values(), start=_FIRST_FORFEIT_COLUMN):
            self.duels.setColumnHidden(column, not count)


def _who_won(figures: WinStatistics) -> str:
    """Between two computers, nothing is the person's win or loss."""
    words = phrase("First computer {first}, second {second}, drawn {draws}")
    return words.format(first=figures.wins, second=figures.losses, draws=figures.draws)


def _read(history: History, mode: str, player: str) -> dict[str, WinStatistics]:
    found = history.read(lambda db: win_statistics(db, mode, player), None) or {}
    return {DuelReporter().title(category): figures for category, figures in found.items()}
