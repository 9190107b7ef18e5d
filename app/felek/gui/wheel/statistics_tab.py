"""The wheel's tab of the history."""

from PySide6.QtWidgets import QComboBox, QTableWidget, QWidget

from felek.core.category import Category
from felek.core.numerals import number
from felek.core.record import Record
from felek.core.text import alphabetical, phrase, told_apart
from felek.gui.game.tabs import StatisticsTab
from felek.gui.platform.theme import Tone
from felek.gui.widgets.bars import Bar, BarChart
from felek.gui.widgets.grids import fill_table
from felek.gui.widgets.label import FitLabel
from felek.storage import statistics, wording
from felek.storage.history import History
from felek.storage.stored_game import StoredGame
from felek.wheel.game import WheelGame
from felek.wheel.report import WheelReporter
from felek.wheel.rules import CLASSIC


class WheelStatisticsTab(StatisticsTab):
    file = "wheel/wheel_statistics"

    wheels: QComboBox
    played: FitLabel
    best: FitLabel
    average: FitLabel
    bankruptcies: FitLabel
    forfeits: FitLabel
    forfeits_panel: QWidget
    recent: BarChart
    best_scores: QTableWidget

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.wheels.activated.connect(self._show_wheel)

    def show_statistics(self, history: History, player: str) -> None:
        self._history, self._player = history, player
        own = history.read(lambda db: statistics.own_rules_played(db, "wheel", player), None) or []
        titles = [(WheelReporter().title(each), each.rules) for each in (Category(), *own)]
        titles.sort(key=lambda each: (alphabetical(each[0]), each[1]))
        self.wheels.clear()
        for title, (_, rules) in zip(told_apart(title for title, _ in titles), titles, strict=True):
            self.wheels.addItem(title, rules)
        self.wheels.setCurrentIndex(
            max(self.wheels.findData((self.category or Category()).rules), 0)
        )
        self.wheels.setVisible(self.wheels.count() > 1)
        self._show_wheel()

    def _show_wheel(self) -> None:
        rules, empty = self.wheels.currentData(), statistics.ScoreStatistics()
        found = self._history.read(
            lambda db: statistics.score_statistics(db, "wheel", self._player, rules), empty
        )
        for label, text in (
            (self.played, number(found.played)),
            (self.best, number(found.best[0].score) if found.best else "–"),
            (self.average, number(found.average, 1) if found.played else "–"),
            (self.bankruptcies, number(found.bankruptcies)),
            (self.forfeits, number(found.forfeits)),
        ):
            label.say(text, Tone.ACCENT)
        # Only a history from Felek 0.1.0 has such games.
        self.forfeits_panel.setVisible(found.forfeits > 0)
        self.recent.show_bars([_bar(score, rules) for score in found.recent])
        self._best = found.best
        fill_table(self.best_scores, [(wording.played(g), g.score) for g in found.best])
        self.best_scores.selectRow(0)

    def selected(self) -> StoredGame | None:
        return self._best[self.best_scores.currentRow()] if self._best else None

    def scores_along(self, record: Record[WheelGame]) -> tuple[str, list[int]] | None:
        if record.setup.is_exercise:
            return None
        view = record.replay().view()
        if len(view.scores) > 1:
            return None
        return phrase("Spin", "noun"), [view.rules.start, *(spin.score for spin in view.results)]


def _bar(score: int, rules: str) -> Bar:
    gained = score > CLASSIC.start and rules == "classic"
    return Bar(score, "", Tone.GOOD if gained else Tone.MUTED if score else Tone.BAD)
