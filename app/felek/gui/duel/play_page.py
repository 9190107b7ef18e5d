"""The controller of a duel between a person and the computer."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.text import phrase
from felek.duel.players import HumanPlayer
from felek.duel.setup import AGAINST_COMPUTER, DuelSetup
from felek.gui.animation import Animator
from felek.gui.duel.page import DuelPage
from felek.gui.page import Command
from felek.gui.settings import Settings
from felek.gui.sound import Sounds
from felek.gui.theme import Tone


class PlayPage(DuelPage):
    def __init__(self, parent: QWidget, settings: Settings, sounds: Sounds) -> None:
        super().__init__(parent, settings, sounds)
        self.form.watch_controls.hide()
        self._hand = self.form.near_hand
        self._hand.picked.connect(self._pick)
        self._hand.lift_with(Animator(settings.speed, self))
        for place, action in enumerate(self.move_actions):
            self._offer(partial(self._pick, place), action)

    @property
    def title(self) -> str:
        return phrase("Duel")

    @property
    def move_actions(self) -> Sequence[QAction]:
        form = self.form
        return form.first_card_action, form.second_card_action, form.third_card_action

    def move_keys(self) -> Mapping[int, Command]:
        keys: dict[int, Command] = {
            Qt.Key.Key_1 + place: action.trigger for place, action in enumerate(self.move_actions)
        }
        if not self.match.game.over:
            keys[Qt.Key.Key_Left] = partial(self._hand.move_selection, -1)
            keys[Qt.Key.Key_Right] = partial(self._hand.move_selection, +1)
        return keys

    def confirm(self) -> bool:
        if not self._hand.playable or isinstance(
            self.widget.window().focusWidget(), QAbstractButton
        ):
            return False
        self._pick(self._hand.currentRow())
        return True

    def _setup(self, number: int) -> DuelSetup:
        return DuelSetup.shuffled(number, AGAINST_COMPUTER)

    def _pick(self, place: int) -> None:
        for player in self.match.game.players:
            if isinstance(player, HumanPlayer):
                player.select(place)
        self._play_round()

    def _render(self) -> None:
        super()._render()
        view = self.view
        asking = view.results and not view.over
        self.form.prompt.say(phrase("Choose your next card") if asking else "", Tone.ACCENT)
        for place, action in enumerate(self.move_actions):
            action.setEnabled(place < len(view.hands[0]))

    def _focus_in_play(self) -> QWidget:
        return self._hand
