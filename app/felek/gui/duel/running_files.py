"""The player files at one table: which of them run, and what each has to say."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from felek.classroom.wording import with_line
from felek.core.inspection import ObjectView
from felek.core.record import Record
from felek.core.seat import Kind, Seat
from felek.core.text import phrase
from felek.duel.game import DuelGame, Play
from felek.duel.view import DuelView
from felek.gui.duel.running_file import Reply, RunningFile
from felek.gui.game.context import WindowContext
from felek.gui.widgets.dialog import ConfirmDialog
from felek.gui.widgets.player_files import KnownFiles, ask_player_file


class RunningFiles(QObject):
    """A file runs only once the user has named it, or agreed to it, in this run of Felek."""

    changed = Signal()

    def __init__(self, page: QWidget, context: WindowContext) -> None:
        super().__init__(page)
        self._page, self._context = page, context
        self._known = KnownFiles(context.settings.player_files)
        self._running: dict[str, RunningFile] = {}
        self._offered: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def run(self, name: str, file: Path) -> None:
        _send_away(self._running, self._running.keys() - {name})
        self._known.remember(file)
        self._offered.discard(name)
        self._running[name] = RunningFile(file.absolute(), self, partial(self._hear, name))

    def keep_only(self, names: Collection[str]) -> None:
        _send_away(self._running, names)

    def reload(self, seats: Sequence[Seat]) -> None:
        names = [seat.name for seat in seats if seat.kind is Kind.CUSTOM]
        if absent := [name for name in names if name not in self]:
            self._ask(absent[0])
            return
        for name in names:
            self.run(name, self._running[name].file)
        self._context.show_notice(phrase("Reloaded {names}.").format(names=", ".join(names)))
        self.changed.emit()

    def offer(self, seats: Sequence[Seat]) -> None:
        """For a game that was resumed: ask about each file once, and about one at a time."""
        name = next((s.name for s in seats if s.kind is Kind.CUSTOM and s.name not in self), None)
        if name is not None and name not in self._offered and self._known.file_of(name):
            self._offered.add(name)
            self._ask(name)

    def move(self, name: str, record: Record[DuelGame]) -> Play | None:
        reply = self._running[name].reply_to(record) if name in self else None
        return reply.move if reply else None

    def status(self, name: str, record: Record[DuelGame]) -> str:
        """Why the table is waiting for this player."""
        if name not in self:
            words = phrase("{name} is not running. F5 starts it")
        elif (reply := self._running[name].reply_to(record)) is None:
            words = phrase("{name} is thinking…")
        else:
            words = phrase("Mend {name}, then press F5") if reply.problem else ""
        return words.format(name=name)

    def put_snapshots_in(
        self, objects: list[ObjectView], seats: Sequence[Seat], view: DuelView
    ) -> None:
        """The players come first among a duel's objects."""
        for place, seat in enumerate(seats):
            running = self._running.get(seat.name) if seat.kind is Kind.CUSTOM else None
            if running and running.snapshot:
                objects[place] = running.snapshot.over(
                    objects[place], None not in view.hands[place]
                )

    def _ask(self, name: str) -> None:
        def run(file: Path) -> None:
            self.run(name, file)
            self.changed.emit()

        window, title = self._page.window(), phrase("Go on with {name}").format(name=name)
        if file := self._known.file_of(name):
            words = phrase("In this game {name} is played by a program. Run this file?\n\n{file}")
            form = ConfirmDialog(window)
            form.keep_button.setText(phrase("Not now"))
            form.ask(title, words.format(name=name, file=file), phrase("Run it"), lambda: run(file))
        else:
            ask_player_file(window, title, run)

    def _hear(self, name: str, reply: Reply) -> None:
        if name in self and reply is self._running[name].reply:
            if reply.problem:
                self._context.show_notice(f"{name}: {with_line(reply.problem)}")
            elif reply.picked:
                words = phrase("{name}: of the file's classes the last one plays, {player}.")
                self._context.show_notice(words.format(name=name, player=reply.picked))
        self.changed.emit()


def _send_away(running: dict[str, RunningFile], staying: Collection[str]) -> None:
    for name in running.keys() - set(staying):
        running.pop(name).leave()
