"""The card table that playing, watching and puzzles share."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtWidgets import QAbstractButton

from felek.core.game import Outcome
from felek.duel.round import SEATS
from felek.duel.view import DuelView
from felek.gui.duel.animations import DuelAnimations
from felek.gui.duel.dragging import CardDrag
from felek.gui.duel.form import DuelForm
from felek.gui.duel.hand import Hand
from felek.gui.duel.wording import Commentary, present_round, round_text, tracker_rows
from felek.gui.game.context import WindowContext
from felek.gui.game.page import Command
from felek.gui.platform.sound import Sound
from felek.gui.widgets.animation import Animation, Animator


class DuelBoard(QObject):
    """Draws a view of a duel. It never sees the game, so it cannot show a hidden card.

    Signals:
        picked(place): The card in this place of the playable hand was clicked, keyed or dragged.
    """

    picked = Signal(int)

    def __init__(self, form: DuelForm, animator: Animator, context: WindowContext) -> None:
        super().__init__(form.root)
        self._form, self._tracker = form, context.settings.tracker
        self._animations = DuelAnimations(form, form.overlay, context.sounds)
        self._round_decided = False
        self.card_actions = form.first_card_action, form.second_card_action, form.third_card_action
        for hand in form.hands:
            hand.picked.connect(self.pick)
            hand.lift_with(Animator(context.settings.speed, self))
            CardDrag(form, hand, animator, self.pick)
        self._tracker.changed.connect(self._show_tracker)
        if folder := context.settings.pictures.value:
            from felek.gui.duel.pictures import use_folder  # Few use pictures of their own.

            use_folder(folder, form.root.window(), context.show_notice, again=False)

    # Drawing

    def show(
        self,
        view: DuelView,
        commentary: Commentary,
        playable: int | None = None,
        chosen: Sequence[int | None] | None = None,
    ) -> None:
        """`playable` is the seat whose cards can be picked. `chosen` marks others than the view."""
        form, tactical = self._form, commentary.tactical
        form.tactical = tactical
        form.bring_near(commentary.you or 0)
        for seat in SEATS:
            plaque, marked = form.plaques[seat], (chosen or view.chosen)[seat]
            form.hands[seat].show_cards(view.hands[seat], marked, playable=seat == playable)
            form.spots[seat].owner = plaque.player = commentary.names[seat]
            plaque.face = commentary.seats[seat].kind if tactical else None
            plaque.leads, plaque.rounds = seat == view.leader, view.rounds
        form.show_results(view.results)
        if view.led and view.leader is not None:
            form.show_lead(view.leader, view.led)
        form.pile.show_cards(view.pile)
        form.round_label.say(round_text(view))
        form.log.show_rows([commentary.log_row(result) for result in view.results])
        form.tracker.show_rows(tracker_rows(view))
        form.far_hand.setVisible(not view.over)
        self._show_tracker()
        for place, action in enumerate(self.card_actions):
            action.setEnabled(playable is not None and place < len(view.hands[playable]))

    def clear_last_round(self, view: DuelView) -> None:
        """For a table that opens in mid-duel, where the round before would only mislead."""
        self._form.round_label.say(present_round(view))
        if not view.led:
            for spot in self._form.spots:
                spot.show_cards()

    def _show_tracker(self) -> None:
        self._form.tracker_panel.setVisible(self._tracker.value)

    def deal(self, view: DuelView) -> Animation:
        return self._animations.deal(view)

    def step(self, before: DuelView, after: DuelView, commentary: Commentary) -> Animation:
        self._round_decided = after.results != before.results
        if self._round_decided:
            # Two people who keep secrets lay their cards one after the other.
            one_by_one = all(seat.is_human for seat in commentary.seats)
            self._animations.first_has_laid = one_by_one and not commentary.tactical
            return self._animations.round(before, after, commentary.outcome(after.results[-1]))
        by_person = after.leader is not None and commentary.seats[after.leader].is_human
        return self._animations.lead(after) if by_person else self._animations.computer_leads(after)

    def sound_of_step(self, view: DuelView, commentary: Commentary) -> Sound | None:
        if not self._round_decided:
            return None
        winner = view.winner if view.over else view.results[-1].winner
        if winner is None:
            return None
        if commentary.outcome_for_viewer(winner) is Outcome.LOSS:
            return Sound.LOSS
        return Sound.WIN if view.over else Sound.POINT

    # Picking a card

    @property
    def playable_hand(self) -> Hand | None:
        return next((hand for hand in self._form.hands if hand.playable), None)

    def pick(self, place: int, dropped_at: QRectF | None = None) -> None:
        if hand := self.playable_hand:
            seat = self._form.hands.index(hand)
            self._animations.dropped = (seat, dropped_at) if dropped_at else None
            self.picked.emit(place)

    def pick_current(self) -> bool:
        """Enter picks the card that has the ring, unless the focus is somewhere else."""
        hand, focused = self.playable_hand, self._form.root.window().focusWidget()
        if hand is None or (isinstance(focused, QAbstractButton | Hand) and focused is not hand):
            return False
        self.pick(hand.currentRow())
        return True

    def arrow_keys(self) -> Mapping[int, Command]:
        hand = self.playable_hand
        if hand is None or any(each.hasFocus() for each in self._form.hands if each is not hand):
            return {}
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: +1}
        return {key: partial(hand.move_selection, step) for key, step in steps.items()}
