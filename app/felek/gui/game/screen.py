"""Keeping what a table shows equal to its game."""

from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from felek.gui.game.confetti import confetti
from felek.gui.game.context import WindowContext
from felek.gui.game.form import GameForm
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation, Animator
from felek.gui.widgets.overlay import Overlay
from felek.storage.keeper import GameKeeper
from felek.storage.stored_game import Aid


class Scene(Protocol):
    """What a screen asks of a game's controller. `GameController` explains each method."""

    @property
    def view(self) -> Any: ...
    def render(self) -> None: ...
    def animation(self, before: Any) -> Animation: ...
    def forget_input(self) -> None: ...
    def focus_target(self) -> QWidget: ...
    def narration(self) -> str: ...
    def hide_secrets(self) -> None: ...
    def outcome_sound(self) -> Sound | None: ...


class Screen(QObject):
    """A move is made and stored first, and animated afterwards.

    However the animation ends, `refresh` then draws the whole table from the game's view.
    """

    changed = Signal()

    def __init__(
        self, scene: Scene, form: GameForm, games: GameKeeper[Any], context: WindowContext
    ) -> None:
        super().__init__(form.root)
        self.showing = False
        self.overlay = Overlay(form.root)
        self.animator = Animator(context.settings.speed, self)
        self.animator.finished.connect(self._arrive)
        self._scene, self._form, self._games, self._context = scene, form, games, context
        # Confetti has its own clock, so that it never holds up the next move.
        self._celebration = Animator(context.settings.speed, self)
        self._celebration.finished.connect(self.overlay.show_sprites)
        self._outcome_due = False

    @property
    def animating(self) -> bool:
        return self.animator.running

    def catch_up(self) -> bool:
        """Finish the animation of the last move, and say whether there was one."""
        behind = self.animating
        self.animator.finish()
        return behind

    def advance(self, change: Callable[[], object]) -> None:
        """Take the game one step on, and animate that."""
        self._interrupt()
        before = self._scene.view
        change()
        self._scene.forget_input()
        self._outcome_due = True
        self._focus(self._form.root)
        self.animator.run(self._scene.animation(before))
        if self.animating:
            self.changed.emit()

    def cut_to(self, change: Callable[[], object]) -> None:
        """Change the game in any other way, and show the result at once."""
        self._interrupt()
        change()
        self._scene.forget_input()
        self._keep_counted()
        self.refresh()
        self.take_focus()
        self.narrate()

    def enter(self, keep_reveal: bool) -> None:
        """The table has come on screen."""
        self.showing = True
        if not keep_reveal:
            self._keep_counted()
        # A table that has just been set is still dealing.
        if self.animating and not self._context.settings.reveal.value:
            self.changed.emit()
        else:
            self.refresh()
        self.take_focus()
        self.narrate()

    def leave(self) -> None:
        """Another page is about to take this one's place."""
        self.showing = False
        self._interrupt()
        self._scene.hide_secrets()

    def refresh(self) -> None:
        """Make the screen equal the game, at once."""
        self.animator.finish()
        self._celebration.finish()
        self.overlay.show_sprites()
        if self.showing and self._context.settings.reveal.value and not self._games.replay:
            self._games.live.use(Aid.REVEAL)
        self._form.show_standing(self._games)
        self._scene.render()
        self.changed.emit()

    def take_focus(self) -> None:
        if self._form.again_button.isVisibleTo(self._form.root):
            self._focus(self._form.again_button)
        else:
            self._focus(self._form.root if self._games.replay else self._scene.focus_target())

    def narrate(self) -> None:
        if self.showing:
            self._form.speaker.say(self._scene.narration())

    def _keep_counted(self) -> None:
        """Coming to a counted game must not cost its result."""
        if self.showing and not self._games.replay and self._games.live.at_stake:
            self._context.settings.reveal.set(False)

    def _interrupt(self) -> None:
        self._outcome_due = False
        self.animator.finish()
        self._celebration.finish()

    def _arrive(self) -> None:
        self.refresh()
        self.take_focus()
        if self._outcome_due:
            self._outcome_due = False
            self.narrate()
            if sound := self._scene.outcome_sound():
                self._context.sounds.play(sound)
            if sound is Sound.WIN:
                self._celebration.run(confetti(self.overlay, self._form.arena))

    def _focus(self, widget: QWidget) -> None:
        if self.showing:
            widget.setFocus()
