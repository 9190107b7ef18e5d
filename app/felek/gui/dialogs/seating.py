"""The controller of the dialog in which player files are given a seat at the table."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from felek.classroom.wording import no_sandbox
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.roster import BUILT_IN, COMPUTERS
from felek.duel.rules import Rules
from felek.gui.duel.wording import opponent_name
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.player_files import KnownFiles, ask_player_file


class SeatingForm(DialogForm):
    file = "seating_dialog"

    first: QComboBox
    second: QComboBox
    first_button: QPushButton
    second_button: QPushButton
    rules: QComboBox
    warning: QLabel
    play_button: QPushButton
    cancel_button: QPushButton


class SeatingDialog(QObject):
    """`seat` is given a table, and the wishes that the command line would give it."""

    def __init__(
        self, parent: QWidget, known: KnownFiles, seat: Callable[[str, Mapping[str, str]], None]
    ) -> None:
        self._form = form = SeatingForm(parent)
        super().__init__(form.root)
        self._seat = seat
        for box, button, kinds in (
            (form.first, form.first_button, BUILT_IN),
            (form.second, form.second_button, COMPUTERS),
        ):
            for kind in kinds:
                box.addItem(opponent_name(kind), str(kind))
            for file in known.files:
                _list(box, file)
            title, pick = phrase("Choose a player file"), partial(_pick, box)
            button.clicked.connect(partial(ask_player_file, form.root, title, known, pick))
            box.currentIndexChanged.connect(self._render)
        form.second.setCurrentIndex(len(COMPUTERS) if known.files else -1)
        form.warning.setText(no_sandbox())
        form.play_button.clicked.connect(form.root.accept)
        form.cancel_button.clicked.connect(form.root.reject)
        form.root.accepted.connect(self._play)
        self._render()
        form.open()
        (form.play_button if known.files else form.second_button).setFocus()

    @property
    def _players(self) -> list[str]:
        return [self._form.first.currentData(), self._form.second.currentData()]

    def _render(self) -> None:
        form, players = self._form, self._players
        kinds = [Kind(player) for player in players if player in BUILT_IN]
        form.rules.setEnabled(Rules.CLASSIC.allow(*kinds))
        if not form.rules.isEnabled():
            form.rules.setCurrentIndex(list(Rules).index(Rules.TACTICAL))
        form.play_button.setEnabled(all(players) and len(kinds) < len(players))
        form.play_button.setText(phrase("&Play") if Kind.HUMAN in kinds else phrase("&Watch"))

    def _play(self) -> None:
        (first, second), rules = self._players, list(Rules)[self._form.rules.currentIndex()]
        table = "duel" if first == Kind.HUMAN else "watch"
        self._seat(table, {"first": first, "opponent": second, "rules": rules, "best_of": "1"})


def _list(box: QComboBox, file: Path) -> int:
    if box.findData(str(file)) < 0:
        box.addItem(f"{file.name} ({file.parent.name})", str(file))
    return box.findData(str(file))


def _pick(box: QComboBox, file: Path) -> None:
    box.setCurrentIndex(_list(box, file))
