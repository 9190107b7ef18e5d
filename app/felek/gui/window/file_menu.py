"""The controller of Open, the recent files, Save a copy, and files dropped on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.game.context import WindowContext
from felek.gui.platform.folders import LastFolder
from felek.gui.widgets.drops import DropTarget
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages
from felek.storage.files import read_record, write_record


class FileMenu(QObject):
    def __init__(
        self,
        form: WindowForm,
        pages: Pages,
        context: WindowContext,
        take_code: Callable[[Path], None],
    ) -> None:
        super().__init__(form.root)
        self._form = form
        self._pages = pages
        self._recent = context.settings.recent_files
        form.open_action.triggered.connect(self._ask_file)
        form.save_action.triggered.connect(self._ask_new_file)
        form.recent_menu.aboutToShow.connect(self._list_recent)
        form.files_menu.aboutToShow.connect(
            lambda: form.recent_menu.setEnabled(bool(self._files()))
        )
        self._take_code = take_code
        DropTarget(form.centre, self._take_dropped)
        pages.changed.connect(self._render)

    def _render(self) -> None:
        self._form.save_action.setEnabled(self._pages.current is not None)

    def open(self, file: Path) -> None:
        with refusals_to(self._form.show_notice):
            record = read_record(file)
            if self._form.root.isVisible():
                self._form.notice.hide()
            self._pages.open_file(record)
            self._remember(file)

    def _take_dropped(self, path: Path) -> None:
        # A launch does not wait for the classroom.
        from felek.classroom.submissions.sources import is_python
        from felek.classroom.submissions.submission import is_class

        if is_class(path) or is_python(path.name):
            self._take_code(path)
        else:
            self.open(path)

    def _ask_file(self) -> None:
        # A launch waits for no dialog.
        from felek.gui.widgets.file_dialogs import ask_file, game_filter

        kinds = _or_any(game_filter())
        ask_file(self._form.root, phrase("Open a game"), LastFolder.GAMES, kinds, self.open)

    def _ask_new_file(self) -> None:
        # A launch waits for no dialog.
        from felek.gui.widgets.file_dialogs import ask_new_file, game_filter

        page = self._pages.current
        assert page
        # The game as it stands now: two computers play on behind the dialog.
        record = page.record_to_save

        def save(file: Path) -> None:
            with refusals_to(self._form.show_notice):
                write_record(file, record)
                self._remember(file)

        name, kinds = f"{page.mode}-{record.setup.number}.felek", _or_any(game_filter())
        ask_new_file(self._form.root, phrase("Save a copy"), LastFolder.GAMES, name, kinds, save)

    def _files(self) -> list[Path]:
        return list(map(Path, self._recent.items))

    def _remember(self, file: Path) -> None:
        self._recent.add(str(file.absolute()))
        LastFolder.GAMES.remember(file)

    def _list_recent(self) -> None:
        menu = self._form.recent_menu
        menu.clear()
        for file in self._files():
            # A menu takes a single & for the mark of a shortcut letter.
            menu.addAction(
                f"{file.name} ({file.parent})".replace("&", "&&"), partial(self.open, file)
            )


def _or_any(kind: str) -> str:
    return kind + ";;" + phrase("All files") + " (*)"
