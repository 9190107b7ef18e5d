"""Who is playing: the name under which games played alone are kept."""

from PySide6.QtWidgets import QWidget

from felek.core.seat import check_name
from felek.core.text import alphabetical, phrase
from felek.gui.game.context import WindowContext
from felek.gui.window.pages import Pages
from felek.storage.ownership import count_nameless_games
from felek.storage.people import names_of_single_players


class PlayerName:
    def __init__(self, window: QWidget, pages: Pages, context: WindowContext) -> None:
        self._window, self._pages, self._context = window, pages, context
        self._settings = context.settings

    def to_offer(self, most: int) -> list[str]:
        """The last few who have played alone here, in an order that a press does not change."""
        played = self._context.history.read(names_of_single_players, None) or []
        given = self._settings.own_names.items
        names = list(dict.fromkeys([self._settings.name.value, *given, *played]))[:most]
        return sorted(names, key=alphabetical) if any(names) else []

    def ask(self, proposed: str) -> None:
        # A launch waits for no dialog.
        from felek.gui.widgets.question_dialog import QuestionDialog

        question = QuestionDialog(self._window, "window/name_dialog")
        question.ask(proposed, check_name, self.give)

    def give(self, typed: str) -> None:
        """The first to give their own name may take over what was played without one."""
        from felek.gui.widgets.dialog import ConfirmDialog  # A launch waits for no dialog.

        name, settings = self._context.as_known(typed), self._settings
        is_first = bool(name) and not settings.name.value and not settings.own_names.items
        if not (is_first and (games := self._context.history.read(count_nameless_games, 0))):
            self._context.become(name)
            return
        question = phrase(
            "%n game(s) on this computer were played without a name. Are they yours, {name}? "
            "Then their records and ticks become yours too.",
            "",
            games,
        ).format(name=name)
        dialog = ConfirmDialog(self._window)
        dialog.keep_button.setText(phrase("No"))
        dialog.root.rejected.connect(lambda: self._context.become(name))
        title, yes = phrase("Your earlier games"), phrase("Yes, they are mine")
        dialog.ask(title, question, yes, lambda: self._pages.name_the_nameless(name))
        dialog.favour_neither()
