"""What the pages for playing, watching and puzzles have in common."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.record import Record
from felek.core.refusal import Refusal, refusals_to
from felek.duel.game import DuelGame
from felek.duel.view import DuelView
from felek.gui.duel.board import DuelBoard
from felek.gui.duel.dealer import DuelDealer
from felek.gui.duel.file_players import FilePlayers
from felek.gui.duel.form import DuelForm
from felek.gui.duel.wording import Commentary
from felek.gui.game.context import WindowContext
from felek.gui.game.page import GamePage
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation

if TYPE_CHECKING:
    from felek.gui.duel.table_review import TableReview

_AFTER_THE_RESULT_MS = 30


class DuelPage(GamePage[DuelGame, DuelView]):
    """Joins the model to a board, to any players from files, and to the review of a duel."""

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        self.form = form = DuelForm(parent)
        super().__init__(self.form, mode, context)
        self._board = DuelBoard(self.form, self.animator, context)
        self._files = FilePlayers(self.model, self.animator, self.widget, context)
        self._files.changed.connect(self.refresh)
        self.dealer = DuelDealer(self.model, context, self._files)
        self._last_review: TableReview | None = None
        self._look_ahead = QTimer(self, singleShot=True, interval=_AFTER_THE_RESULT_MS)
        self._look_ahead.timeout.connect(self._prepare_review)
        form.review_button.clicked.connect(self._open_review)
        form.next_mistake_button.clicked.connect(self._show_next_mistake)
        form.try_button.clicked.connect(self._try_again)
        form.close_review_button.clicked.connect(self.model.close_replay)

    # What a subclass must supply

    def _render_duel(self) -> None:
        raise NotImplementedError

    def _narration_of_duel(self) -> str:
        raise NotImplementedError

    # The review

    @property
    def _review(self) -> "TableReview | None":
        """While one is on the table."""
        return self._last_review if self._last_review and self._last_review.is_open else None

    @property
    def _can_review(self) -> bool:
        return self.model.on_screen and self.form.review_button.isVisibleTo(self.widget)

    def _new_review(self) -> "TableReview":
        from felek.gui.duel.table_review import TableReview  # A launch does not wait for it.

        return TableReview(self.form, self._board, self.model)

    def _prepare_review(self) -> None:
        """The solver remembers its answers, so a press on Review then finds them ready."""
        if self._can_review:
            with suppress(Refusal):  # The press will say why.
                self._new_review()

    def _open_review(self) -> None:
        with refusals_to(self.context.show_notice):
            self._last_review = self._new_review()
            self._last_review.go_by(0)

    def _show_next_mistake(self) -> None:
        if self._review:
            self._review.go_by(+1)

    def _try_again(self) -> None:
        if self._review:
            self._review.try_again()

    @property
    def steers_replay(self) -> bool:
        return self._review is not None

    @property
    def record_to_save(self) -> Record[DuelGame]:
        return self._review.reviewed if self._review else super().record_to_save

    def render(self) -> None:
        self._render_duel()
        self.form.review_controls.setVisible(self._review is not None)
        if self._review:
            self._review.render()
        else:
            self.form.show_review_note(None)
            if self._can_review:
                self._look_ahead.start()

    def narration(self) -> str:
        return self._review.narration() if self._review else self._narration_of_duel()

    def take_focus(self) -> None:
        if self._review:
            self._focus(self._review.focus_target())
        else:
            super().take_focus()

    # The duel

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

    @property
    def can_reload(self) -> bool:
        return self._files.take_part

    def reload(self) -> None:
        self._files.reload()
