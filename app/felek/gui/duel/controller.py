"""What playing a duel and watching one have in common."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek import late
from felek.core.inspection import ObjectView
from felek.core.lineup import Lineup, fill_names
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.game import DuelGame, Play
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
        self._round_decided = self._has_had_visitors = False
        self.form.offer_button.hide()
        self.form.review_button.clicked.connect(self._review)
        context.settings.tracker.changed.connect(self.screen.refresh)
        if folder := context.settings.pictures.value:
            late.pictures.use_folder(folder, parent.window(), context.show_notice, again=False)

    def open(self, options: Options) -> None:
        if options.wishes:
            # Of what the table last dealt, options keep only the rules.
            self.lineup = Lineup(str(self.classic._replace(rules=self._variant(self.lineup).rules)))
        self._run_files(options.wishes)
        super().open(options)

    def grant(self, wishes: Mapping[str, str]) -> None:
        self._run_files(wishes)
        super().grant(wishes)

    def _run_files(self, wishes: Mapping[str, str]) -> None:
        players = self._players(self.classic, wishes)
        for player, name in zip(players, _names_of_files(players), strict=False):
            if isinstance(player, Path):
                self._visitors.run(name, player)

    @staticmethod
    def _players(variant: Variant, wishes: Mapping[str, str]) -> list[Kind | Path]:
        """A wish names a kind, or a player file."""
        words = wishes.get("first", variant.first), wishes.get("opponent", variant.second)
        return [Kind(word) if word in tuple(Kind) else Path(word) for word in words]

    def wished(self, lineup: Lineup, wishes: Mapping[str, str]) -> Lineup:
        if not wishes:
            return lineup
        players = self._players(before := self._variant(lineup), wishes)
        first, second = (Kind.CUSTOM if isinstance(each, Path) else each for each in players)
        variant = Variant(Rules(wishes.get("rules", before.rules)), first, second)
        names = tuple(wishes["names"].split("\n")) if "names" in wishes else lineup.names
        length = int(wishes.get("best_of", lineup.length))
        if second is not Kind.HUMAN:
            names = _names_of_files(players)
        return Lineup(str(variant), names, length)

    def _variant(self, lineup: Lineup) -> Variant:
        """The lineup's variant if this table can deal it, and otherwise the classic one."""
        with suppress(ValueError):
            variant = Variant.parse(lineup.variant)
            names = [name for name in lineup.names if name] if Kind.CUSTOM in variant else []
            running = sum(name in self._visitors for name in names)
            if running == variant.count(Kind.CUSTOM) and variant.table == self.table:
                return variant
        return self.classic

    def setup_for(self, number: int) -> DuelSetup:
        variant, names = self._variant(self.lineup), (*self.lineup.names, "", "")[:2]
        try:
            if variant.first is variant.second is Kind.HUMAN:
                return variant.deal(number, fill_names(names), self.lineup.length)
            return variant.deal(number, names if Kind.CUSTOM in variant else (), self.lineup.length)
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

    @cached_property
    def _visitors(self) -> "late.visitors.Visitors":
        self._has_had_visitors = True
        visitors = late.visitors.Visitors(self.widget, self.context)
        visitors.changed.connect(self._go_on)
        return visitors

    @property
    def can_reload(self) -> bool:
        return not self.games.replay and any(s.kind is Kind.CUSTOM for s in self._setup.seats)

    def reload(self) -> None:
        self._visitors.reload(self._setup.seats)

    def objects(self) -> list[ObjectView]:
        objects = super().objects()
        if self.can_reload:
            self._visitors.portray(objects, self._setup.seats, self.view)
        return objects

    @property
    def _visitor_to_move(self) -> str | None:
        """The name of the player file for which the game on screen is waiting."""
        game = self.games.live.game
        if not self.can_reload or not self.screen.showing or game.over:
            return None
        seat = self._setup.seats[game.to_move[0]]
        return seat.name if seat.kind is Kind.CUSTOM else None

    def _next_move(self) -> Play | None:
        """Of a computer. A player file is asked, and has none until it has answered."""
        if (name := self._visitor_to_move) is None:
            return self.games.live.game.next_move()
        return self._visitors.move(name, self.games.live.record)

    def _why_waiting(self) -> str:
        name = self._visitor_to_move
        return "" if name is None else self._visitors.status(name, self.games.live.record)

    def _go_on(self) -> None:
        """A player file has something new to say. During an animation, `render` comes back here."""
        if self.can_reload and not self.screen.animating and not self._play_belated():
            self.screen.refresh()

    def _play_belated(self) -> bool:
        live = self.games.live
        if self._visitor_to_move is None or self.screen.animating or live.game.waits_for_user():
            return False
        if move := self._next_move():
            self.screen.advance(lambda: live.play_belated(move))
        return move is not None

    def _attend_to_visitors(self) -> None:
        kept = (
            match.record.setup.lineup for match in (self.games.live, self.games.replaced) if match
        )
        self._visitors.keep_only([name for each in (self.lineup, *kept) for name in each.names])
        if self.can_reload and self.screen.showing and not self.games.live.game.over:
            self._visitors.offer(self._setup.seats)
            self._play_belated()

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
        self._round_decided = after.results != before.results
        if not self._round_decided:
            by_person = after.leader in self._setup.people
            return self._scripts.lead(after) if by_person else self._scripts.computer_leads(after)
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
        if self.can_reload or self._has_had_visitors:
            QTimer.singleShot(0, self, self._attend_to_visitors)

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


def _names_of_files(players: list[Kind | Path]) -> tuple[str, ...]:
    has_file = any(isinstance(player, Path) for player in players)
    return late.visitors.names_for(players) if has_file else ()
