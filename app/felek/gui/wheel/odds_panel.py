"""The controller of the panel with the exact odds of the next spin."""

from PySide6.QtWidgets import QTableWidget, QWidget

from felek.core.text import phrase
from felek.gui.figures import fill_table, percent, signed
from felek.gui.form import Form
from felek.gui.theme import Tone
from felek.gui.wheel.wording import segment_name
from felek.gui.widgets.label import FitLabel
from felek.storage.figures import wheel_figures
from felek.storage.history import History
from felek.wheel.game import STARTING_SCORE
from felek.wheel.odds import TARGET_LIMIT, SpinOutcome, expected_change, reach_chance, spin_outcomes
from felek.wheel.view import WheelView


class OddsForm(Form[QWidget]):
    file = "odds_panel"

    title: FitLabel
    outcomes: QTableWidget
    expectation: FitLabel
    record: FitLabel


class OddsPanel:
    def __init__(self, parent: QWidget, history: History) -> None:
        self._form = OddsForm(parent)
        self._history = history
        self.widget = self._form.root

    def show_odds(self, view: WheelView) -> None:
        form = self._form
        title = phrase("Odds of this guess") if view.open_spin else phrase("Odds of the next spin")
        if view.over:
            title, view = phrase("Odds in a new game"), view._replace(score=STARTING_SCORE)
        landed = view.open_spin.segment if view.open_spin else None
        outcomes = spin_outcomes(view.score, landed)
        form.title.say(title, Tone.ACCENT)
        fill_table(
            form.outcomes,
            [(_name(o, view.score), o.score, o.chance, percent(o.chance)) for o in outcomes],
        )
        change = expected_change(view.score, landed)
        words = phrase("Expected change: {points}").format(points=signed(change, 1))
        form.expectation.say(
            f"{words} ({change})".replace("-", "−"), Tone.GOOD if change > 0 else Tone.BAD
        )
        form.record.say(self._record_chance(view.score, outcomes))

    def _record_chance(self, score: int, outcomes: list[SpinOutcome]) -> str:
        record = wheel_figures(self._history).record
        if record is None:
            return phrase("You have no record to beat yet.")
        if score > record:
            return phrase("You are above your record of {record}.").format(record=record)
        if record >= TARGET_LIMIT:
            return phrase("Your record of {record} is too high to work out.").format(record=record)
        chance = sum(each.chance * reach_chance(each.score, record + 1) for each in outcomes)
        words = phrase("Chance of beating your record of {record} by spinning on: {chance}")
        return words.format(record=record, chance=percent(chance, 1 if chance > 0.001 else 4))


def _name(outcome: SpinOutcome, score: int) -> str:
    name = segment_name(outcome.segment)
    if not outcome.segment.is_prize:
        return name
    words = phrase("{prize} won") if outcome.score > score else phrase("{prize} missed")
    return words.format(prize=name)
