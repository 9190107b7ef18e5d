"""Who sits at a duel's table: the lineup that is dealt, and the player files among it."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import QTimer

from felek.core.inspection import ObjectView
from felek.core.lineup import Lineup, fill_names
from felek.core.refusal import refusals_to
from felek.core.seat import Kind
from felek.duel.game import DuelGame, Play
from felek.duel.inspection import describe_duel
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup, Variant
from felek.duel.view import DuelView
from felek.gui.game.controller import GameController
from felek.gui.platform.options import Options

if TYPE_CHECKING:
    from felek.gui.duel.visitors import Visitors


class SeatingController(GameController[DuelGame, DuelView]):
    """A player file answers when it is ready, so its move joins a step that has been taken."""

    classic: ClassVar[Variant]

    _has_had_visitors = False

    def open(self, options: Options) -> None:
        if options.wishes:
            # Of what the table last dealt, options keep only the rules.
            self.lineup = Lineup(str(self.classic._replace(rules=self._variant(self.lineup).rules)))
        self._run_files(options.wishes)
        super().open(options)

    def grant(self, wishes: Mapping[str, Any]) -> None:
        self._run_files(wishes)
        super().grant(wishes)

    def _run_files(self, wishes: Mapping[str, Any]) -> None:
        players = self._players(self.classic, wishes)
        for player, name in zip(players, _names_of_files(players), strict=False):
            if isinstance(player, Path):
                self._visitors.run(name, player)

    @staticmethod
    def _players(variant: Variant, wishes: Mapping[str, Any]) -> list[Kind | Path]:
        """A wish names a kind, or a player file."""
        words = wishes.get("first", variant.first), wishes.get("opponent", variant.second)
        return [Kind(word) if word in tuple(Kind) else Path(word) for word in words]

    def wished(self, lineup: Lineup, wishes: Mapping[str, Any]) -> Lineup:
        if not wishes:
            return lineup
        players = self._players(before := self._variant(lineup), wishes)
        first, second = (Kind.CUSTOM if isinstance(each, Path) else each for each in players)
        variant = Variant(Rules(wishes.get("rules", before.rules)), first, second)
        names = wishes.get("names", lineup.names)
        length = int(wishes.get("best_of", lineup.length))
        if second is not Kind.HUMAN:
            names = _names_of_files(players)
        return Lineup(str(variant), names, length)

    def _variant(self, lineup: Lineup) -> Variant:
        """The lineup's variant if this table can deal it, and otherwise the classic one."""
        with suppress(ValueError):
            variant = Variant.parse(lineup.variant)
            names = [name for name in lineup.names if name] if Kind.CUSTOM in variant else []
            running = sum(name in self._visitors for name in names)
            if running == variant.count(Kind.CUSTOM) and variant.table == self.table:
                return variant
        return self.classic

    def setup_for(self, number: int) -> DuelSetup:
        variant, names = self._variant(self.lineup), (*self.lineup.names, "", "")[:2]
        with refusals_to(self.context.show_notice):
            if variant.first is variant.second is Kind.HUMAN:
                return variant.deal(number, fill_names(names), self.lineup.length)
            return variant.deal(number, names if Kind.CUSTOM in variant else (), self.lineup.length)
        return self.classic.deal(number)

    @property
    def _setup(self) -> DuelSetup:
        setup = self.games.shown.record.setup
        assert isinstance(setup, DuelSetup)
        return setup

    @cached_property
    def _visitors(self) -> "Visitors":
        # A launch does not wait for it.
        from felek.gui.duel.visitors import Visitors

        self._has_had_visitors = True
        visitors = Visitors(self.widget, self.context)
        visitors.changed.connect(self._go_on)
        return visitors

    @property
    def can_reload(self) -> bool:
        return not self.games.replay and any(s.kind is Kind.CUSTOM for s in self._setup.seats)

    def reload(self) -> None:
        self._visitors.reload(self._setup.seats)

    def objects(self) -> list[ObjectView]:
        objects = describe_duel(self.games.shown.game, self.viewer)
        if self.can_reload:
            self._visitors.portray(objects, self._setup.seats, self.view)
        return objects

    @property
    def _visitor_to_move(self) -> str | None:
        """The name of the player file for which the game on screen is waiting."""
        game = self.games.live.game
        if not self.can_reload or not self.screen.showing or game.over:
            return None
        seat = self._setup.seats[game.to_move[0]]
        return seat.name if seat.kind is Kind.CUSTOM else None

    def _next_move(self) -> Play | None:
        """Of a computer. A player file is asked, and has none until it has answered."""
        if (name := self._visitor_to_move) is None:
            return self.games.live.game.next_move()
        return self._visitors.move(name, self.games.live.record)

    def _why_waiting(self) -> str:
        name = self._visitor_to_move
        return "" if name is None else self._visitors.status(name, self.games.live.record)

    def _go_on(self) -> None:
        """A player file has something new to say. During an animation, `render` comes back here."""
        if self.can_reload and not self.screen.animating and not self._play_belated():
            self.screen.refresh()

    def _play_belated(self) -> bool:
        live = self.games.live
        if self._visitor_to_move is None or self.screen.animating or live.game.waits_for_user():
            return False
        if move := self._next_move():
            self.screen.advance(lambda: live.play_belated(move))
        return move is not None

    def render(self) -> None:
        if self.can_reload or self._has_had_visitors:
            QTimer.singleShot(0, self, self._attend_to_visitors)

    def _attend_to_visitors(self) -> None:
        kept = [self.games.live.setup.lineup]
        self._visitors.keep_only([name for each in (self.lineup, *kept) for name in each.names])
        if self.can_reload and self.screen.showing and not self.games.live.game.over:
            self._visitors.offer(self._setup.seats)
            self._play_belated()


def _names_of_files(players: list[Kind | Path]) -> tuple[str, ...]:
    # A launch does not wait for it.
    from felek.gui.duel.visitors import names_for

    has_file = any(isinstance(player, Path) for player in players)
    return names_for(players) if has_file else ()
