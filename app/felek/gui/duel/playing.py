"""The controller of a duel that people play: one against the computer, or two together."""

from collections.abc import Mapping
from functools import partial
from math import inf
from time import monotonic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from felek.core.game import Onlooker, Viewer
from felek.core.lineup import Lineup
from felek.core.refusal import refusals_to
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.game import Play
from felek.duel.players import HumanPlayer
from felek.duel.roster import COMPUTERS
from felek.duel.round import SEATS, other
from felek.duel.rules import Rules
from felek.duel.setup import Variant
from felek.duel.view import DuelView
from felek.gui.duel.controller import DuelController
from felek.gui.duel.curtain import Curtain
from felek.gui.duel.dragging import CardDrag
from felek.gui.duel.hand import Hand
from felek.gui.duel.hints import hints_for
from felek.gui.duel.wording import opponent_name
from felek.gui.game.context import WindowContext
from felek.gui.game.controller import Command
from felek.gui.game.message import sentences
from felek.gui.platform.theme import Tone
from felek.gui.widgets.animation import Animation, Animator
from felek.storage.stored_game import Aid

# A press this soon after laying a card is the same person's, and must not lift the other's curtain.
SECONDS_TO_PASS = 1.0


class PlayedDuelController(DuelController):
    classic = Variant(Rules.CLASSIC, Kind.HUMAN, Kind.RANDOM)

    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        super().__init__(parent, table, context)
        form = self.form
        form.watch_controls.hide()
        self._hinting = self._curtain_lifted = False
        self._laid_at = -inf
        self._curtains = {hand: Curtain(hand) for hand in form.hands}
        for hand, curtain in self._curtains.items():
            hand.picked.connect(self._pick)
            hand.lift_with(Animator(context.settings.speed, self))
            curtain.clicked.connect(self._lift_curtain)
            CardDrag(form, hand, self.screen, self._pick)
        self._card_actions = form.first_card_action, form.second_card_action, form.third_card_action
        for place, action in enumerate(self._card_actions):
            self.offer(partial(self._pick, place), action)
        self.offer(self._hint, form.hint_action, form.hint_button)
        form.offer_button.clicked.connect(self._take_offer)

    @property
    def title(self) -> str:
        return phrase("Tactical duel") if self._tactical else phrase("Duel")

    @property
    def _mover(self) -> int:
        return next(iter(self.games.shown.game.to_move), 0)

    @property
    def _hand(self) -> Hand:
        return self.form.hands[self._mover]

    @property
    def _curtained(self) -> bool:
        """Whether two people with secrets share the screen, and neither may look just now."""
        return (
            self._setup.keeps_secrets and self.games.in_play and self.viewer is Onlooker.SPECTATOR
        )

    @property
    def viewer(self) -> Viewer:
        viewer = super().viewer
        return self._mover if self._curtain_lifted and viewer is Onlooker.SPECTATOR else viewer

    def _may_play(self, seat: int) -> bool:
        on_turn = self.games.in_play and seat == self._mover
        return on_turn and seat in self._setup.people and not self._curtained

    def extra_keys(self) -> Mapping[int, Command]:
        if not self._hand.playable or self.form.hands[other(self._mover)].hasFocus():
            return {}
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: +1}
        return {key: partial(self._hand.move_selection, step) for key, step in steps.items()}

    def confirm(self) -> bool:
        focused = self.widget.window().focusWidget()
        elsewhere = isinstance(focused, QAbstractButton | Hand) and focused is not self._hand
        if elsewhere or not self._hand.playable:
            return False
        self._pick(self._hand.currentRow())
        return True

    def _pick(self, place: int, dropped_at: QRectF | None = None) -> None:
        game = self.games.live.game
        player = game.players[self._mover]
        assert isinstance(player, HumanPlayer)
        player.select(place)
        self._animations.dropped = (self._mover, dropped_at) if dropped_at else None
        if self._curtain_lifted:
            # The other player looks back as soon as the card is laid.
            self.hide_secrets()
            self._laid_at = monotonic()
        if move := game.next_move():
            self._lay(move)

    def _lay(self, move: Play) -> None:
        self.play(move)

    def _lift_curtain(self) -> None:
        if monotonic() - self._laid_at < SECONDS_TO_PASS:
            return
        self._curtain_lifted = True
        self._hand.setCurrentRow(0)
        self.screen.refresh()
        self.screen.take_focus()
        self.screen.narrate()

    def hide_secrets(self) -> None:
        if self._curtain_lifted:
            self._curtain_lifted = False
            self.form.speaker.say("")
            self.screen.refresh()

    def step(self, direction: int) -> None:
        """Half a round would leave a card face down that both people have seen."""
        session = self.games.shown
        whole_round = (
            self._setup.keeps_secrets and not self.games.replay and not session.position % 2
        )
        self.dealer.go_to(
            min(session.position + direction * (2 if whole_round else 1), session.length)
        )

    def _hint(self) -> None:
        self.screen.catch_up()
        if not self.form.hint_action.isEnabled():
            return
        with refusals_to(self.context.show_notice):
            hints_for(self.view, self._hand.faces)  # A refused hint costs nothing.
            self.games.live.use(Aid.HINT)
            self._hinting = True
            self.screen.refresh()
            cards = map(self._hand.item, range(self._hand.count()))
            self.form.speaker.say(sentences(*(card.text() for card in cards)))

    def forget_input(self) -> None:
        self._hinting = self._curtain_lifted = False

    def opening(self) -> Animation:
        return iter(()) if self._curtained else super().opening()

    def animation(self, before: DuelView) -> Animation:
        for curtain in self._curtains.values():
            curtain.hide()
        self._animations.first_has_laid = self._setup.keeps_secrets
        return super().animation(before)

    def _next_opponent(self) -> Kind | None:
        """On the ladder, once a match has been won."""
        setup, beaten = self._setup, self._setup.seats[1].kind
        won = setup.match and not self.games.replay and setup.achievement(self.games.shown.game)
        return COMPUTERS[COMPUTERS.index(beaten) + 1] if won and beaten in COMPUTERS[:-1] else None

    def again(self) -> None:
        if following := self._next_opponent():
            variant = Variant(Rules.TACTICAL, Kind.HUMAN, following)
            self.start(self._setup.lineup._replace(variant=str(variant)))
        else:
            super().again()

    def _take_offer(self) -> None:
        self.start(Lineup(str(self.classic._replace(rules=Rules.TACTICAL))))

    def render(self) -> None:
        super().render()
        form, view, playable = self.form, self.view, self._hand.playable
        prompt = self._commentary.prompt(view, self._mover) if playable else self._why_waiting()
        form.prompt.say(prompt, Tone.ACCENT)
        for place, action in enumerate(self._card_actions):
            action.setEnabled(playable and place < len(self._hand.faces))
        form.hint_action.setEnabled(self._tactical and playable)
        form.hint_button.setVisible(self._tactical and playable)
        form.hint_button.set_note("" if self.games.live.practice else phrase("A win won't count"))
        lucky = self._setup.lineup == Lineup(str(self.classic))
        form.offer_button.setVisible(lucky and view.over and not self.games.replay)
        form.offer_button.setText(phrase("Tactical duel"))
        form.offer_button.set_note(phrase("Where thinking pays"))
        if following := self._next_opponent():
            words = phrase("Next opponent: {name}")
            form.again_button.setText(words.format(name=opponent_name(following)))
        if self._hinting:
            self._hand.show_hints(hints_for(view, self._hand.faces))
        self._render_curtains()
        if self._setup.keeps_secrets and self._mover:
            # The first of the two has laid a card.
            form.spots[0].show_cards([None])
            form.spots[1].show_cards()

    def _render_curtains(self) -> None:
        closed = self._curtained
        for seat in SEATS:
            curtain, due = self._curtains[self.form.hands[seat]], closed and seat == self._mover
            curtain.setVisible(closed or (self._curtain_lifted and None in self.view.hands[seat]))
            curtain.setEnabled(due)
            curtain.setText(self._pass_to() if due else "")
            curtain.setAccessibleName(curtain.text())
            curtain.set_note(phrase("Tap here when nobody else is looking") if due else "")

    def _pass_to(self) -> str:
        return phrase("Pass to {name}").format(name=self._commentary.names[self._mover])

    def narration(self) -> str:
        return sentences(super().narration(), self._pass_to() if self._curtained else "")

    def focus_target(self) -> QWidget:
        if self._mover not in self._setup.people:
            return self.form.root
        return self._curtains[self._hand] if self._curtained else self._hand
