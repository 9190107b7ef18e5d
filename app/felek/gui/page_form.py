"""The widgets that the form of every game has."""

from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.form import Form
from felek.gui.message import Ending, Message, announce, practice_mark
from felek.gui.theme import Tone
from felek.gui.widgets.button import TableButton
from felek.gui.widgets.entry_list import EntryList
from felek.gui.widgets.label import FitLabel, Picture
from felek.storage.entry import Aid


class PageForm(Form[QWidget]):
    arena: QWidget
    headline: FitLabel
    detail: FitLabel
    number: FitLabel
    practice: FitLabel
    log: EntryList
    ending: QWidget
    ending_picture: Picture
    ending_headline: FitLabel
    ending_detail: FitLabel
    again_button: TableButton
    repeat_button: TableButton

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

    def show_standing(self, number: int, practice: Aid | None, replaying: bool) -> None:
        self.number.say(phrase("Game {number}").format(number=number), Tone.MUTED)
        self.practice.setVisible(practice is not None)
        if practice:
            self.practice.say(practice_mark(practice), Tone.BAD)
        for button in (self.again_button, self.repeat_button):
            button.setVisible(not replaying)

    def announce(self) -> None:
        labels = (self.headline, self.detail, self.ending_headline, self.ending_detail)
        announce(
            self.root, "\n".join(each.text() for each in labels if each.isVisibleTo(self.root))
        )
