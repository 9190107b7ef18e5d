"""The review of a finished tactical duel, on the table itself."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from felek.core.record import Record
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.analysis.explanation import why_wrong
from felek.duel.analysis.review import Mistake, mistake_in, mistakes_in
from felek.duel.game import DuelGame
from felek.duel.roster import move_of_person
from felek.duel.round import SEATS
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView
from felek.gui.duel.board import DuelBoard
from felek.gui.duel.form import DuelForm
from felek.gui.duel.hand import Mark
from felek.gui.duel.speech import spoken, spoken_position
from felek.gui.duel.wording import Commentary
from felek.gui.game.message import Message, sentences
from felek.gui.game.model import GameModel
from felek.gui.platform.theme import HIT, REVEALED, Tone
from felek.storage.stored_game import Aid


class TableReview:
    """Shows the table before each mistake, and lets the duel be tried again from there.

    All of it happens in a replay. So nothing is stored, and the game or match that is on the
    table is still there afterwards. As in a puzzle, a wrong card is explained and never played.
    """

    def __init__(
        self, form: DuelForm, board: DuelBoard, model: GameModel[DuelGame, DuelView]
    ) -> None:
        self._form, self._board, self._model = form, board, model
        record, setup = model.shown.record, model.shown.setup
        assert isinstance(setup, DuelSetup)
        self.reviewed = record
        # Without its match, a duel that is won at the second try claims no match.
        self._record = Record(replace(setup, match=None), record.moves)
        seats = setup.people or SEATS
        self._mistakes = [each for each in mistakes_in(record) if each.seat in seats]
        self._can_try = bool(setup.people) and all(s.kind is not Kind.CUSTOM for s in setup.seats)
        self._practice = model.practice
        self._index = 0
        self._marked: Mistake | None = None

    @property
    def is_open(self) -> bool:
        replay = self._model.replay
        return replay is not None and replay.setup is self._record.setup

    # Commands

    def go_by(self, steps: int) -> None:
        """To another mistake. After the last comes the first."""
        moves = self._record.moves
        if self._mistakes:
            self._index = (self._index + steps) % len(self._mistakes)
            self._marked = self._mistakes[self._index]
            moves = moves[: self._marked.moves_before]
        self._model.open_replay(self._record._replace(moves=moves))

    def try_again(self) -> None:
        self._marked = None
        self._model.open_replay(self._model.shown.record)

    def try_card(self, place: int) -> None:
        model, replay, position = self._model, self._model.shown, self._model.shown.position
        move = move_of_person(replay.game, place)
        self._marked = mistake_in(replay.game.view(), move)
        if self._marked:
            model.open_replay(replay.record)
        else:
            # The model animates a replay's next step, so the move is first made that step.
            replay.play(move)
            replay.go_to(position)
            model.go_to(position + 1)

    # What the table is showing

    @property
    def _mistake(self) -> Mistake | None:
        """Undo can lead away from the one that is marked."""
        here = self._marked and self._marked.moves_before == len(self._model.shown.record.moves)
        return self._marked if here else None

    @property
    def _note(self) -> Message | None:
        """What stands in the middle, unless the duel is being played."""
        if mistake := self._mistake:
            return Message(self._heading(mistake), why_wrong(mistake), Tone.BAD)
        if self._mistakes or not self._model.view.over:
            return None
        alone = self._commentary.you is not None
        praise = phrase("You played perfectly") if alone else phrase("Both played perfectly")
        return Message(praise, phrase("There was no better card in any round."), Tone.GOOD)

    def _heading(self, mistake: Mistake) -> str:
        if mistake is self._mistakes[self._index]:
            words = phrase("Mistake {number} of {count}")
            heading = words.format(number=self._index + 1, count=len(self._mistakes))
        else:
            heading = phrase("There is a better card")
        commentary = self._commentary
        return f"{commentary.names[mistake.seat]}: {heading}" if commentary.you is None else heading

    @property
    def _playable(self) -> int | None:
        view = self._model.view
        return view.to_move if self._can_try and not (self._note or view.over) else None

    @property
    def _commentary(self) -> Commentary:
        return Commentary.on(self._model.shown)

    # The screen

    def render(self) -> None:
        """Over a table that already shows the replay."""
        form, view, note, seat = self._form, self._model.view, self._note, self._playable
        self._board.show(view, self._commentary, seat)
        form.show_practice(Aid.REPEAT if self._can_try and not note else self._practice)
        form.show_ending(self._commentary.ending(view, None))
        form.review_button.hide()
        form.next_mistake_button.setEnabled(len(self._mistakes) > 1)
        form.try_button.setVisible(self._can_try and self._mistake is not None)
        form.show_review_note(note)
        if note:
            for spot in form.spots:
                spot.setVisible(view.led in spot.cards)
        elif self._can_try:
            self._render_attempt(view, seat)
        if mistake := self._mistake:
            self._mark_cards(mistake)

    def _render_attempt(self, view: DuelView, seat: int | None) -> None:
        form, commentary = self._form, self._commentary
        prompt, tone = "" if seat is None else commentary.prompt(view, seat), Tone.ACCENT
        played = len(self._model.shown.record.moves)
        if self._mistakes and played == self._mistakes[self._index].moves_before:
            self._board.clear_last_round(view)
            form.say(Message(phrase("Find the better card")))
        elif prompt and commentary.you is not None and self._found_better_card:
            prompt, tone = phrase("Right! Now finish it"), Tone.GOOD
        form.show_prompt(prompt, tone)

    @property
    def _found_better_card(self) -> bool:
        """Whether the step that has just been taken was the one in place of the mistake."""
        rounds = len(self._model.view.results)
        return bool(self._mistakes) and rounds == self._mistakes[self._index].view.round_number

    def _mark_cards(self, mistake: Mistake) -> None:
        hand = self._form.hands[mistake.seat]
        self._board.clear_last_round(mistake.view)
        hand.show_marks(
            {
                hand.faces.index(mistake.played): Mark("✗", phrase("played", "a card"), REVEALED),
                hand.faces.index(mistake.better): Mark("✓", phrase("better"), HIT),
            }
        )

    def narration(self) -> str:
        commentary, view, note = self._commentary, self._model.view, self._note
        if note is None:
            return spoken(commentary, view, None, self._playable)
        if (mistake := self._mistake) is None:
            return sentences(note.headline, note.detail)
        played = phrase("{card} was played").format(card=mistake.played.label)
        return sentences(note.headline, spoken_position(commentary, view), played, note.detail)

    def focus_target(self) -> QWidget:
        form = self._form
        if hand := self._board.playable_hand:
            return hand
        buttons = form.try_button, form.next_mistake_button, form.close_review_button
        return next(each for each in buttons if each.isVisibleTo(form.root) and each.isEnabled())
