"""The page of the puzzles."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek.core.record import Record
from felek.core.session import Session
from felek.core.text import phrase
from felek.duel.game import DuelGame
from felek.duel.puzzles import (
    puzzles,
    refutation,
    winning_cards,
)
from felek.duel.roster import move_of_person
from felek.gui.duel.page import DuelPage
from felek.gui.duel.puzzle_dealer import PuzzleDealer
from felek.gui.duel.speech import spoken, spoken_position
from felek.gui.game.context import WindowContext
from felek.gui.game.message import Ending, Message, sentences
from felek.gui.game.page import Command
from felek.gui.platform.launch import CHALLENGES
from felek.gui.platform.theme import Tone

_READING_MS = 2200


class PuzzlePage(DuelPage):
    """A wrong card is never played. A replay shows where it would lead, and then gives way."""

    def __init__(self, parent: QWidget, mode: str, context: WindowContext) -> None:
        super().__init__(parent, mode, context)
        form = self.form
        self.dealer: PuzzleDealer = PuzzleDealer(self.model, context)
        self._refutation: Session[DuelGame] | None = None
        self._wrong_card, self._refuted_to = "", 0
        self._timer = QTimer(self, singleShot=True, interval=_READING_MS)

        self._timer.timeout.connect(self._refute_on)
        self._board.picked.connect(self._try_card)
        for place, action in enumerate(self._board.card_actions):
            self.offer(partial(self._board.pick, place), action)
        form.offer_button.clicked.connect(lambda: context.show_page(CHALLENGES))

    @property
    def title(self) -> str:
        return phrase("Puzzle")

    @property
    def record_to_save(self) -> Record[DuelGame]:
        return self.model.live.record if self._refuting else super().record_to_save

    # Commands

    def deal_next(self) -> None:
        if self._refuting:
            self.model.close_replay()
        else:
            self.dealer.deal_another()

    def practise_from_replay(self) -> None:
        if self._refuting:
            self.model.close_replay()
        else:
            super().practise_from_replay()

    # Input

    def extra_keys(self) -> Mapping[int, Command]:
        return self._board.arrow_keys()

    def confirm(self) -> bool:
        return self._board.pick_current()

    def _try_card(self, place: int) -> None:
        view, live = self.model.view, self.model.live
        move, card, right = (
            move_of_person(live.game, place),
            view.hand_to_move[place],
            winning_cards(view),
        )
        if card in right or not right:
            self.model.play(move)
            return
        self.model.open_replay(refutation(live.record, move), live.position)
        self._refutation, self._refuted_to = self.model.replay, live.position
        self._wrong_card = card.label
        self._refute_on()

    @property
    def _refuting(self) -> bool:
        return self.model.replay is not None and self.model.replay is self._refutation

    @property
    def _verdict(self) -> str:
        return phrase("{card} does not force a win").format(card=self._wrong_card)

    def _refute_on(self) -> None:
        """Unless the player has taken over the replay."""
        model = self.model
        if self._refuting and model.on_screen and model.shown.position == self._refuted_to:
            self._refuted_to += 1
            model.go_to(self._refuted_to)

    # The screen

    @property
    def _playable(self) -> int | None:
        return self.model.view.to_move if self.model.in_play else None

    @property
    def _question(self) -> str:
        """Until the first card is played."""
        asking = self.model.in_play and not self.model.live.position
        return phrase("Find the card that forces a win") if asking else ""

    def _render_duel(self) -> None:
        form, model, number = self.form, self.model, self.model.shown.setup.number
        self._board.show(model.view, self._commentary, self._playable)
        level = puzzles()[number - 1].level if number <= len(puzzles()) else "?"
        name = phrase("Puzzle {number}\nLevel {level}").format(number=number, level=level)
        form.match_label.say(name, Tone.ACCENT)
        form.offer_button.setVisible(not model.replay)
        form.offer_button.setText(phrase("All puzzles"))
        form.repeat_button.setText(phrase("This one again"))
        if self._refuting:
            self._render_refutation()
        else:
            self._render_attempt()

    def _render_attempt(self) -> None:
        form, view, commentary = self.form, self.model.view, self._commentary
        if self._question:
            self._board.clear_last_round(view)
            form.say(Message(self._question, tone=Tone.ACCENT))
        else:
            form.say(commentary.message(view, choosing=self.model.in_play))
        under_way = self.model.in_play and not self._question
        form.show_prompt(phrase("Right! Now finish it") if under_way else "", Tone.GOOD)
        form.again_button.setText(phrase("Next puzzle"))
        if view.over and view.winner == commentary.you:
            progress = phrase("Solved: {solved} of {count}")
            progress = progress.format(solved=len(self.dealer.solved()), count=len(puzzles()))
            form.show_ending(Ending("endings/win", Message(phrase("Solved!"), progress, Tone.GOOD)))
        else:
            form.show_ending(commentary.ending(view, None))

    def _render_refutation(self) -> None:
        form, view = self.form, self.model.view
        form.show_prompt("" if view.over else phrase("See what could follow"))
        if not view.over:
            form.say(Message(self._wrong_card, phrase("It does not force a win."), Tone.BAD))
            form.show_ending(None)
            self._timer.start()
            return
        detail = phrase("Even with your best cards from there, it can end {first} – {second}.")
        detail = detail.format(first=view.scores[0], second=view.scores[1])
        form.say(self._commentary.message(view, choosing=False))
        form.show_ending(Ending("endings/loss", Message(self._verdict, detail, Tone.BAD)))
        form.again_button.setText(phrase("Try again"))
        form.again_button.show()

    def _narration_of_duel(self) -> str:
        if self._question:
            return sentences(spoken_position(self._commentary, self.model.view), self._question)
        report = spoken(self._commentary, self.model.view, None, self._playable)
        return sentences(self._verdict if self._refuting else "", report, self.form.prompt.text())

    def explanation(self) -> str:
        return phrase(
            "This is a puzzle. One of your cards wins the duel for sure, whatever is drawn. "
            "Find it, and then finish the duel. After a wrong card you can try again."
        )

    def focus_target(self) -> QWidget:
        return self._board.playable_hand or self.widget
