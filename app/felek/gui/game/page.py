"""What the page of every game does: it turns presses into moves, and shows its model."""

from collections.abc import Callable, Mapping
from typing import Any, Generic

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.inspection import ObjectView
from felek.core.record import GameT, Record
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.game.confetti import confetti
from felek.gui.game.context import WindowContext
from felek.gui.game.dealer import Dealer
from felek.gui.game.form import GameForm
from felek.gui.game.model import GameModel, ViewT
from felek.gui.game.reveal import RevealRule
from felek.gui.game.tabs import OddsPanel
from felek.gui.platform.launch import Speed
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation, Animator

Command = Callable[[], object]


class GamePage(QObject, Generic[GameT, ViewT]):
    """The controller of one mode. A move is made and stored first, and animated afterwards.

    However the animation ends, `render` then sets every widget from the model's view.

    Which game is on the table is the business of its `dealer`.

    Signals:
        changed: The page shows something else, so the menus and panels should follow.
    """

    changed = Signal()

    # Whether it can `make_odds_panel`.
    has_odds = False

    def __init__(self, form: GameForm, mode: str, context: WindowContext) -> None:
        super().__init__(form.root)
        self.widget, self.mode, self.context, self._form = form.root, mode, context, form
        settings = context.settings
        self.model: GameModel[GameT, ViewT] = GameModel(mode, context, self)
        self.dealer = Dealer(self.model, context)
        self._reveal_rule = RevealRule(self.model, context)
        # What the Move menu holds.
        self.actions: list[QAction] = []
        self.animator = Animator(settings.speed, self)
        # Confetti has its own clock, so that it never holds up the next move.
        self._celebration = Animator(settings.speed, self)
        self._outcome_due = False

        # The rule comes first, so that the page never draws what Reveal must not show.
        for change in (self.model.stepped, self.model.jumped, self.model.dealt):
            change.connect(lambda *_: self._reveal_rule.follow_game())
        self.model.about_to_change.connect(self._interrupt)
        self.model.stepped.connect(self._animate_step)
        self.model.jumped.connect(self._show_at_once)
        self.model.dealt.connect(self._animate_deal)
        self.animator.finished.connect(self._arrive)
        self._celebration.finished.connect(form.overlay.show_sprites)
        settings.reveal.changed.connect(self._follow_reveal)
        form.again_button.clicked.connect(lambda: self.deal_next())
        form.repeat_button.clicked.connect(lambda: self.dealer.deal_same())
        form.return_button.clicked.connect(lambda: self.undo())

    # What each game must supply. (`abstractmethod` has no effect on a `QObject`.)

    @property
    def title(self) -> str:
        """The name of the game, for the title bar."""
        raise NotImplementedError

    def render(self) -> None:
        """Set every widget and action from the model's view."""
        raise NotImplementedError

    def focus_target(self) -> QWidget:
        """The widget with which the next move is made."""
        raise NotImplementedError

    # What a game may supply

    @property
    def numbered_title(self) -> str:
        if not (setup := self.model.shown.setup).has_number:
            return self.title
        return phrase("{game}, game {number}").format(game=self.title, number=setup.number)

    def opening(self) -> Animation | None:
        """The animation of a new deal."""
        return None

    def animation(self, before: ViewT) -> Animation:
        """How the screen gets from `before` to the view after the last step."""
        return iter(())

    def outcome_sound(self) -> Sound | None:
        return None

    def narration(self) -> str:
        """All that a player who cannot see needs to hear about the table as it stands."""
        return ""

    def explanation(self) -> str:
        """The first paragraph of Help → Rules, for a page that differs from the classic game."""
        return ""

    def objects(self) -> list[ObjectView]:
        """What the Objects panel shows."""
        return []

    def make_odds_panel(self, parent: QWidget) -> OddsPanel:
        raise NotImplementedError

    def forget_input(self) -> None:
        """Drop a move that the user has only half entered."""

    def confirm(self) -> bool:
        """Enter was pressed: confirm a guess or a card, and say whether there was one."""
        return False

    def extra_keys(self) -> Mapping[int, Command]:
        """Keys that belong to no action of the form."""
        return {}

    @property
    def steers_replay(self) -> bool:
        """Whether the page has controls of its own for this replay, in place of the replay bar."""
        return False

    @property
    def record_to_save(self) -> Record[GameT]:
        """What Save a copy writes: all of a replay, or else the game as it stands."""
        replay = self.model.replay
        return replay.whole_record if replay else self.model.live.record

    @property
    def can_reload(self) -> bool:
        """Whether a player of this game comes from a file, which `reload` reads again."""
        return False

    def reload(self) -> None:
        """Read the players' files again, since the user has edited one."""

    def forget_history(self) -> None:
        """Drop what the page has read from the history, which has been cleared."""

    # Commands

    def deal_next(self) -> None:
        """Deal what follows a finished game: the next one of its match, or else another."""
        if self.model.has_sequel:
            self.model.deal_sequel()
        else:
            self.dealer.deal_another()

    def undo(self) -> None:
        with refusals_to(self.context.show_notice):
            if self.model.can_resume_replaced:
                self.model.resume_replaced()
            else:
                self.step(-1)

    def step(self, direction: int) -> None:
        self.model.go_to(self.model.shown.position + direction)

    def practise_from_replay(self) -> None:
        self.dealer.practise_from_replay()

    # Input

    def offer(
        self, command: Command, action: QAction, button: QAbstractButton | None = None
    ) -> None:
        """Connect a move to its action, and to a button that follows that action.

        During an animation the action only finishes it, unless it has the dynamic property
        `actsAtOnce`, which is set in Designer.
        """

        def act() -> None:
            if action.property("actsAtOnce") or not self.catch_up():
                command()

        action.triggered.connect(act)
        # `GameInput` reads the action's key, and hears it even while the action is disabled.
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.actions.append(action)
        if button:
            button.clicked.connect(action.trigger)
            action.enabledChanged.connect(button.setEnabled)

    # Keeping the screen equal to the game

    @property
    def animating(self) -> bool:
        return self.animator.running

    def catch_up(self) -> bool:
        """Finish the animation of the last move, and say whether there was one."""
        behind = self.animating
        self.animator.finish()
        return behind

    def refresh(self) -> None:
        """Make the screen equal the game, at once."""
        if self.catch_up():
            return
        self._celebration.finish()
        self._form.overlay.show_sprites()
        self._form.show_practice_and_buttons(self.model)
        self.render()
        self.changed.emit()
        # Lay out now. A changed `QGraphicsScene` would else paint the window twice: once with
        # the old layout, and once with the new.
        for pending in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
            QCoreApplication.sendPostedEvents(None, pending)

    def enter(self, keep_reveal: bool) -> None:
        """The page has come on screen."""
        self.model.on_screen = True
        if keep_reveal:
            self._reveal_rule.note_use()
        else:
            self._reveal_rule.follow_game()
        # `refresh` would cut off the animation of a game that has just been dealt.
        if self.animating and not self.context.settings.reveal.value:
            self.changed.emit()
        else:
            self.refresh()
        self.take_focus()
        self.narrate()

    def leave(self) -> None:
        """Another page is about to take this one's place."""
        self.model.on_screen = False
        self._interrupt()

    def take_focus(self) -> None:
        if self._form.again_button.isVisibleTo(self.widget):
            self._focus(self._form.again_button)
        else:
            self._focus(self.widget if self.model.replay else self.focus_target())

    def narrate(self) -> None:
        if self.model.on_screen:
            self._form.speaker.say(f"{self.narration()} {self._form.practice_win}".strip())

    def _follow_reveal(self) -> None:
        """Redraw even a page that is off screen, so that its widgets keep no revealed card."""
        self._reveal_rule.note_use()
        self.refresh()
        self.take_focus()
        self.narrate()

    def _interrupt(self) -> None:
        self._outcome_due = False
        self.animator.finish()
        self._celebration.finish()

    def _show_at_once(self) -> None:
        self.forget_input()
        self.refresh()
        self.take_focus()
        self.narrate()

    def _animate_deal(self) -> None:
        self._show_at_once()
        if self.context.settings.speed.value is not Speed.INSTANT and (opening := self.opening()):
            self.animator.run(opening)

    def _animate_step(self, before: ViewT) -> None:
        self.forget_input()
        self._outcome_due = True
        self._focus(self.widget)
        self.animator.run(self.animation(before))
        if self.animating:
            self.changed.emit()

    def _arrive(self) -> None:
        self.refresh()
        self.take_focus()
        if self._outcome_due:
            self._outcome_due = False
            self.narrate()
            if sound := self.outcome_sound():
                self.context.sounds.play(sound)
            if sound is Sound.WIN:
                self._celebration.run(confetti(self._form.overlay, self._form.arena))

    def _focus(self, widget: QWidget) -> None:
        if self.model.on_screen:
            widget.setFocus()


def key_of(action: QAction) -> int:
    return int(action.shortcut()[0].key())  # type: ignore[index]


AnyPage = GamePage[Any, Any]
