"""The list of the puzzles."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from felek.core.text import phrase
from felek.duel.puzzles import puzzles
from felek.gui.widgets.dialog import DialogForm

_IN_A_ROW = 10


class PuzzleDialog(DialogForm):
    file = "puzzle_dialog"

    grid: QGridLayout
    progress: QLabel

    def __init__(
        self, parent: QWidget, solved: Collection[int], present: int, choose: Callable[[int], None]
    ) -> None:
        super().__init__(parent)
        words = phrase("Solved: {solved} of {count}")
        self.progress.setText(words.format(solved=len(solved), count=len(puzzles())))
        titles = {
            1: phrase("Level 1: every card is in sight"),
            2: phrase("Level 2: one draw to come"),
            3: phrase("Level 3: the whole duel"),
        }
        for level, numbered in groupby(enumerate(puzzles(), start=1), lambda each: each[1].level):
            top = self.grid.rowCount()
            title = QLabel(titles[level])
            title.setProperty("tone", "accent")
            self.grid.addWidget(title, top, 0, 1, _IN_A_ROW)
            for place, (number, _) in enumerate(numbered):
                button = QPushButton(f"{number} ✓" if number in solved else str(number))
                button.setAutoDefault(False)
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
                button.setProperty("done", number in solved)
                button.clicked.connect(self.root.accept)
                button.clicked.connect(partial(choose, number))
                self.grid.addWidget(button, top + 1 + place // _IN_A_ROW, place % _IN_A_ROW)
                if number == present:
                    button.setFocus()
        self.open_large()
