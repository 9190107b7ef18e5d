"""The page of challenges: the three opponents as a path, and the puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from felek.core.record import Options
from felek.core.text import phrase
from felek.duel.match import LADDER_MATCH
from felek.duel.puzzles import puzzles
from felek.duel.setup import DuelOptions
from felek.gui.duel.opponent_tile import OpponentTile
from felek.gui.game.context import WindowContext
from felek.gui.game.message import sentences
from felek.gui.platform.theme import INK, theme
from felek.gui.widgets.backdrop import Felt
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.painting import draw_text, draw_tick, part, smooth_painter, square
from felek.gui.widgets.speech import Speaker
from felek.gui.widgets.tab_stops import ButtonGrid
from felek.gui.widgets.zoomed import em
from felek.storage.statistics import beaten_opponents, solved_puzzles


class PuzzleButton(GameButton):
    """A puzzle's number, with a tick once it is solved. The one to try next is gold."""

    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.number, self.solved, self._is_next = number, False, False
        self.setText(str(number))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_progress(self, solved: bool, is_next: bool) -> None:
        self.solved, self._is_next = solved, is_next
        name = phrase("Puzzle {number}").format(number=self.number)
        badge = phrase("Solved") if solved else phrase("Next") if is_next else ""
        self.setAccessibleName(", ".join(filter(None, (name, badge))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = INK if self._is_next else theme().good if self.solved else theme().text
        with smooth_painter(self) as painter:
            face = self.draw_face(painter, gold=self._is_next)
            room = part(face, 0, 0.2, 1, 0.8) if self.solved else face
            draw_text(painter, room, self.text(), em(self), ink)
            if self.solved:
                draw_tick(painter, square(part(QRectF(self.rect()), 0.52, 0, 0.48, 0.4)))


class ChallengesPage(Form[QWidget]):
    file = "duel/challenges_page"
    promoted = (Felt, OpponentTile)

    ladder_title: FitLabel
    progress: FitLabel
    level_1: QWidget
    level_2: QWidget
    level_3: QWidget

    def __init__(
        self,
        parent: QWidget,
        context: WindowContext,
        play: Callable[[Options], None],
        open_puzzle: Callable[[int], None],
    ) -> None:
        super().__init__(parent)
        self._history, self._name = context.history, context.settings.name
        self._opponents = self.root.findChildren(OpponentTile)
        for tile in self._opponents:
            tile.clicked.connect(partial(play, DuelOptions.tactical(tile.kind, LADDER_MATCH)))
        self._puzzles = [self._add_puzzle(number) for number in range(1, len(puzzles()) + 1)]
        for button in self._puzzles:
            button.clicked.connect(partial(open_puzzle, button.number))
        levels = self.level_1, self.level_2, self.level_3
        self._grid = ButtonGrid([row.findChildren(PuzzleButton) for row in levels], self.root)
        self._speaker = Speaker(self.root)

    def _add_puzzle(self, number: int) -> PuzzleButton:
        row = (self.level_1, self.level_2, self.level_3)[puzzles()[number - 1].level - 1]
        layout, button = row.layout(), PuzzleButton(number, row)
        assert layout
        layout.addWidget(button)
        return button

    def render(self) -> None:
        name = self._name.value
        beaten = self._history.read(beaten_opponents, None) or set()
        left = [tile for tile in self._opponents if (name, tile.kind) not in beaten]
        for tile in self._opponents:
            tile.show_progress(beaten=tile not in left, is_next=tile in left[:1])
        solved = self._history.read(solved_puzzles, None) or set()
        unsolved = [button for button in self._puzzles if (name, button.number) not in solved]
        for button in self._puzzles:
            button.show_progress(solved=button not in unsolved, is_next=button in unsolved[:1])
        count = len(self._puzzles)
        words = phrase("Solved: {solved} of {count}")
        self.progress.say(words.format(solved=count - len(unsolved), count=count))
        self._grid.enter_at((unsolved or self._puzzles)[0])
        keys = phrase("Tab leads to the puzzles, and the arrow keys choose one")
        self._speaker.say(sentences(self.ladder_title.text(), keys, self.progress.text()))
        self.root.setFocusProxy([*left, *unsolved, *self._opponents][0])
