"""The controller of a duel between a person and the computer."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek import late
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.analysis.position import DECK_LIMIT
from felek.duel.players import HumanPlayer
from felek.duel.setup import Rules, Variant
from felek.gui.duel.controller import DuelController
from felek.gui.duel.dragging import CardDrag
from felek.gui.environment.theme import Tone
from felek.gui.kit.animation import Animator
from felek.gui.table.context import WindowContext
from felek.gui.table.controller import Command
from felek.gui.table.message import sentences
from felek.storage.stored_game import Aid


class PlayedDuelController(DuelController):
    classic = Variant(Rules.CLASSIC, Kind.HUMAN, Kind.RANDOM)

    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        super().__init__(parent, table, context)
        form = self.form
        form.watch_controls.hide()
        self._hinting = False
        self._hand = form.near_hand
        self._hand.picked.connect(self._pick)
        self._hand.lift_with(Animator(context.settings.speed, self))
        CardDrag(form, self.screen, self._pick)
        self._card_actions = form.first_card_action, form.second_card_action, form.third_card_action
        for place, action in enumerate(self._card_actions):
            self.offer(partial(self._pick, place), action)
        self.offer(self._hint, form.hint_action, form.hint_button)
        form.review_button.clicked.connect(self._review)
        form.tactics_button.clicked.connect(
            lambda: self.start_variant(form.tactics_button.property("variant"))
        )

    @property
    def title(self) -> str:
        return phrase("Tactical duel") if self._tactical else phrase("Duel")

    def extra_keys(self) -> Mapping[int, Command]:
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: +1} if self._hand.playable else {}
        if self.form.far_hand.hasFocus():
            return {}
        return {key: partial(self._hand.move_selection, step) for key, step in steps.items()}

    def confirm(self) -> bool:
        focused = self.widget.window().focusWidget()
        if (
            isinstance(focused, QAbstractButton)
            or focused is self.form.far_hand
            or not self._hand.playable
        ):
            return False
        self._pick(self._hand.currentRow())
        return True

    def _pick(self, place: int, dropped_at: QRectF | None = None) -> None:
        game, self._scripts.dropped_at = self.games.live.game, dropped_at
        for player in game.players:
            if isinstance(player, HumanPlayer):
                player.select(place)
        self.play(game.next_move())

    def _hint(self) -> None:
        self.screen.catch_up()
        if self.form.hint_action.isEnabled():
            self.games.live.use(Aid.HINT)
            self._hinting = True
            self.screen.refresh()
            cards = map(self._hand.item, range(self._hand.count()))
            self.form.speaker.say(sentences(*(card.text() for card in cards)))

    def forget_input(self) -> None:
        self._hinting = False

    def _review(self) -> None:
        record, seat = self.games.shown.record, self._commentary.you or 0
        open_round = partial(self.dealer.show_replay, record)
        late.review_dialog.ReviewDialog(self.widget.window(), record, seat, open_round)

    def render(self) -> None:
        super().render()
        form, view, playable = self.form, self.view, self._hand.playable
        form.prompt.say(self._commentary.prompt(view) if playable else "", Tone.ACCENT)
        for place, action in enumerate(self._card_actions):
            action.setEnabled(playable and place < len(self._hand.faces))
        solvable = self._tactical and len(view.deck) <= DECK_LIMIT
        form.hint_action.setEnabled(solvable and playable)
        form.hint_button.setVisible(solvable and playable)
        form.hint_button.set_note("" if self.games.live.practice else phrase("A win won't count"))
        form.review_button.setVisible(solvable and view.over and self._commentary.you is not None)
        form.tactics_button.setVisible(view.over and not self._tactical and not self.games.replay)
        if self._hinting:
            self._hand.show_hints(late.hints.hints_for(view, self._hand.faces))

    def focus_target(self) -> QWidget:
        return self._hand
