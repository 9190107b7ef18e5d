"""The page of a duel that people play: one against the computer, or two together."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from felek.core.game import Onlooker
from felek.core.refusal import refusals_to
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.match import LADDER_MATCH
from felek.duel.roster import COMPUTERS, move_of_person
from felek.duel.round import SEATS
from felek.duel.setup import DuelOptions
from felek.duel.view import DuelView
from felek.gui.duel.curtain import Curtains
from felek.gui.duel.hints import hints_for
from felek.gui.duel.page import DuelPage
from felek.gui.duel.result_panel import ResultPanel
from felek.gui.duel.speech import spoken
from felek.gui.duel.wording import plain_name
from felek.gui.game.context import WindowContext
from felek.gui.game.message import sentences
from felek.gui.game.page import Command
from felek.gui.widgets.animation import Animation
from felek.storage.stored_game import Aid


class PlayPage(DuelPage):
    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        super().__init__(parent, mode, context)
        form = self.form
        self._result = ResultPanel(form, self.model)
        self._curtains = Curtains(form)
        self._hinting = False

        self._board.picked.connect(self._play_card)
        self._curtains.lifted.connect(self._show_hand)
        for place, action in enumerate(self._board.card_actions):
            self.offer(partial(self._board.pick, place), action)
        self.offer(self._hint, form.hint_action, form.hint_button)
        form.offer_button.clicked.connect(self._take_offer)

    @property
    def title(self) -> str:
        return phrase("Tactical duel") if self._commentary.tactical else phrase("Duel")

    # Whose turn it is

    @property
    def _mover(self) -> int:
        return next(iter(self.model.shown.game.to_move), 0)

    @property
    def _curtained(self) -> bool:
        """Whether two people with secrets share the screen, and neither may look just now."""
        model = self.model
        # A last card leaves nothing to choose, so it is laid face down without a look.
        secrets = model.shown.setup.keeps_secrets and len(model.view.hands[self._mover]) > 1
        return secrets and model.in_play and model.viewer is Onlooker.SPECTATOR

    @property
    def _playable(self) -> int | None:
        """The seat whose cards can be picked just now."""
        by_person = self.model.in_play and self._mover in self.model.shown.setup.people
        return self._mover if by_person and not self._curtained else None

    # Input

    def extra_keys(self) -> Mapping[int, Command]:
        return self._board.arrow_keys()

    def confirm(self) -> bool:
        return self._board.pick_current()

    def _play_card(self, place: int) -> None:
        if self._review:
            self._review.try_card(place)
            return
        move = move_of_person(self.model.live.game, place)
        if self.model.seat_looking is not None:
            # The other player looks back as soon as the card is laid.
            self._hide_hand()
            self._curtains.start_passing()
        self.model.play(move)

    def _show_hand(self) -> None:
        self.model.seat_looking = self._mover
        self.form.hands[self._mover].setCurrentRow(0)
        self.refresh()
        self.take_focus()
        self.narrate()

    def _hide_hand(self) -> None:
        self.model.seat_looking = None
        self.form.speaker.say("")
        self.refresh()

    def leave(self) -> None:
        super().leave()
        if self.model.seat_looking is not None:
            self._hide_hand()

    def step(self, direction: int) -> None:
        """Half a round would leave a card face down that both people have seen."""
        game = self.model.shown
        whole_round = game.setup.keeps_secrets and not self.model.replay and not game.position % 2
        self.model.go_to(min(game.position + direction * (2 if whole_round else 1), game.length))

    def _hint(self) -> None:
        self.catch_up()
        if not (self.form.hint_action.isEnabled() and (hand := self._board.playable_hand)):
            return
        with refusals_to(self.context.show_notice):
            hints_for(self.model.view, hand.faces)  # A refused hint costs nothing.
            self.model.live.use(Aid.HINT)
            self._hinting = True
            self.refresh()
            cards = map(hand.item, range(hand.count()))
            self.form.speaker.say(sentences(*(card.text() for card in cards)))

    def forget_input(self) -> None:
        self._hinting = False

    # The ladder

    def _next_opponent(self) -> Kind | None:
        """Once a match has been won."""
        game, beaten = self.model.live, self.model.live.setup.seats[1].kind
        won = not (self.model.replay or game.practice) and game.setup.is_achieved(game.game)
        return COMPUTERS[COMPUTERS.index(beaten) + 1] if won and beaten in COMPUTERS[:-1] else None

    def _offered(self) -> DuelOptions | None:
        """After a classic duel the tactical one, and after winning one of those a match."""
        model, opponent = self.model, self.model.live.setup.seats[1].kind
        if model.replay or not model.view.over or opponent not in COMPUTERS:
            return None
        if model.options == DuelOptions():
            return DuelOptions.tactical()
        won = model.options == DuelOptions.tactical(opponent) and model.view.winner == 0
        return DuelOptions.tactical(opponent, LADDER_MATCH) if won else None

    def _take_offer(self) -> None:
        if offered := self._offered():
            self.dealer.deal_and_remember(offered)

    def deal_next(self) -> None:
        options = self.model.options
        if (following := self._next_opponent()) and isinstance(options, DuelOptions):
            self.dealer.deal_and_remember(DuelOptions.tactical(following, options.best_of))
        else:
            super().deal_next()

    # The screen

    def _render_duel(self) -> None:
        form, view, commentary, seat = self.form, self.model.view, self._commentary, self._playable
        self._board.show(view, commentary, seat)
        form.say(commentary.message(view, choosing=seat is not None))
        prompt = self._files.why_waiting() if seat is None else commentary.prompt(view, seat)
        form.show_prompt(prompt)
        following, words = self._next_opponent(), phrase("Next opponent: {name}")
        self._result.show(commentary, words.format(name=plain_name(following)) if following else "")
        # A hint about a last card would cost the game its result, and tell nothing.
        self._render_hint(commentary.tactical and seat is not None and len(view.hands[seat]) > 1)
        self._render_offer()
        self._render_secrets()
        self._files.let_files_move()

    def _render_hint(self, possible: bool) -> None:
        form = self.form
        form.hint_action.setEnabled(possible)
        form.hint_button.setVisible(possible)
        form.hint_button.set_note("" if self.model.live.practice else phrase("A win won't count"))
        if self._hinting and (hand := self._board.playable_hand):
            hand.show_hints(hints_for(self.model.view, hand.faces))

    def _render_offer(self) -> None:
        button, offered = self.form.offer_button, self._offered()
        button.setVisible(offered is not None)
        if offered and offered.best_of > 1:
            button.setText(phrase("Play a match"))
            button.set_note(phrase("Best of 3"))
        else:
            button.setText(phrase("Tactical duel"))
            button.set_note(phrase("Where thinking pays"))

    def _render_secrets(self) -> None:
        model, someone_looks = self.model, self.model.seat_looking is not None
        hidden = [
            s for s in SEATS if self._curtained or (someone_looks and None in model.view.hands[s])
        ]
        self._curtains.cover(hidden, self._mover if self._curtained else None, self._pass_to())
        if model.shown.setup.keeps_secrets and self._mover:
            self.form.show_first_card_laid()
            if model.view.hands[0] == (None,):
                self.form.hands[0].leave_gaps([0])

    def _pass_to(self) -> str:
        words = phrase("Pass to {name}").format(name=self._commentary.names[self._mover])
        return words if self._curtained else ""

    def opening(self) -> Animation | None:
        return None if self._curtained else self._board.deal(self.model.view)

    def animation(self, before: DuelView) -> Animation:
        self._curtains.cover([])
        return super().animation(before)

    def _narration_of_duel(self) -> str:
        report = spoken(self._commentary, self.model.view, self.model.new_record, self._playable)
        return sentences(report, self._pass_to())

    def focus_target(self) -> QWidget:
        if self._curtained:
            return self._curtains.of(self._mover)
        return self._board.playable_hand or self.widget
