"""The panels and the replay bar around the table. Each is imported and built when first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QStackedWidget, QWidget

from felek.gui.game.context import WindowContext
from felek.gui.game.input import GameInput
from felek.gui.game.page import AnyPage
from felek.gui.game.tabs import OddsPanel
from felek.gui.widgets.style import apply_style
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages

if TYPE_CHECKING:
    from felek.gui.window.objects_panel import ObjectsPanel
    from felek.gui.window.replay_bar import ReplayBar


class Panels(QObject):
    def __init__(
        self, form: WindowForm, pages: Pages, keys: GameInput, context: WindowContext
    ) -> None:
        super().__init__(form.root)
        self._form, self._pages, self._input, self._context = form, pages, keys, context
        self._odds_panels: dict[str, OddsPanel] = {}
        pages.changed.connect(self._render)
        context.settings.objects.changed.connect(pages.refresh)
        context.settings.odds.changed.connect(pages.refresh)

    def _render(self) -> None:
        form, page, settings = self._form, self._pages.current, self._context.settings
        form.odds_action.setEnabled(page is not None and page.has_odds)
        needs_bar = bool(page and page.model.replay and not page.steers_replay)
        form.replay_place.setVisible(needs_bar)
        if page and needs_bar:
            self._replay_bar.show_session(page)
        # During an animation the panels would give its outcome away.
        if page and page.animating and form.side_panel.isVisible():
            return
        studying = page is not None and settings.objects.value
        form.objects_place.setVisible(studying)
        if page and studying:
            self._objects.show_objects(page.numbered_title, page.objects())
        elif form.objects_place.count():
            self._objects.show_objects("", [])
        odds = self._odds_panel(page) if page and page.has_odds and settings.odds.value else None
        form.odds_place.setVisible(odds is not None)
        if page and odds:
            form.odds_place.setCurrentWidget(odds.root)
            player = page.model.shown.setup.seats[0].name
            odds.show_odds(page.model.view, self._context.history, player)
        form.side_panel.setVisible(studying or odds is not None)

    @cached_property
    def _objects(self) -> "ObjectsPanel":
        from felek.gui.window.objects_panel import ObjectsPanel

        panel = ObjectsPanel(self._form.objects_place)
        self._add(self._form.objects_place, panel.root)
        return panel

    @cached_property
    def _replay_bar(self) -> "ReplayBar":
        from felek.gui.window.replay_bar import ReplayBar

        bar = ReplayBar(self._form.replay_place)
        self._add(self._form.replay_place, bar.root)
        return bar

    def _odds_panel(self, page: AnyPage) -> OddsPanel:
        if page.mode not in self._odds_panels:
            self._odds_panels[page.mode] = panel = page.make_odds_panel(self._form.odds_place)
            self._add(self._form.odds_place, panel.root)
        return self._odds_panels[page.mode]

    def _add(self, place: QStackedWidget, widget: QWidget) -> None:
        place.addWidget(widget)
        apply_style(place if place is self._form.replay_place else self._form.side_panel)
        self._input.listen_to(widget)
