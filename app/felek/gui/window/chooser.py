"""The page on which players, rules and length are chosen. Each game supplies a tab."""

from collections.abc import Mapping

from PySide6.QtWidgets import QLabel, QPushButton, QTabWidget, QWidget

from felek import catalog
from felek.core.lineup import Lineup, is_own_name
from felek.core.refusal import refusals_to
from felek.gui.game.context import WindowContext
from felek.gui.game.tabs import ChooserPage
from felek.gui.widgets.dialog import DialogForm, add_tabs
from felek.gui.window.pages import Pages
from felek.storage.statistics import achievers, player_names

_NAMES_KEPT = 12


class Chooser(DialogForm):
    file = "chooser_dialog"

    tabs: QTabWidget
    problem: QLabel
    play_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        pages: Pages,
        context: WindowContext,
        proposal: Mapping[str, Lineup] = {},
    ) -> None:
        """`proposal` gives a table to open on, and the lineup to show for it."""
        super().__init__(parent)
        self._pages, self._settings = pages, context.settings
        shown = pages.current.table if pages.current else self._settings.chosen_table.value
        shown = next(iter(proposal), shown)
        first = catalog.TABLES[shown].game if shown in catalog.TABLES else ""
        self._tabs: dict[str, ChooserPage] = add_tabs(
            self.tabs, catalog.classes("chooser_page"), first
        )
        names = context.history.read(player_names, set[str]())
        known = sorted(filter(is_own_name, names.union(self._settings.friends.value.split("\n"))))
        achieved: dict[str, list[str]] = context.history.read(achievers, {})
        for game, tab in self._tabs.items():
            table = shown if game == first and catalog.is_watched(shown) else game
            lineup = (
                pages.built[table].lineup if table in pages.built else self._settings.lineup(table)
            )
            # What is on the table comes first only if it was set up in some other way than a tile.
            if not lineup.names and table == game and self._settings.has_lineup(f"last_{game}"):
                lineup = self._settings.lineup(f"last_{game}")._replace(rules=lineup.rules)
            tab.show_choice(proposal.get(table, lineup), self._settings, known, achieved)
        self.play_button.clicked.connect(lambda: self._play())
        self.open_large()
        self.play_button.setFocus()

    def _play(self) -> None:
        tab = next(tab for tab in self._tabs.values() if tab.root is self.tabs.currentWidget())
        with refusals_to(self.problem.setText):
            self._start(*tab.choice())

    def _start(self, table: str, lineup: Lineup, name: str | None) -> None:
        self.root.accept()
        self._settings.chosen_table.set(table)
        self._settings.set_lineup(f"last_{catalog.TABLES[table].game}", lineup)
        friends = dict.fromkeys([*lineup.names, *self._settings.friends.value.split("\n")])
        self._settings.friends.set("\n".join(list(filter(is_own_name, friends))[:_NAMES_KEPT]))
        self._pages.start(table, lineup)
        # Only now, or the game that was on the table would get the new name.
        if name is not None:
            self._settings.name.set(name)
