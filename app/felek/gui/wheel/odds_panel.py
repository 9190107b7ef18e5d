"""The panel with the exact odds of the next spin."""

from dataclasses import replace

from PySide6.QtWidgets import QTableWidget, QWidget

from felek.core.numerals import percent
from felek.core.text import phrase
from felek.gui.game.tabs import OddsPanel
from felek.gui.platform.background import Background
from felek.gui.platform.theme import Tone
from felek.gui.wheel.wording import exactly, tone_of
from felek.gui.widgets.grids import fill_table
from felek.gui.widgets.label import FitLabel
from felek.storage.history import History
from felek.storage.statistics import best_score
from felek.wheel.analysis.experiments import TARGET_LIMIT, reach_chance
from felek.wheel.analysis.odds import (
    SpinOutcome,
    expected_change,
    spin_outcomes,
    when_a_spin_loses,
)
from felek.wheel.rules import CLASSIC
from felek.wheel.view import WheelView

_FRACTIONS = 2
_LABEL_LETTERS = 9


class WheelOddsPanel(OddsPanel):
    file = "wheel/wheel_odds"

    title: FitLabel
    outcomes: QTableWidget
    expectation: FitLabel
    record: FitLabel

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._background = Background(self.root)
        self._shown: list[SpinOutcome] = []

    def show_odds(self, view: WheelView, history: History, player: str) -> None:
        alone = len(view.scores) == 1
        title = phrase("Odds of this guess") if view.open_spin else phrase("Odds of the next spin")
        if view.over:
            title = phrase("Odds in a new game")
            view = replace(view, scores=(view.rules.start,), turn=0)
        landed = view.open_spin.segment if view.open_spin else None
        self._shown = outcomes = spin_outcomes(view.score, landed, view.rules)
        self.title.say(title, Tone.ACCENT)
        fill_table(
            self.outcomes,
            [(_name(o, view.score), o.score, o.chance, percent(o.chance)) for o in outcomes],
        )
        self._fit_table()
        change = expected_change(view.score, landed, view.rules)
        words = phrase("Expected change: {points}").format(points=exactly(change))
        self.expectation.say(words, tone_of(change))
        if alone and view.rules == CLASSIC:
            record = history.read(lambda db: best_score(db, "wheel", player), None)
            self._work_out_record(record, view.score, outcomes)
        else:
            self.record.say(when_a_spin_loses(view.rules))

    def _work_out_record(self, record: int | None, score: int, outcomes: list[SpinOutcome]) -> None:
        """A high record takes a third of a second, in which the game may have moved on."""

        def work_out() -> str:
            return _record_chance(record, score, outcomes) if outcomes is self._shown else ""

        def show(words: str) -> None:
            if outcomes is self._shown:
                self.record.say(words)

        self.record.say("")
        self._background.run(work_out, show)

    def _fit_table(self) -> None:
        """Where room is short the fractions go, so that the outcomes can still be told apart."""
        table = self.outcomes
        table.showColumn(_FRACTIONS)
        header, columns = table.horizontalHeader(), range(table.columnCount())
        needed = sum(max(table.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in columns)
        table.setColumnHidden(_FRACTIONS, table.isVisible() and needed > table.viewport().width())


def _record_chance(record: int | None, score: int, outcomes: list[SpinOutcome]) -> str:
    if record is None:
        return phrase("You have no record to beat yet.")
    if score > record:
        return phrase("You are above your record of {record}.").format(record=record)
    if record >= TARGET_LIMIT:
        return phrase("Your record of {record} is too high to work out.").format(record=record)
    chance = reach_chance(outcomes, record + 1)
    words = phrase("Chance of beating your record of {record} by spinning on: {chance}")
    return words.format(record=record, chance=percent(chance))


def _name(outcome: SpinOutcome, score: int) -> str:
    name = replace(outcome.segment, label=outcome.segment.cut_label(_LABEL_LETTERS)).name
    if not outcome.segment.hits_needed:
        return name
    words = phrase("{prize} won") if outcome.score > score else phrase("{prize} missed")
    return words.format(prize=name)
