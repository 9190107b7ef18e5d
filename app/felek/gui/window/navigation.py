"""The pages that lead to the games: home, the challenges and the classroom."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from felek.gui.game.context import WindowContext
from felek.gui.platform.launch import CHALLENGES, CLASSROOM, HOME
from felek.gui.widgets.form import Form
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages
from felek.gui.window.player_name import PlayerName

if TYPE_CHECKING:
    from felek.gui.duel.challenges import ChallengesPage
    from felek.gui.window.classroom_page import ClassroomPage
    from felek.gui.window.home import HomePage

PageT = TypeVar("PageT", bound=Form[QWidget])


class NavigationPages(QObject):
    """Each is imported and built when it is first shown."""

    def __init__(
        self,
        form: WindowForm,
        pages: Pages,
        context: WindowContext,
        player: PlayerName,
        play_together: Callable[[], None],
    ) -> None:
        super().__init__(form.root)
        self._form, self._pages, self._context = form, pages, context
        self._player, self._play_together = player, play_together
        pages.navigation_page_wanted.connect(self._show)
        pages.changed.connect(self._render)

    def _show(self, name: str) -> None:
        by_name: dict[str, Callable[[], Form[QWidget]]] = {
            HOME: lambda: self._home,
            CHALLENGES: lambda: self._challenges,
            CLASSROOM: lambda: self._classroom,
        }
        page = by_name[name]()
        self._form.pages.setCurrentWidget(page.root)
        page.root.setFocus()

    def _render(self) -> None:
        if self._pages.name.value == HOME:
            self._home.render()
        elif self._pages.name.value == CHALLENGES:
            self._challenges.render()

    @cached_property
    def _home(self) -> "HomePage":
        from felek.gui.window.home import HomePage

        parts = self._pages, self._context, self._player, self._play_together
        return self._added(HomePage(self._form.pages, *parts))

    @cached_property
    def _challenges(self) -> "ChallengesPage":
        from felek.gui.duel.challenges import ChallengesPage

        pages, open_puzzle = self._pages, partial(self._pages.deal_number, "puzzle")
        return self._added(
            ChallengesPage(self._form.pages, self._context, pages.resume_or_deal, open_puzzle)
        )

    @cached_property
    def _classroom(self) -> "ClassroomPage":
        from felek.gui.window.classroom_page import ClassroomPage

        return self._added(ClassroomPage(self._form))

    def _added(self, page: PageT) -> PageT:
        self._pages.add(page.root)
        return page
