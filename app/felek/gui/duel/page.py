"""What playing a duel and watching one have in common."""

from contextlib import suppress
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.game import SEATS, DuelGame, Round
from felek.duel.setup import DuelSetup, Rules
from felek.duel.variant import Variant
from felek.duel.view import ROUNDS, DuelView
from felek.gui.animation import Script
from felek.gui.duel.form import DuelForm
from felek.gui.duel.scripts import DuelScripts
from felek.gui.duel.wording import Commentary, tracker_entries
from felek.gui.options import Options
from felek.gui.page import GamePage
from felek.gui.services import Services
from felek.gui.settings import Preference
from felek.gui.sound import Sound


class DuelPage(GamePage[DuelGame, DuelView]):
    classic: ClassVar[Variant]

    def __init__(self, parent: QWidget, services: Services, chosen: Preference[str]) -> None:
        self.form = DuelForm(parent)
        super().__init__(self.form, services)
        self._scripts = DuelScripts(self.form, self._overlay, services.sounds)
        self._chosen_variant = chosen
        self.variant = self.classic
        with suppress(ValueError):
            self._adopt(Variant.parse(chosen.value))
        self.form.review_button.hide()
        services.settings.tracker.changed.connect(self.refresh)

    def _adopt(self, variant: Variant) -> None:
        """Deal later games under `variant`, if this page can."""
        if variant.is_playable and variant.has_person == self.classic.has_person:
            self.variant = variant

    def start_variant(self, variant: Variant) -> None:
        self._chosen_variant.set(str(variant))
        self._adopt(variant)
        self.new_game()

    def open(self, options: Options, resume: bool) -> None:
        if options.rules or options.opponent:
            rules = Rules(options.rules or self.variant.rules)
            self._adopt(
                self.classic._replace(rules=rules, second=Kind(options.opponent or Kind.RANDOM))
            )
        super().open(options, resume)

    def _resume(self, options: Options) -> bool:
        def matches(variant: str) -> bool:
            return variant.startswith(options.rules or "") and variant.endswith(
                options.opponent or ""
            )

        resumed = self.games.resume(matches)
        if resumed:
            self._adopt(Variant.of(self._shown_setup))
        return resumed

    def _setup(self, number: int) -> DuelSetup:
        return self.variant.deal(number)

    @property
    def _shown_setup(self) -> DuelSetup:
        setup = self.match.record.setup
        assert isinstance(setup, DuelSetup)
        return setup

    @property
    def _tactical(self) -> bool:
        return self._shown_setup.rules is Rules.TACTICAL

    @property
    def view(self) -> DuelView:
        view = self.match.game.view(self._settings.reveal.value)
        return self._as_recorded(view) if self.replaying else view

    def _as_recorded(self, view: DuelView) -> DuelView:
        """In a replay, the computer's choice is what it did play, and not what it would."""
        move = self.match.next_move
        if not isinstance(move, Round):
            return view._replace(led=None, chosen=(None, None))
        chosen = tuple(
            None if place is None else [face and face.name for face in hand].index(name)
            for place, hand, name in zip(view.chosen, view.hands, move.cards, strict=True)
        )
        if view.led and view.leader is not None:
            hand, name = view.hands[view.leader], move.cards[view.leader]
            view = view._replace(led=next(face for face in hand if face and face.name == name))
        return view._replace(chosen=chosen)

    @property
    def _commentary(self) -> Commentary:
        return Commentary(self._shown_setup.seats)

    def _play_round(self, before: DuelView) -> None:
        """Ask both players for their cards, and play the round if both have one."""
        if move := self.match.game.next_round():
            self._play(move, before)

    def _animation(self, before: DuelView) -> Script:
        after = self.view
        return self._scripts.round(before, after, self._commentary.outcome(after.results[-1]))

    def _opening(self) -> Script:
        return self._scripts.deal(self.view)

    def _render(self) -> None:
        form, view, commentary = self.form, self.view, self._commentary
        form.bring_near(commentary.you or 0)
        for seat in SEATS:
            playable = seat == commentary.you and not view.over and not self.replaying
            form.hands[seat].show_cards(view.hands[seat], view.chosen[seat], playable)
            form.spots[seat].owner = form.plaques[seat].player = commentary.names[seat]
            form.plaques[seat].leads = seat == view.leader
        form.show_results(view.results)
        if view.led and view.leader is not None:
            form.show_lead(view.leader, view.led)
        form.pile.show_cards(view.pile)
        round_text = phrase("Round {number} of {total}")
        form.round_label.say(round_text.format(number=view.round_number, total=ROUNDS))
        form.say(commentary.message(view, choosing=form.near_hand.playable))
        form.log.show_entries([commentary.log_entry(result) for result in view.results])
        form.tracker.show_entries(tracker_entries(view))
        form.tracker_panel.setVisible(self._settings.tracker.value)
        form.far_hand.setVisible(not view.over)
        form.show_ending(commentary.ending(view, self._new_record))

    def _outcome_sound(self) -> Sound | None:
        view = self.view
        winner = view.winner if view.over else view.results[-1].winner
        if winner is None:
            return None
        if self._commentary.you not in (winner, None):
            return Sound.LOSS
        return Sound.WIN if view.over else Sound.POINT
