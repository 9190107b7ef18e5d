"""What playing a duel and watching one have in common."""

from functools import partial

from PySide6.QtWidgets import QWidget

from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.duel.view import DuelView
from felek.gui.duel.animations import DuelAnimations
from felek.gui.duel.form import DuelForm
from felek.gui.duel.pictures import use_folder
from felek.gui.duel.seating import SeatingController
from felek.gui.duel.speech import spoken
from felek.gui.duel.wording import Commentary, round_text, tracker_rows
from felek.gui.game.context import WindowContext
from felek.gui.platform.sound import Sound
from felek.gui.platform.theme import Tone
from felek.gui.widgets.animation import Animation


class DuelController(SeatingController):
    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        self.form = DuelForm(parent)
        super().__init__(self.form, table, context)
        self._animations = DuelAnimations(self.form, self.screen.overlay, context.sounds)
        self._round_decided = False
        self.form.offer_button.hide()
        self.form.review_button.clicked.connect(self._review)
        context.settings.tracker.changed.connect(self.screen.refresh)
        if folder := context.settings.pictures.value:
            use_folder(folder, parent.window(), context.show_notice, again=False)

    @property
    def _tactical(self) -> bool:
        return self._setup.rules is Rules.TACTICAL

    def _may_play(self, seat: int) -> bool:
        """Whether this seat's cards can be picked just now."""
        return False

    def _review(self) -> None:
        # A launch does not wait for it.
        from felek.gui.duel.review_dialog import ReviewDialog

        record = self.games.shown.record
        open_round = partial(self.dealer.show_replay, record)
        with refusals_to(self.context.show_notice):
            ReviewDialog(self.widget.window(), record, open_round)

    @property
    def _commentary(self) -> Commentary:
        return Commentary(self._setup.seats, self._setup.match_after(self.games.shown.game))

    def opening(self) -> Animation:
        return self._animations.deal(self.view)

    def animation(self, before: DuelView) -> Animation:
        after = self.view
        self._round_decided = after.results != before.results
        if not self._round_decided:
            by_person = after.leader in self._setup.people
            return (
                self._animations.lead(after)
                if by_person
                else self._animations.computer_leads(after)
            )
        return self._animations.round(before, after, self._commentary.outcome(after.results[-1]))

    def render(self) -> None:
        super().render()
        form, view, commentary = self.form, self.view, self._commentary
        form.bring_near(commentary.you or 0)
        for seat in SEATS:
            playable = self._may_play(seat)
            form.plaques[seat].face = self._setup.seats[seat].kind if self._tactical else None
            form.hands[seat].show_cards(view.hands[seat], self._chosen(view, seat), playable)
            form.spots[seat].owner = form.plaques[seat].player = commentary.names[seat]
            form.plaques[seat].leads, form.plaques[seat].rounds = seat == view.leader, view.rounds
        form.show_results(view.results)
        if view.led and view.leader is not None:
            form.show_lead(view.leader, view.led)
        form.pile.show_cards(view.pile)
        form.round_label.say(round_text(view))
        form.say(commentary.message(view, choosing=any(hand.playable for hand in form.hands)))
        form.log.show_rows([commentary.log_row(result) for result in view.results])
        form.tracker.show_rows(tracker_rows(view))
        form.tracker_panel.setVisible(self.context.settings.tracker.value)
        form.far_hand.setVisible(not view.over)
        form.review_button.setVisible(self._tactical and view.over)
        form.match_label.setVisible(commentary.match is not None)
        form.match_label.say(commentary.tally(view.over), Tone.ACCENT)
        goes_on = commentary.match and not commentary.match.over
        form.again_button.setText(phrase("Next duel") if goes_on else phrase("Play again"))
        form.show_ending(commentary.ending(view, self.games.new_record))

    def narration(self) -> str:
        return spoken(self._commentary, self.view, self.games.new_record, self._seat_to_prompt())

    def _seat_to_prompt(self) -> int | None:
        return next(filter(self._may_play, SEATS), None)

    def _chosen(self, view: DuelView, seat: int) -> int | None:
        """The place in the hand of the card to mark as chosen."""
        return view.chosen[seat]

    def outcome_sound(self) -> Sound | None:
        view = self.view
        if not self._round_decided:
            return None
        winner = view.winner if view.over else view.results[-1].winner if view.results else None
        if winner is None:
            return None
        if self._commentary.you not in (winner, None):
            return Sound.LOSS
        return Sound.WIN if view.over else Sound.POINT
