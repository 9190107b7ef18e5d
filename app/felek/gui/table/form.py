"""The widgets that the form of every game has."""

from typing import Any

from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.environment.theme import Tone
from felek.gui.kit.button import TableButton
from felek.gui.kit.form import Form
from felek.gui.kit.label import FitLabel, Picture
from felek.gui.kit.row_list import RowList
from felek.gui.kit.speech import Speaker
from felek.gui.table.message import Ending, Message
from felek.storage.keeper import GameKeeper
from felek.storage.wording import practice_mark


class TableForm(Form[QWidget]):
    arena: QWidget
    headline: FitLabel
    detail: FitLabel
    number: FitLabel
    practice: FitLabel
    log: RowList
    ending: QWidget
    ending_picture: Picture
    ending_headline: FitLabel
    ending_detail: FitLabel
    again_button: TableButton
    repeat_button: TableButton
    return_button: TableButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.speaker = Speaker(self.root)

    def say(self, message: Message) -> None:
        self.headline.say(message.headline, message.tone)
        self.detail.say(message.detail)

    def show_ending(self, ending: Ending | None) -> None:
        self.ending.setVisible(ending is not None)
        message = ending.message if ending else Message("")
        self.ending_headline.say(message.headline, message.tone)
        self.ending_detail.say(message.detail)
        if ending:
            self.ending_picture.show_art(ending.art)

    def show_standing(self, games: GameKeeper[Any]) -> None:
        number, practice = games.shown.record.setup.number, not games.replay and games.live.practice
        self.return_button.setVisible(games.can_go_back)
        self.number.say(phrase("Game {number}").format(number=number), Tone.MUTED)
        self.practice.setVisible(bool(practice))
        if practice:
            self.practice.say(practice_mark(practice), Tone.BAD)
        self.again_button.setVisible(not games.replay)
        self.repeat_button.setVisible(not games.replay and games.can_restart)
