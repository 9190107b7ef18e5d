"""The dialog in which player files are given a seat at the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from felek.classroom.submissions.submission import seats_for
from felek.classroom.wording import about_fence
from felek.core.record import Options
from felek.core.refusal import refusals_to
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.roster import BUILT_IN, COMPUTERS
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions
from felek.gui.duel.wording import opponent_name
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.player_files import KnownFiles, ask_player_file


class SeatingDialog(DialogForm):
    file = "classroom/marking/seating_dialog"

    first: QComboBox
    second: QComboBox
    first_button: QPushButton
    second_button: QPushButton
    rules: QComboBox
    warning: QLabel
    play_button: QPushButton
    cancel_button: QPushButton

    def __init__(self, parent: QWidget, known: KnownFiles, seat: Callable[[Options], None]) -> None:
        super().__init__(parent)
        self._seat = seat
        for box, button, kinds in (
            (self.first, self.first_button, BUILT_IN),
            (self.second, self.second_button, COMPUTERS),
        ):
            for kind in kinds:
                box.addItem(opponent_name(kind), str(kind))
            for file in known.files:
                _list(box, file)
            title, pick = phrase("Choose a player file"), partial(_pick, box)
            button.clicked.connect(partial(ask_player_file, self.root, title, pick))
            box.currentIndexChanged.connect(self._render)
        self.second.setCurrentIndex(len(COMPUTERS) if known.files else -1)
        self.warning.setText(about_fence())
        self.play_button.clicked.connect(self._play)
        self.cancel_button.clicked.connect(self.root.reject)
        self._render()
        self.open()
        (self.play_button if known.files else self.second_button).setFocus()

    @property
    def _players(self) -> list[str]:
        return [self.first.currentData(), self.second.currentData()]

    def _render(self) -> None:
        players = self._players
        kinds = [Kind(player) for player in players if player in BUILT_IN]
        self.rules.setEnabled(Rules.CLASSIC.allow(*kinds))
        if not self.rules.isEnabled():
            self.rules.setCurrentIndex(list(Rules).index(Rules.TACTICAL))
        self.play_button.setEnabled(all(players) and len(kinds) < len(players))
        self.play_button.setText(phrase("&Play") if Kind.HUMAN in kinds else phrase("&Watch"))

    def _play(self) -> None:
        players = [Kind(each) if each in BUILT_IN else Path(each) for each in self._players]
        with refusals_to(self.warning.setText):
            self._seat(DuelOptions(seats_for(players), list(Rules)[self.rules.currentIndex()]))
            self.root.accept()


def _list(box: QComboBox, file: Path) -> int:
    if box.findData(str(file)) < 0:
        box.addItem(f"{file.name} ({file.parent.name})", str(file))
    return box.findData(str(file))


def _pick(box: QComboBox, file: Path) -> None:
    box.setCurrentIndex(_list(box, file))
