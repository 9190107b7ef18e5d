"""The review of a finished tactical duel."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QPushButton, QStackedWidget, QTableWidget, QWidget

from felek.core.numerals import signed
from felek.core.record import Record
from felek.core.text import phrase
from felek.duel.analysis.explanation import why_wrong
from felek.duel.analysis.review import Review, review
from felek.duel.game import DuelGame
from felek.duel.round import SEATS
from felek.duel.view import Face
from felek.gui.duel.wording import Commentary
from felek.gui.game.message import sentences
from felek.gui.platform.theme import Tone, theme
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.grids import fill_table
from felek.gui.widgets.label import FitLabel

if TYPE_CHECKING:
    from felek.gui.widgets.chart import Chart


# The dialog is on screen before the chart's library is loaded.
_CHART_DELAY_MS = 60


class ReviewDialog(DialogForm):
    """`open_round` gets the number of rounds before the one that is chosen."""

    file = "duel/review_dialog"

    verdict: FitLabel
    player: QComboBox
    chart_place: QStackedWidget
    rounds: QTableWidget
    parts: QTableWidget
    figures: QWidget
    figures_button: QPushButton

    def __init__(
        self, parent: QWidget, record: Record[DuelGame], open_round: Callable[[int], None]
    ) -> None:
        self._reviews = [review(record, seat) for seat in SEATS]
        super().__init__(parent)
        self._open_round, self._commentary = open_round, Commentary(record.setup.seats)
        self._results = record.replay().view().results
        self._chart: Chart | None = None
        self.player.addItems(self._commentary.names)
        self.player.setCurrentIndex(self._commentary.you or 0)
        self.player.setVisible(self._commentary.you is None)
        self.player.activated.connect(self._render)
        for choosing in (self.rounds.clicked, self.rounds.activated):
            choosing.connect(lambda index: self._choose(index.row()))
        self.figures.hide()
        self.figures_button.toggled.connect(self.figures.setVisible)
        self._render()
        self.rounds.setFocus()
        self.open_large()

    def _render(self) -> None:
        seat = self.player.currentIndex()
        found, count = self._reviews[seat], len(self._reviews[seat].mistakes)
        if self._commentary.you is None:
            verdict = (
                phrase("{name} made %n mistake(s)", "", count)
                if count
                else phrase("{name} played perfectly")
            )
        else:
            verdict = (
                phrase("You made %n mistake(s)", "", count)
                if count
                else phrase("You played perfectly")
            )
        if found.prospects[0] == -1:
            verdict = sentences(verdict, phrase("With this deal, a perfect opponent always wins"))
        self.verdict.say(
            verdict.format(name=self._commentary.names[seat]), Tone.PLAIN if count else Tone.GOOD
        )
        self._list_rounds(found, [each.cards[seat] for each in self._results])
        self._list_parts(found)
        QTimer.singleShot(_CHART_DELAY_MS, self.root, lambda: self._draw(found))

    def _list_rounds(self, found: Review, played: list[Face]) -> None:
        reasons = {each.view.round_number: why_wrong(*each[:3]) for each in found.mistakes}
        rows = [
            (f"{number}. {card.label}", reasons.get(number) or "✓ " + phrase("No card was better."))
            for number, card in enumerate(played, start=1)
        ]
        fill_table(self.rounds, rows, words=range(self.rounds.columnCount()), stretched=1)

    def _list_parts(self, found: Review) -> None:
        parts = {
            phrase("The deal"): found.deal,
            phrase("Cards from the pile"): found.draws,
            phrase("Own choices"): found.own,
            phrase("The opponent's choices"): found.opponent,
            phrase("Result"): Fraction(found.result),
        }
        rows = [
            (name, _points(part), str(part * 100).replace("-", "−")) for name, part in parts.items()
        ]
        fill_table(self.parts, rows)

    def _draw(self, found: Review) -> None:
        """Prospects are shown from −100, a sure loss, to +100, a sure win."""
        # pyqtgraph is slow to load.
        from felek.gui.widgets.chart import Chart

        if (chart := self._chart) is None:
            title, across = phrase("Prospects"), phrase("After round")
            chart = self._chart = Chart(self.chart_place, title, across, "")
            chart.on_click(lambda x: self._choose(min(max(round(x), 1), len(self._results)) - 1))
        chart.clear()
        colours = theme()
        rounds, values = range(len(found.prospects)), [float(p) * 100 for p in found.prospects]
        chart.line(rounds, values, colours.accent)
        chart.marks(rounds, values, colours.accent)
        faulty = [mistake.view.round_number for mistake in found.mistakes]
        chart.marks(faulty, [values[number] for number in faulty], colours.bad, "x")
        chart.label_ticks("bottom", {each: str(each or phrase("Deal")) for each in rounds})
        chart.label_ticks("left", {100: phrase("Win"), 0: phrase("Even"), -100: phrase("Loss")})
        chart.frame((-0.1, rounds[-1] + 0.1), (-112, 112))
        chart.widget.setAccessibleDescription(", ".join(map(_points, found.prospects)))

    def _choose(self, rounds_before: int) -> None:
        self.root.accept()
        self._open_round(rounds_before)


def _points(value: Fraction) -> str:
    return signed(value * 100, 1)
