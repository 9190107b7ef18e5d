"""What the pages for playing, watching and puzzles have in common."""

from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.record import Options, Setup
from felek.duel.game import DuelGame
from felek.duel.view import DuelView
from felek.gui.duel.board import DuelBoard
from felek.gui.duel.file_players import FilePlayers
from felek.gui.duel.form import DuelForm
from felek.gui.duel.wording import Commentary
from felek.gui.game.context import WindowContext
from felek.gui.game.page import GamePage
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation


class DuelPage(GamePage[DuelGame, DuelView]):
    """Joins the model to a board, and to any players from files. A subclass does all rendering."""

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = DuelForm(parent)
        super().__init__(self.form, mode, context)
        self._board = DuelBoard(self.form, self.animator, context)
        self._files = FilePlayers(self.model, self.animator, self.widget, context)
        self._files.changed.connect(self.refresh)
        self.options_given.connect(self._files.run)

    @property
    def _commentary(self) -> Commentary:
        return Commentary.on(self.model.shown)

    def animation(self, before: DuelView) -> Animation:
        return self._board.step(before, self.model.view, self._commentary)

    def outcome_sound(self) -> Sound | None:
        return self._board.sound_of_step(self.model.view, self._commentary)

    def explanation(self) -> str:
        return self._commentary.explanation()

    def objects(self) -> list[ObjectView]:
        return self._files.objects()

    def setup_for(self, options: Options, number: int | None) -> Setup[DuelGame]:
        return super().setup_for(self._files.playable(options), number)

    @property
    def can_reload(self) -> bool:
        return self._files.take_part

    def reload(self) -> None:
        self._files.reload()
