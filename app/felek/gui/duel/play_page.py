"""The controller of a duel between a person and the computer."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.match import Match
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.players import HumanPlayer
from felek.duel.setup import Rules
from felek.duel.variant import Variant
from felek.gui.animation import Animator
from felek.gui.duel.page import DuelPage
from felek.gui.page import Command
from felek.gui.services import Services
from felek.gui.theme import Tone
from felek.storage.entry import Aid, GameKind


class PlayPage(DuelPage):
    kind = GameKind.DUEL
    classic = Variant(Rules.CLASSIC, Kind.HUMAN, Kind.RANDOM)

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, services, services.settings.duel_variant)
        form = self.form
        form.watch_controls.hide()
        self._hinting = False
        self._hand = form.near_hand
        self._hand.picked.connect(self._pick)
        self._hand.lift_with(Animator(services.settings.speed, self))
        self._card_actions = (
            form.first_card_action,
            form.second_card_action,
            form.third_card_action,
        )
        for place, action in enumerate(self._card_actions):
            self._offer(partial(self._pick, place), action)
        form.hint_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        form.hint_action.triggered.connect(self._hint)
        form.hint_button.clicked.connect(self._hint)
        form.review_button.clicked.connect(self._review)

    @property
    def title(self) -> str:
        return phrase("Tactical duel") if self._tactical else phrase("Duel")

    @property
    def move_actions(self) -> Sequence[QAction]:
        return *self._card_actions, self.form.hint_action

    def move_keys(self) -> Mapping[int, Command]:
        keys: dict[int, Command] = {
            Qt.Key.Key_1 + place: action.trigger for place, action in enumerate(self._card_actions)
        }
        if self._hand.playable:
            keys[Qt.Key.Key_Left] = partial(self._hand.move_selection, -1)
            keys[Qt.Key.Key_Right] = partial(self._hand.move_selection, +1)
        return keys

    def other_keys(self) -> Mapping[int, Command]:
        return {Qt.Key.Key_H: self._hint}

    def confirm(self) -> bool:
        on_button = isinstance(self.widget.window().focusWidget(), QAbstractButton)
        if on_button or not self._hand.playable:
            return False
        self._pick(self._hand.currentRow())
        return True

    def _pick(self, place: int) -> None:
        before = self.view
        for player in self.match.game.players:
            if isinstance(player, HumanPlayer):
                player.select(place)
        self._play_round(before)

    @property
    def _can_hint(self) -> bool:
        return self._tactical and not self.replaying and not self.match.game.over

    def _hint(self) -> None:
        if self._can_hint:
            self.finish_animation()
            self.games.live.use(Aid.HINT)
            self._hinting = True
            self.refresh()

    def _forget_input(self) -> None:
        self._hinting = False

    def _review(self) -> None:
        from felek.gui.duel.review_dialog import ReviewDialog

        record = self.match.record

        def open_round(number: int) -> None:
            replay = Match(record)
            replay.go_to(number - 1)
            self.show_replay(replay)

        ReviewDialog(self.widget.window(), record, self._commentary.you or 0, open_round)

    def _render(self) -> None:
        super()._render()
        form, view = self.form, self.view
        form.prompt.say(self._commentary.prompt(view) if self._hand.playable else "", Tone.ACCENT)
        for place, action in enumerate(self._card_actions):
            action.setEnabled(self._hand.playable and place < len(self._hand.faces))
        form.hint_action.setEnabled(self._can_hint)
        form.hint_button.setVisible(self._can_hint)
        form.review_button.setVisible(self._tactical and view.over)
        if self._hinting:
            from felek.gui.duel.hints import hints_for

            self._hand.show_hints(hints_for(view, self._hand.faces))

    def _focus_in_play(self) -> QWidget:
        return self._hand
