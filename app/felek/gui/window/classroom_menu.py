"""The controller of the menu entries for players that students write."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt

from felek.classroom.starter import usual_name, write_starter
from felek.classroom.submissions.submission import is_class
from felek.core.record import Options
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.classroom.marking.check import CheckDialog
from felek.gui.classroom.marking.last_runs import LastRuns
from felek.gui.classroom.marking.marks import MarksDialog
from felek.gui.classroom.marking.replay import Replay
from felek.gui.classroom.marking.seating import SeatingDialog
from felek.gui.classroom.marking.tournament import TournamentDialog
from felek.gui.game.context import WindowContext
from felek.gui.platform.folders import LastFolder
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.file_dialogs import ask_new_file
from felek.gui.widgets.player_files import KnownFiles, player_filter
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages

DialogT = TypeVar("DialogT", bound=DialogForm)


class ClassroomMenu(QObject):
    def __init__(self, form: WindowForm, pages: Pages, context: WindowContext) -> None:
        super().__init__(form.root)
        self._form, self._pages, self._settings = form, pages, context.settings
        self._known = KnownFiles(context.settings.player_files)
        self._last = LastRuns()
        self._dialog: DialogForm | None = None
        # The mode in which one of the dialog's games is replayed, while the dialog is hidden.
        self._replayed_at: str | None = None
        self._page_before = pages.name.value
        pages.changed.connect(self._return_to_results, Qt.ConnectionType.QueuedConnection)

    def write_starter(self) -> None:
        words = phrase("Saved as {file}. Edit it in any editor, and choose Check my player.")

        def write(file: Path) -> None:
            with refusals_to(self._form.show_notice):
                write_starter(file)
                self._known.remember(file)
                self._form.show_notice(words.format(file=file))

        title, folder = phrase("Write a starter file"), LastFolder.PLAYERS
        ask_new_file(self._form.root, title, folder, usual_name(), player_filter(), write)

    def seat_files(self) -> None:
        SeatingDialog(self._form.root, self._known, self._seat)

    def _seat(self, options: Options) -> None:
        self._close_hidden_dialog()
        self._form.notice.hide()
        self._pages.deal(options)

    def check_player(self) -> CheckDialog:
        return self._open(
            CheckDialog, lambda: CheckDialog(self._form.root, self._known, self._replay)
        )

    def show_marks(self) -> MarksDialog:
        return self._open(
            MarksDialog, lambda: MarksDialog(self._form.root, self._last, self._replay)
        )

    def take(self, source: Path) -> None:
        """A class or a player file was dropped on the window. No code runs until it is asked to."""
        if is_class(source):
            self.show_marks().choice.take(source)
        else:
            self.check_player().take(source)

    def show_tournament(self) -> None:
        self._open(
            TournamentDialog,
            lambda: TournamentDialog(self._form.root, self._settings, self._last, self._replay),
        )

    def _open(self, kind: type[DialogT], build: Callable[[], DialogT]) -> DialogT:
        """One of this kind that is hidden for a replay comes back as it was. Any other goes."""
        if isinstance(self._dialog, kind):
            dialog = self._dialog
            self._bring_back()
            return dialog
        self._close_hidden_dialog()
        self._dialog = dialog = build()
        dialog.root.finished.connect(self._forget_dialog)
        return dialog

    def _bring_back(self) -> None:
        assert self._dialog
        self._replayed_at = None
        self._form.notice.hide()
        self._dialog.root.open()

    def _close_hidden_dialog(self) -> None:
        if self._dialog:
            self._dialog.root.reject()

    def _forget_dialog(self) -> None:
        self._dialog = self._replayed_at = None

    def _replay(self, replay: Replay) -> None:
        assert self._dialog
        dialog = self._dialog.root
        dialog.move(dialog.pos())  # Else X11 shows it again a title bar lower.
        dialog.hide()
        self._page_before = self._pages.name.value
        self._pages.open_replay(replay.record, replay.position)
        self._replayed_at = replay.record.setup.mode
        self._form.show_notice(replay.caption)

    def _return_to_results(self) -> None:
        if self._replayed_at and not self._pages.built[self._replayed_at].model.replay:
            # Else two computers would play on behind the dialog.
            self._pages.name.set(self._page_before)
            self._bring_back()
