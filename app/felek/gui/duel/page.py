"""What playing a duel and watching one have in common."""

from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.duel.game import SEATS, DuelGame
from felek.duel.view import ROUNDS, DuelView
from felek.gui.animation import Script
from felek.gui.duel.form import DuelForm
from felek.gui.duel.scripts import DuelScripts
from felek.gui.duel.wording import Commentary, tracker_entries
from felek.gui.page import GamePage
from felek.gui.settings import Settings
from felek.gui.sound import Sound, Sounds


class DuelPage(GamePage[DuelGame]):
    def __init__(self, parent: QWidget, settings: Settings, sounds: Sounds) -> None:
        self.form = DuelForm(parent)
        super().__init__(self.form, settings, sounds)
        self._scripts = DuelScripts(self.form, self._overlay, sounds)
        settings.tracker.changed.connect(self.refresh)

    @property
    def view(self) -> DuelView:
        return self.match.game.view(self._settings.reveal.value)

    @property
    def _commentary(self) -> Commentary:
        return Commentary(self.match.record.setup.seats)

    def _play_round(self) -> None:
        """Ask both players for their cards, and play the round if both have one."""
        before = self.view
        if move := self.match.game.next_round():
            self._play(move, lambda: self._animate_round(before))

    def _animate_round(self, before: DuelView) -> Script:
        after = self.view
        return self._scripts.round(before, after, self._commentary.outcome(after.results[-1]))

    def _opening(self) -> Script:
        return self._scripts.deal(self.view)

    def _render(self) -> None:
        form, view, commentary = self.form, self.view, self._commentary
        for seat in SEATS:
            playable = seat == commentary.you and not view.over
            form.hands[seat].show_cards(view.hands[seat], view.chosen[seat], playable)
            form.spots[seat].owner = form.plaques[seat].player = commentary.names[seat]
        form.show_results(view.results)
        form.pile.show_cards(view.pile)
        round_text = phrase("Round {number} of {total}")
        form.round_label.say(round_text.format(number=view.round_number, total=ROUNDS))
        form.say(commentary.message(view))
        form.log.show_entries([commentary.log_entry(result) for result in view.results])
        form.tracker.show_entries(tracker_entries(view))
        form.tracker_panel.setVisible(self._settings.tracker.value)
        form.near_hand.setVisible(not view.over)
        form.show_ending(commentary.ending(view))

    def _outcome_sound(self) -> Sound | None:
        view = self.view
        winner = view.winner if view.over else view.results[-1].winner
        if winner is None:
            return None
        if self._commentary.you not in (winner, None):
            return Sound.LOSS
        return Sound.WIN if view.over else Sound.POINT
