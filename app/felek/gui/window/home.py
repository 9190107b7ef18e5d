"""The home page: the two games, doors to all the rest, and who is playing."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from sqlite3 import Connection

from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.duel.report import computer_name
from felek.duel.roster import COMPUTERS
from felek.games import MODES, is_watched
from felek.gui.game.context import WindowContext
from felek.gui.platform.launch import CHALLENGES, CLASSROOM
from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.door import DoorButton
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.tab_stops import tab_to_the_checked
from felek.gui.window.home_tile import HomeTile
from felek.gui.window.pages import Pages
from felek.gui.window.player_name import PlayerName
from felek.storage import wording
from felek.storage.statistics import beaten_opponents, best_score, win_statistics
from felek.storage.stored_game import StoredGame


class HomePage(Form[QWidget]):
    """Each tile names its mode in the form, as its `choice`."""

    file = "window/home_page"
    promoted = (Stage, HomeTile)

    motto: FitLabel
    continue_button: GameButton
    together_button: DoorButton
    challenges_button: DoorButton
    watch_button: DoorButton
    classroom_button: DoorButton
    name_button: GameButton

    def __init__(
        self,
        parent: QWidget,
        pages: Pages,
        context: WindowContext,
        player: PlayerName,
        play_together: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self._pages, self._context, self._player = pages, context, player
        self._history = context.history
        self._name = context.settings.name
        self._latest: StoredGame | None = None
        self._tiles = self.root.findChildren(HomeTile)
        self._people = [each for each in self.root.findChildren(GameButton) if each.isCheckable()]
        self._names: list[str] = []
        self.root.setFocusProxy(self._tiles[0])
        tab_to_the_checked(self.root)
        for tile in self._tiles:
            tile.clicked.connect(
                partial(pages.resume_or_deal, MODES[tile.property("choice")].classic)
            )
        for place, button in enumerate(self._people):
            button.clicked.connect(partial(self._become, place))
        self.continue_button.clicked.connect(self._continue)
        self.together_button.clicked.connect(play_together)
        self.challenges_button.clicked.connect(partial(context.show_page, CHALLENGES))
        self.watch_button.clicked.connect(partial(pages.resume_or_deal, MODES["watch"].classic))
        self.classroom_button.clicked.connect(partial(context.show_page, CLASSROOM))
        self.name_button.clicked.connect(lambda: player.ask(""))

    def render(self) -> None:
        self._latest = game = self._context.person.latest_unfinished()
        self.motto.setVisible(game is None)
        self.continue_button.setVisible(game is not None)
        if game:
            words = phrase("Continue: {game}").format(game=wording.summary(game))
            self.continue_button.setText(words)
        for tile in self._tiles:
            tile.show_record(self._record_at(tile.property("choice")))
        self._render_challenge()
        self._render_people()

    def _render_challenge(self) -> None:
        """The door shows the first opponent whom this person has yet to beat."""
        beaten, door = self._history.read(beaten_opponents, None) or (), self.challenges_button
        if kind := next((k for k in COMPUTERS if (self._name.value, k) not in beaten), None):
            door.setProperty("art", f"faces/{kind}")
            door.set_note(phrase("Next opponent: {name}").format(name=computer_name(kind)))
        else:
            door.setProperty("art", "doors/challenges")
            door.set_note(phrase("Opponents and puzzles"))

    def _render_people(self) -> None:
        self._names = self._player.to_offer(len(self._people))
        for button, name in zip_longest(self._people, self._names):
            button.setVisible(name is not None)
            button.setText(name or phrase("No name"))
            button.setChecked(name == self._name.value)
        self.name_button.setText(
            phrase("Someone else…") if self._names else phrase("Type your name…")
        )

    def _become(self, place: int) -> None:
        self._context.become(self._names[place])
        self._render_people()

    def _continue(self) -> None:
        if self._latest:
            self._pages.resume(self._latest)

    def _record_at(self, mode: str) -> str:
        def read(connection: Connection) -> str:
            if score := best_score(connection, mode, self._name.value):
                return phrase("Your best: %n point(s)", "", score)
            figures = win_statistics(connection, mode, self._name.value).values()
            streak = max((each.best_streak for each in figures), default=0)
            return phrase("Your best: %n win(s) in a row", "", streak) if streak > 1 else ""

        return "" if is_watched(mode) else self._history.read(read, "")
