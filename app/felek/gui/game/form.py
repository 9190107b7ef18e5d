"""The widgets that the form of every game has."""

from typing import Any

from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.game.message import Ending, Message
from felek.gui.game.model import GameModel
from felek.gui.platform.theme import Tone
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel, Picture
from felek.gui.widgets.overlay import Overlay
from felek.gui.widgets.speech import Speaker
from felek.storage.wording import practice_mark


class GameForm(Form[QWidget]):
    arena: QWidget
    headline: FitLabel
    detail: FitLabel
    practice: FitLabel
    ending: QWidget
    ending_picture: Picture
    ending_headline: FitLabel
    ending_detail: FitLabel
    again_button: GameButton
    repeat_button: GameButton
    return_button: GameButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.speaker = Speaker(self.root)
        self.overlay = Overlay(self.root)
        self._is_practice = False
        # After a win in practice, the sentence that says so. Otherwise it is empty.
        self.practice_win = ""

    def say(self, message: Message) -> None:
        self.headline.say(message.headline, message.tone)
        self.detail.say(message.detail)

    def show_ending(self, ending: Ending | None) -> None:
        is_practice_win = self._is_practice and ending and ending.art == "endings/win"
        self.practice_win = phrase("A practice win: it does not count.") if is_practice_win else ""
        if ending and is_practice_win:
            detail = f"{ending.message.detail}\n{self.practice_win}".strip()
            ending = Ending("endings/practice", ending.message._replace(detail=detail))
        self.ending.setVisible(ending is not None)
        message = ending.message if ending else Message("")
        self.ending_headline.say(message.headline, message.tone)
        self.ending_detail.say(message.detail)
        if ending:
            self.ending_picture.show_art(ending.art)

    def show_practice(self, aid: str | None) -> None:
        self._is_practice = bool(aid)
        self.practice.setVisible(bool(aid))
        if aid:
            self.practice.say(practice_mark(aid), Tone.BAD)

    def show_practice_and_buttons(self, model: GameModel[Any, Any]) -> None:
        self.show_practice(model.practice)
        self.return_button.setVisible(model.can_resume_replaced)
        self.again_button.setVisible(not model.replay)
        self.repeat_button.setVisible(not model.replay and model.can_deal_same)
