"""How a duel and its match stand, and what can be done when the duel is over."""

from felek.core.text import phrase
from felek.duel.game import DuelGame
from felek.duel.view import DuelView
from felek.gui.duel.form import DuelForm
from felek.gui.duel.wording import Commentary
from felek.gui.game.model import GameModel
from felek.gui.platform.theme import Tone


class ResultPanel:
    def __init__(self, form: DuelForm, model: GameModel[DuelGame, DuelView]) -> None:
        self._form, self._model = form, model

    def show(self, commentary: Commentary, again: str = "") -> None:
        """`again` names the main button, if it does not just deal the next duel."""
        form, view, match = self._form, self._model.view, commentary.match
        form.review_button.setVisible(commentary.tactical and view.over)
        form.match_label.setVisible(match is not None)
        form.match_label.say(commentary.tally(view.over), Tone.ACCENT)
        usual = phrase("Next duel") if match and not match.over else phrase("Play again")
        form.again_button.setText(again or usual)
        form.show_ending(commentary.ending(view, self._model.new_record))
