"""Choosing which game is on a table, and how far along."""

from collections.abc import Callable
from typing import Any

from felek.core.chance import new_game_number
from felek.core.record import Record, Setup
from felek.core.session import Session
from felek.gui.game.screen import Screen
from felek.gui.platform.settings import Preference
from felek.gui.widgets.animation import Animation
from felek.storage.keeper import GameKeeper
from felek.storage.stored_game import Aid


class Dealer:
    """`setup_for` gives the game of a number, and `opening` the animation of its deal."""

    def __init__(
        self,
        games: GameKeeper[Any],
        screen: Screen,
        name: Preference[str],
        setup_for: Callable[[int], Setup[Any]],
        opening: Callable[[], Animation],
    ) -> None:
        self._games, self._screen, self._name = games, screen, name
        self._setup_for, self._opening = setup_for, opening

    def new_game(self, number: int | None = None) -> None:
        self._deal(self._setup_for(number or new_game_number()), Aid.NUMBER if number else None)

    def restart(self) -> None:
        self._deal(self._games.shown.record.setup, Aid.REPEAT)

    def _deal(self, setup: Setup[Any], practice: Aid | None) -> None:
        self.continue_from(Record(setup.naming(self._name.value)), practice)
        self._screen.animator.run(self._opening())

    def continue_from(self, record: Record[Any], practice: Aid | None) -> None:
        self._screen.cut_to(lambda: self._games.begin(record, practice))

    def go_on(self) -> None:
        """Deal the next game of a match."""
        self._screen.cut_to(self._games.go_on)
        self._screen.animator.run(self._opening())

    def show_replay(self, record: Record[Any], position: int | None = None) -> None:
        """Cover the game with a replay, by default at its end."""
        replay = Session(record)
        replay.go_to(replay.length if position is None else position)
        self._screen.cut_to(lambda: setattr(self._games, "replay", replay))

    def close_replay(self) -> None:
        self._screen.cut_to(lambda: setattr(self._games, "replay", None))

    def go_to(self, position: int) -> None:
        """Undo, redo, or step through a replay."""
        session = self._games.shown
        if position == session.position + 1 <= session.length:
            self._screen.advance(lambda: session.go_to(position))
        elif position != session.position and 0 <= position <= session.length:
            self._screen.cut_to(lambda: session.go_to(position))

    def rename(self) -> None:
        """A game that is under way takes a new name only while it is on screen."""
        live = self._games.live
        if not live.stored or (self._screen.showing and not self._games.replay):
            self._screen.catch_up()
            live.rename(self._name.value)
            self._screen.refresh()
