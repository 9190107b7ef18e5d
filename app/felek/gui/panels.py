"""The panels and the replay bar around the table. Each is imported and built when first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from felek.gui.pages import Pages
from felek.gui.services import Services
from felek.gui.table_input import TableInput
from felek.gui.window_form import WindowForm
from felek.storage.entry import GameKind

if TYPE_CHECKING:
    from felek.gui.objects_panel import ObjectsPanel
    from felek.gui.replay_bar import ReplayBar
    from felek.gui.wheel.odds_panel import OddsPanel


class Panels(QObject):
    def __init__(
        self, form: WindowForm, pages: Pages, table_input: TableInput, services: Services
    ) -> None:
        super().__init__(form.root)
        self._form = form
        self._pages = pages
        self._input = table_input
        self._services = services
        pages.changed.connect(self._render)
        services.settings.objects.changed.connect(pages.refresh)
        services.settings.odds.changed.connect(pages.refresh)

    def _render(self) -> None:
        form, page, settings = self._form, self._pages.current, self._services.settings
        form.replay_place.setVisible(page is not None and page.replaying)
        if page and page.replaying:
            self._replay_bar.show_match(page)
        # During an animation the panels would give its outcome away.
        if page and page.animating and form.side_panel.isVisible():
            return
        studying = page is not None and settings.objects.value
        form.objects_place.setVisible(studying)
        if page and studying:
            self._objects.show_objects(page.match.game.objects(settings.reveal.value))
        elif form.objects_place.count():
            self._objects.show_objects([])
        calculating = page is not None and page.kind is GameKind.WHEEL and settings.odds.value
        form.odds_place.setVisible(calculating)
        if page and calculating:
            self._odds.show_odds(page.view)
        form.side_panel.setVisible(studying or calculating)

    @cached_property
    def _objects(self) -> "ObjectsPanel":
        from felek.gui.objects_panel import ObjectsPanel

        panel = ObjectsPanel(self._form.objects_place)
        self._form.objects_place.addWidget(self._listened(panel.widget))
        return panel

    @cached_property
    def _odds(self) -> "OddsPanel":
        from felek.gui.wheel.odds_panel import OddsPanel

        panel = OddsPanel(self._form.odds_place, self._services.history)
        self._form.odds_place.addWidget(self._listened(panel.widget))
        return panel

    @cached_property
    def _replay_bar(self) -> "ReplayBar":
        from felek.gui.replay_bar import ReplayBar

        bar = ReplayBar(self._form.replay_place)
        self._form.replay_place.addWidget(self._listened(bar.widget))
        return bar

    def _listened(self, widget: QWidget) -> QWidget:
        self._input.listen_to(widget)
        return widget
