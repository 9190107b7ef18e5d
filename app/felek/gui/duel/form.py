"""The widgets of `ui/duel/duel_page.ui`."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.duel.round import other
from felek.duel.view import Face, RoundResult
from felek.gui.duel.hand import Hand
from felek.gui.duel.plaque import Plaque
from felek.gui.duel.spots import Pile, Spot
from felek.gui.game.form import GameForm
from felek.gui.game.message import Message
from felek.gui.platform.theme import Tone
from felek.gui.widgets.backdrop import Felt
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.row_list import RowList

# In letters. A longer sentence, as about a fault in a player's file, is too small on one line.
_LONGEST_LINE = 30


class DuelForm(GameForm):
    """`hands`, `spots` and `plaques` are in the order of the seats."""

    file = "duel/duel_page"
    promoted = (Felt,)

    near_hand: Hand
    far_hand: Hand
    near_spot: Spot
    far_spot: Spot
    near_plaque: Plaque
    far_plaque: Plaque
    pile: Pile
    round_label: FitLabel
    prompt: FitLabel
    tracker_panel: QWidget
    tracker: RowList
    log: RowList
    watch_controls: QWidget
    pause_button: GameButton
    step_button: GameButton
    speed_button: GameButton
    first_card_action: QAction
    second_card_action: QAction
    third_card_action: QAction
    hint_button: GameButton
    review_button: GameButton
    review_controls: QWidget
    next_mistake_button: GameButton
    close_review_button: GameButton
    verdict: QWidget
    review_note: QWidget
    review_headline: FitLabel
    review_sentence: FitLabel
    try_button: GameButton
    offer_button: GameButton
    match_label: FitLabel
    hint_action: QAction
    pause_action: QAction
    step_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tactical = False
        self.bring_near(0)
        # Each page shows those that it has a use for.
        for control in (
            self.hint_button,
            self.review_button,
            self.review_controls,
            self.review_note,
            self.offer_button,
            self.watch_controls,
        ):
            control.hide()

    def bring_near(self, seat: int) -> None:
        """Give this seat the viewer's side of the table."""
        order = -1 if seat else 1
        self.hands = (self.near_hand, self.far_hand)[::order]
        self.spots = (self.near_spot, self.far_spot)[::order]
        self.plaques = (self.near_plaque, self.far_plaque)[::order]

    def say(self, message: Message) -> None:
        """A tactical table has up to three things to say, so it gives each of them one line."""
        self.headline.setWordWrap(not (self.tactical and message.detail))
        self.detail.setWordWrap(self._may_wrap(message.detail))
        super().say(message)

    def show_prompt(self, text: str, tone: Tone = Tone.ACCENT) -> None:
        self.prompt.setWordWrap(self._may_wrap(text))
        self.prompt.say(text, tone)

    def _may_wrap(self, sentence: str) -> bool:
        return not self.tactical or len(sentence) > _LONGEST_LINE

    def show_review_note(self, note: Message | None) -> None:
        """It takes the place of all else in the middle of the table."""
        for widget in (self.verdict, *self.spots):
            widget.setVisible(note is None)
        self.review_note.setVisible(note is not None)
        headline, sentence, tone = note or Message("")
        self.review_headline.say(headline, tone)
        self.review_sentence.say(sentence)

    def show_lead(self, leader: int, card: Face) -> None:
        hand = self.hands[leader]
        hand.leave_gaps([hand.faces.index(card)])
        self.spots[leader].show_cards([card])
        self.spots[other(leader)].show_cards()

    def show_first_card_laid(self) -> None:
        """The first of two people has laid a card face down."""
        self.spots[0].show_cards([None])
        self.spots[1].show_cards()

    def show_results(self, results: Sequence[RoundResult]) -> None:
        """Show the scores, with the last round's cards still on the table."""
        for seat, (spot, plaque) in enumerate(zip(self.spots, self.plaques, strict=True)):
            plaque.show_score(seat, results)
            if results:
                spot.show_cards([results[-1].cards[seat]], won=results[-1].winner == seat)
            else:
                spot.show_cards()
