"""The lab's first question: what comes up?"""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QWidget

from felek.core.chance import Chance, new_game_number
from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.game.question import Question
from felek.gui.platform.settings import Preference
from felek.gui.platform.theme import Tone
from felek.gui.wheel.disc import colours_of
from felek.gui.wheel.geometry import dial_of
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.comparison import ComparisonChart, Share
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.speech import Speaker
from felek.lab.measurement import Measurement
from felek.wheel.rules import WheelRules, wheel_name
from felek.wheel.spin_experiments import SpinsExperiment

if TYPE_CHECKING:
    from felek.core.chain import Sampler


_MOST_NAMED = 10


class SpinsQuestion(Question):
    """Each button adds the `spins` that the form gives it to those made so far."""

    file = "wheel_spins"

    wheel_box: WheelBox
    problem: QLabel
    wheel: WheelGraphicsView
    spin_buttons: QWidget
    clear_button: QPushButton
    show_exact: QCheckBox
    total: FitLabel
    last: FitLabel
    legend: FitLabel
    segments: ComparisonChart
    hits: ComparisonChart
    hits_title: QWidget

    def __init__(self, parent: QWidget, wheel: Preference[WheelRules]) -> None:
        super().__init__(parent)
        self._wheel, self._speaker = wheel, Speaker(self.root)
        for button in self.spin_buttons.findChildren(QPushButton):
            button.setText("+" + number(spins := int(button.property("choice"))))
            button.setAccessibleName(phrase("Spin %n time(s)", "", spins))
            button.clicked.connect(partial(self._spin, spins))
        self.clear_button.clicked.connect(self._start_over)
        self.show_exact.toggled.connect(self._render)
        wheel.changed.connect(self._start_over)
        self._start_over()

    def _start_over(self) -> None:
        self._experiment = SpinsExperiment(self._wheel.value)
        self._measurement = Measurement(self._experiment, 0, new_game_number())
        self._sampler: Sampler[tuple[int, int]] | None = None
        self._endings, self._last = Counter[tuple[int, int]](), ""
        for widget in (self.hits, self.hits_title):
            widget.setVisible(self._wheel.value.takes_guesses)
        self.wheel.rest(self._wheel.value.segments, 0, lit=True)
        self._render()

    def _spin(self, spins: int) -> None:
        # NumPy is slow to load.
        from felek.core.chain import Sampler

        self._sampler = self._sampler or Sampler(self._experiment.chain(), self._measurement.seed)
        # A class can tally a few spins, so each of those is named.
        named = spins if spins <= _MOST_NAMED else 1
        self._endings += self._sampler.take(spins - named)
        last = [ending for _ in range(named) for ending in self._sampler.take(1)]
        self._endings.update(last)
        self._measurement.add(self._experiment.tally(self._endings))
        segments = self._wheel.value.segments
        self.wheel.rest(segments, dial_of(segments).angle_for(last[-1][0], Chance()), lit=True)
        self._last = ", ".join(segments[place].name for place, _ in last)
        self._render()
        self._speaker.say(f"{self.last.text()}. {self.segments.accessibleDescription()}")

    def _render(self) -> None:
        experiment, tally = self._experiment, self._experiment.tally(self._endings)

        def share(key: str, colour: str = "") -> Share:
            count, name = tally.counts[key], experiment.outcomes[key]
            exact = self._measurement.exact[key] if self.show_exact.isChecked() else None
            if not tally.games:
                return Share(name, None, exact)
            return Share(name, count / tally.games, exact, colour, number(count))

        fills = (fill for fill, _ in colours_of(experiment.rules.segments))
        self.segments.show_shares(list(map(share, experiment.segments, fills)))
        self.hits.show_shares(list(map(share, experiment.hits)))
        name = wheel_name(experiment.rules)
        words = phrase("{wheel} · Spins: {count}").format(wheel=name, count=number(tally.games))
        self.total.say(words if tally.games else name)
        self.last.say(phrase("Last: {last}").format(last=self._last) if self._last else "")
        measured = phrase("Each row has the count and the measured rate.")
        exact = phrase("The mark and the last column are the exact chance.")
        self.legend.say(f"{measured} {exact if self.show_exact.isChecked() else ''}", Tone.MUTED)
        self.clear_button.setEnabled(bool(tally.games))
        self.answered.set(bool(tally.games))

    def sheets(self) -> dict[str, Grid]:
        return self._measurement.sheets()
