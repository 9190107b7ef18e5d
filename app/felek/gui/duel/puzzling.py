"""The controller of the puzzles."""

from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from felek.core.game import Outcome
from felek.core.session import Session
from felek.core.text import phrase
from felek.duel.game import DuelGame, Play
from felek.duel.puzzles import check_puzzle_number, puzzle_setup, puzzles, refutation, winning_cards
from felek.duel.setup import DuelSetup
from felek.gui.duel.playing import PlayedDuelController
from felek.gui.duel.puzzle_dialog import PuzzleDialog
from felek.gui.game.context import WindowContext
from felek.gui.game.message import Ending, Message, sentences
from felek.gui.platform.theme import Tone
from felek.gui.widgets.animation import Animation
from felek.storage.statistics import achievements

_READING_MS = 2200


class PuzzleController(PlayedDuelController):
    """A wrong card is never played. A replay shows where it would lead, and then gives way."""

    def __init__(self, parent: QWidget, table: str, context: WindowContext) -> None:
        super().__init__(parent, table, context)
        self._refutation: tuple[Session[DuelGame] | None, str] = (None, "")
        self._refuted_to = 0
        self._timer = QTimer(self, singleShot=True, interval=_READING_MS)
        self._timer.timeout.connect(self._refute_on)

    @property
    def title(self) -> str:
        return phrase("Puzzle")

    def _solved(self) -> set[int]:
        name = self.context.settings.name.value
        achieved = self.context.history.read(lambda db: achievements(db, name), set[str]())
        return {number for number in range(1, len(puzzles()) + 1) if f"puzzle {number}" in achieved}

    def parse_number(self, text: str) -> int:
        return check_puzzle_number(super().parse_number(text))

    def setup_for(self, number: int) -> DuelSetup:
        """A number that names no puzzle gives the next one that is unsolved."""
        count = len(puzzles())
        if number > count:
            present, solved = 0, self._solved()
            with suppress(AttributeError):
                present = self.games.live.record.setup.number
            following = [(present + step) % count + 1 for step in range(count)]
            number = next((each for each in following if each not in solved), following[0])
        return puzzle_setup(number)

    def opening(self) -> Animation:
        return iter(())

    def again(self) -> None:
        self.dealer.close_replay() if self._refuting else self.dealer.new_game()

    def play_on(self) -> None:
        self.dealer.close_replay() if self._refuting else super().play_on()

    @property
    def _refuting(self) -> bool:
        return self.games.replay is not None and self.games.replay is self._refutation[0]

    def _lay(self, move: Play) -> None:
        view, record, position = self.view, self.games.live.record, self.games.live.position
        right = [card.name for card in winning_cards(view)]
        if move.card in right or not right:
            self.play(move)
            return
        self.dealer.show_replay(refutation(record, move), position)
        card = next(card for card in view.hand_to_move if card.name == move.card)
        verdict = phrase("{card} does not force a win").format(card=card.label)
        self._refutation = self.games.replay, verdict
        self._refuted_to = position
        self._refute_on()

    def _refute_on(self) -> None:
        """Unless the player has taken over the replay."""
        if self._refuting and self.screen.showing and self.games.shown.position == self._refuted_to:
            self._refuted_to += 1
            self.dealer.go_to(self._refuted_to)

    def _take_offer(self) -> None:
        window = self.widget.window()
        PuzzleDialog(window, self._solved(), self._setup.number, self.dealer.new_game)

    def render(self) -> None:
        super().render()
        form, view, number = self.form, self.view, self._setup.number
        for control in (form.hint_button, form.review_button, form.practice):
            control.hide()
        form.hint_action.setEnabled(False)
        form.offer_button.setVisible(not self.games.replay)
        form.offer_button.setText(phrase("All puzzles"))
        form.offer_button.set_note("")
        level = puzzles()[number - 1].level if number <= len(puzzles()) else "?"
        form.match_label.show()
        form.match_label.say(
            phrase("Puzzle {number}\nLevel {level}").format(number=number, level=level), Tone.ACCENT
        )
        form.again_button.setText(phrase("Next puzzle"))
        form.repeat_button.setText(phrase("This one again"))
        if self._hand.playable and self.games.live.position:
            form.prompt.say(phrase("Right! Now finish it"), Tone.GOOD)
        elif self._hand.playable:
            form.prompt.say(phrase("Find the card that forces a win"), Tone.ACCENT)
        if self._refuting:
            self._render_refutation()
        elif view.over and self.games.shown.game.standings()[0].outcome is Outcome.WIN:
            progress = phrase("Solved: {solved} of {count}")
            progress = progress.format(solved=len(self._solved()), count=len(puzzles()))
            form.show_ending(Ending("endings/win", Message(phrase("Solved!"), progress, Tone.GOOD)))

    def _render_refutation(self) -> None:
        form, view, verdict = self.form, self.view, self._refutation[1]
        if not view.over:
            form.say(Message(verdict, phrase("See what could follow"), Tone.BAD))
            self._timer.start()
            return
        detail = phrase("Even with your best cards from there, it can end {first} – {second}.")
        detail = detail.format(first=view.scores[0], second=view.scores[1])
        form.show_ending(Ending("endings/loss", Message(verdict, detail, Tone.BAD)))
        form.again_button.setText(phrase("Try again"))
        form.again_button.show()

    def narration(self) -> str:
        if self._refuting:
            return sentences(self._refutation[1], super().narration())
        return sentences(super().narration(), self.form.prompt.text())
