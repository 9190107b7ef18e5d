"""The menu entries that open a large dialog.

Each dialog is imported when it is first asked for, so that a launch waits for none of them.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from felek.core.record import Options
from felek.gui.game.context import WindowContext
from felek.gui.game.page import AnyPage
from felek.gui.game.tabs import EditorExits
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages
from felek.gui.window.player_name import PlayerName
from felek.wheel.rules import WheelRules
from felek.wheel.setup import WheelOptions
from felek.wheel.show.setup import ShowOptions

if TYPE_CHECKING:
    from felek.gui.classroom.lab.dialog import Lab
    from felek.gui.classroom.picker.page import PickerPage
    from felek.gui.window.classroom_menu import ClassroomMenu


class DialogActions(QObject):
    def __init__(
        self, form: WindowForm, pages: Pages, context: WindowContext, player: PlayerName
    ) -> None:
        super().__init__(form.root)
        self._form, self._window, self._pages, self._context = form, form.root, pages, context
        self._player = player
        for action, command in (
            (form.chooser_action, self._choose_players),
            (form.history_action, self._show_history),
            (form.rules_action, self._show_rules),
            (form.manual_action, self._show_manual),
            (form.about_action, self._show_about),
            (form.pick_action, self._pick_a_name),
            (form.show_action, self._set_up_show),
            (form.editor_action, lambda: self._edit_wheels(_own_wheel(pages.options))),
            (form.lab_action, lambda: self._open_lab()),
            (form.starter_action, lambda: self._classroom.write_starter()),
            (form.seating_action, lambda: self._classroom.seat_files()),
            (form.check_action, lambda: self._classroom.check_player()),
            (form.marks_action, lambda: self._classroom.show_marks()),
            (form.tournament_action, lambda: self._classroom.show_tournament()),
        ):
            action.triggered.connect(command)
        pages.page_built.connect(self._offer_editor)

    def _choose_players(self) -> None:
        if isinstance(self._pages.options, ShowOptions):
            self._set_up_show()
            return
        page = self._pages.current
        is_exercise = page is not None and page.model.shown.setup.is_exercise
        self._propose(None if is_exercise else self._pages.options)

    def play_together(self) -> None:
        self._propose(None, together=True)

    def _propose(self, options: Options | None, together: bool = False) -> None:
        from felek.gui.dialogs.chooser import ChooserDialog

        ChooserDialog(self._window, self._context, self._play).propose(options, together)

    def _play(self, options: Options, name: str | None) -> None:
        self._pages.deal_and_remember(options)
        # A game that has no move yet stays on the table when the person changes.
        if name is not None and name != self._context.settings.name.value:
            self._player.give(name)

    def _show_history(self) -> None:
        from felek.gui.dialogs.history import HistoryDialog, HistoryExits

        pages = self._pages
        exits = HistoryExits(
            pages.open_replay, pages.resume, pages.games_on_tables, pages.forget_history
        )
        HistoryDialog(self._window, self._context, pages.options, exits)

    def _show_rules(self) -> None:
        from felek.gui.dialogs.rules import RulesDialog

        page = self._pages.current
        RulesDialog(self._window, self._pages.options, page.explanation() if page else "")

    def _show_manual(self) -> None:
        from felek.gui.dialogs.manual import ManualDialog

        ManualDialog(self._window, self._pages.name.value)

    def _show_about(self) -> None:
        from felek.gui.dialogs.about import AboutDialog

        AboutDialog(self._window)

    @cached_property
    def _lab(self) -> "Lab":
        from felek.gui.classroom.lab.dialog import Lab

        return Lab(self._window, self._context.settings, self._edit_wheels)

    def _open_lab(self, studied: Options | None = None) -> None:
        playing = self._pages.options
        self._lab.follow(playing.game if playing else "", _own_wheel(playing))
        self._lab.open(studied.rules if isinstance(studied, WheelOptions) else None)

    def _pick_a_name(self) -> None:
        self._pages.prepare_and_show("picker", lambda page: _as_picker(page).open_last_class())

    def _offer_editor(self, page: AnyPage) -> None:
        if page.mode == "picker":
            _as_picker(page).edit_wanted.connect(self._form.editor_action.trigger)

    def _set_up_show(self) -> None:
        from felek.gui.classroom.show.dialog import ShowDialog

        pages = self._pages
        ShowDialog(
            self._window, self._context, pages.deal_and_remember, pages.resume, pages.options
        )

    def _edit_wheels(self, rules: WheelRules | None) -> None:
        from felek.gui.classroom.editor.dialog import WheelEditor

        def propose_for_two(options: Options) -> None:
            assert isinstance(options, WheelOptions)
            self._propose(WheelOptions.between(["", ""], options.rules))

        exits = EditorExits(self._pages.deal_and_remember, propose_for_two, self._open_lab)
        WheelEditor(self._window, self._context.settings, exits, rules)

    def take_code(self, source: Path) -> None:
        self._classroom.take(source)

    @cached_property
    def _classroom(self) -> "ClassroomMenu":
        from felek.gui.window.classroom_menu import ClassroomMenu

        return ClassroomMenu(self._form, self._pages, self._context)


def _own_wheel(options: Options | None) -> WheelRules | None:
    return options.rules if isinstance(options, WheelOptions) and options.has_own_rules else None


def _as_picker(page: AnyPage) -> "PickerPage":
    return cast("PickerPage", page)
