"""What playing a duel and watching one have in common."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from felek import late
from felek.core.lineup import Lineup, fill_names
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.game import DuelGame
from felek.duel.round import SEATS
from felek.duel.setup import DuelSetup, Rules, Variant
from felek.duel.view import DuelView
from felek.gui.duel.form import DuelForm
from felek.gui.duel.scripts import DuelScripts
from felek.gui.duel.speech import spoken
from felek.gui.duel.wording import Commentary, round_text, tracker_rows
from felek.gui.environment.options import Options
from felek.gui.environment.sound import Sound
from felek.gui.environment.theme import Tone
from felek.gui.kit.animation import Script
from felek.gui.table.context import WindowContext
from felek.gui.table.controller import GameController


class DuelController(GameController[DuelGame, DuelView]):
    classic: ClassVar[Variant]

    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        self.form = DuelForm(parent)
        super().__init__(self.form, table, context)
        self._scripts = DuelScripts(self.form, self.screen.overlay, context.sounds)
        self.form.offer_button.hide()
        self.form.review_button.clicked.connect(self._review)
        context.settings.tracker.changed.connect(self.screen.refresh)
        if folder := context.settings.pictures.value:
            late.pictures.use_folder(folder, parent.window(), context.show_notice, again=False)

    def open(self, options: Options) -> None:
        if options.wishes:
            # Of what the table last dealt, options keep only the rules.
            self.lineup = Lineup(str(self.classic._replace(rules=self._variant(self.lineup).rules)))
        super().open(options)

    def wished(self, lineup: Lineup, wishes: Mapping[str, str]) -> Lineup:
        if not wishes:
            return lineup
        rules, first, second = self._variant(lineup)
        second = Kind(wishes.get("opponent", second))
        variant = Variant(
            Rules(wishes.get("rules", rules)), Kind(wishes.get("first", first)), second
        )
        names = tuple(wishes["names"].split("\n")) if "names" in wishes else lineup.names
        length = int(wishes.get("best_of", lineup.length))
        return Lineup(str(variant), names if second is Kind.HUMAN else (), length)

    def _variant(self, lineup: Lineup) -> Variant:
        """The lineup's variant if this table can deal it, and otherwise the classic one."""
        with suppress(ValueError):
            variant = Variant.parse(lineup.variant)
            if Kind.CUSTOM not in variant and variant.table == self.table:
                return variant
        return self.classic

    def setup_for(self, number: int) -> DuelSetup:
        variant, names = self._variant(self.lineup), (*self.lineup.names, "", "")[:2]
        try:
            two_people = variant.first is variant.second is Kind.HUMAN
            return variant.deal(number, fill_names(names) if two_people else (), self.lineup.length)
        except Refusal as refusal:
            self.context.show_notice(str(refusal))
            return self.classic.deal(number)

    @property
    def _setup(self) -> DuelSetup:
        setup = self.games.shown.record.setup
        assert isinstance(setup, DuelSetup)
        return setup

    @property
    def _tactical(self) -> bool:
        return self._setup.rules is Rules.TACTICAL

    def _may_play(self, seat: int) -> bool:
        """Whether this seat's cards can be picked just now."""
        return False

    def _review(self) -> None:
        record, open_round = self.games.shown.record, self.dealer.show_replay
        try:
            late.review_dialog.ReviewDialog(
                self.widget.window(), record, partial(open_round, record)
            )
        except Refusal as refusal:
            self.context.show_notice(str(refusal))

    @property
    def _commentary(self) -> Commentary:
        return Commentary(self._setup.seats, self._setup.series_after(self.games.shown.game))

    def opening(self) -> Script:
        return self._scripts.deal(self.view)

    def animation(self, before: DuelView) -> Script:
        after = self.view
        if after.results == before.results:
            return self._scripts.lead(after)
        return self._scripts.round(before, after, self._commentary.outcome(after.results[-1]))

    def render(self) -> None:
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
        form.match_label.setVisible(commentary.series is not None)
        form.match_label.say(commentary.tally(), Tone.ACCENT)
        goes_on = commentary.series and not commentary.series.over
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
        if len(self._setup.people) > 1 and len(self.games.shown.record.moves) % 2:
            return None
        winner = view.winner if view.over else view.results[-1].winner if view.results else None
        if winner is None:
            return None
        if self._commentary.you not in (winner, None):
            return Sound.LOSS
        return Sound.WIN if view.over else Sound.POINT
