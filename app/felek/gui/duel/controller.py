"""What playing a duel and watching one have in common."""

from contextlib import suppress
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from felek import late
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.duel.game import DuelGame
from felek.duel.roster import COMPUTERS
from felek.duel.round import SEATS
from felek.duel.setup import DuelSetup, Rules, Variant
from felek.duel.view import DuelView
from felek.gui.duel.form import DuelForm
from felek.gui.duel.scripts import DuelScripts
from felek.gui.duel.speech import spoken
from felek.gui.duel.wording import Commentary, round_text, tracker_rows
from felek.gui.environment.options import Options
from felek.gui.environment.sound import Sound
from felek.gui.kit.animation import Script
from felek.gui.table.context import WindowContext
from felek.gui.table.controller import GameController


class DuelController(GameController[DuelGame, DuelView]):
    classic: ClassVar[Variant]

    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        self.form = DuelForm(parent)
        super().__init__(self.form, table, context)
        self._scripts = DuelScripts(self.form, self.screen.overlay, context.sounds)
        self.form.review_button.hide()
        self.form.tactics_button.hide()
        context.settings.tracker.changed.connect(self.screen.refresh)
        if folder := context.settings.pictures.value:
            late.pictures.use_folder(folder, parent.window(), context.show_notice, again=False)

    def open(self, options: Options, resume: bool) -> None:
        if wishes := options.wishes:
            rules = Rules(wishes.get("rules", self._variant().rules))
            second = Kind(wishes.get("opponent", Kind.RANDOM))
            self.variant = str(self.classic._replace(rules=rules, second=second))
        super().open(options, resume)

    def _variant(self) -> Variant:
        """The chosen variant if this table can deal it, and otherwise the classic one."""
        with suppress(ValueError):
            variant = Variant.parse(self.variant)
            known = variant.first is not Kind.CUSTOM and variant.second in COMPUTERS
            if known and variant.table == self.table:
                return variant
        return self.classic

    def setup_for(self, number: int) -> DuelSetup:
        try:
            return self._variant().deal(number)
        except Refusal as refusal:
            self.context.show_notice(str(refusal))
            return self.classic.deal(number)

    @property
    def _tactical(self) -> bool:
        return Variant.parse(self.games.shown.record.setup.variant).rules is Rules.TACTICAL

    @property
    def _commentary(self) -> Commentary:
        return Commentary(self.games.shown.record.setup.seats)

    def opening(self) -> Script:
        return self._scripts.deal(self.view)

    def animation(self, before: DuelView) -> Script:
        after = self.view
        if after.results == before.results:
            return iter(())
        return self._scripts.round(before, after, self._commentary.outcome(after.results[-1]))

    def render(self) -> None:
        form, view, commentary = self.form, self.view, self._commentary
        form.bring_near(commentary.you or 0)
        for seat in SEATS:
            playable = seat == commentary.you and not view.over and not self.games.replay
            form.hands[seat].show_cards(view.hands[seat], self._chosen(view, seat), playable)
            form.spots[seat].owner = form.plaques[seat].player = commentary.names[seat]
            form.plaques[seat].leads, form.plaques[seat].rounds = seat == view.leader, view.rounds
        form.show_results(view.results)
        if view.led and view.leader is not None:
            form.show_lead(view.leader, view.led)
        form.pile.show_cards(view.pile)
        form.round_label.say(round_text(view))
        form.say(commentary.message(view, choosing=form.near_hand.playable))
        form.log.show_rows([commentary.log_row(result) for result in view.results])
        form.tracker.show_rows(tracker_rows(view))
        form.tracker_panel.setVisible(self.context.settings.tracker.value)
        form.far_hand.setVisible(not view.over)
        form.show_ending(commentary.ending(view, self.games.new_record))

    def narration(self) -> str:
        return spoken(self._commentary, self.view, self.games.new_record)

    def _chosen(self, view: DuelView, seat: int) -> int | None:
        """The place in the hand of the card to mark as chosen."""
        return view.chosen[seat]

    def outcome_sound(self) -> Sound | None:
        view = self.view
        winner = view.winner if view.over else view.results[-1].winner if view.results else None
        if winner is None:
            return None
        if self._commentary.you not in (winner, None):
            return Sound.LOSS
        return Sound.WIN if view.over else Sound.POINT
