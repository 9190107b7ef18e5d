"""The controller of the menu entries that change a setting."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup

from felek.core.text import phrase
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.settings import Observable, Settings
from felek.gui.window.form import WindowForm
from felek.gui.window.player_name import PlayerName
from felek.system import bundle

ChoiceT = TypeVar("ChoiceT", bound=str)


class SettingsMenu(QObject):
    def __init__(self, form: WindowForm, settings: Settings, player: PlayerName) -> None:
        super().__init__(form.root)
        self._form = form
        self._settings = settings
        bind_switch(form.reveal_action, settings.reveal)
        bind_switch(form.tracker_action, settings.tracker)
        bind_switch(form.objects_action, settings.objects)
        bind_switch(form.odds_action, settings.odds)
        bind_switch(form.sound_action, settings.sound)
        bind_choice(form.speeds, settings.speed)
        bind_choice(form.themes, settings.theme)
        bind_choice(form.languages, settings.language)
        form.name_action.triggered.connect(lambda: player.ask(settings.name.value))
        form.pictures_action.triggered.connect(self._ask_folder)
        form.emblems_action.triggered.connect(lambda: self._use_folder(""))
        form.emblems_action.setEnabled(bool(settings.pictures.value))
        if bundle.is_linux_archive():
            # Every other launch can do without it.
            from felek.gui.window.desktop_entry import DesktopEntryAction

            DesktopEntryAction(form.settings_menu, form.show_notice)

    def _ask_folder(self) -> None:
        from felek.gui.widgets.file_dialogs import ask_folder  # A launch waits for no dialog.

        title = phrase("Choose a folder of card pictures")
        ask_folder(self._form.root, title, LastFolder.PICTURES, self._use_folder)

    def _use_folder(self, folder: Path | str) -> None:
        from felek.gui.duel.pictures import use_folder  # Few use pictures of their own.

        self._settings.pictures.set(str(folder))
        self._form.emblems_action.setEnabled(bool(folder))
        use_folder(str(folder), self._form.root, self._form.show_notice, again=True)


def bind_switch(action: QAction, setting: Observable[bool]) -> None:
    action.setChecked(setting.value)
    action.triggered.connect(setting.set)
    setting.changed.connect(lambda: action.setChecked(setting.value))


def bind_choice(group: QActionGroup, setting: Observable[ChoiceT]) -> None:
    """Each action of the group names its value in the form, in the property `choice`."""

    def show() -> None:
        for action in group.actions():
            action.setChecked(action.property("choice") == setting.value)

    kind = type(setting.value)
    group.triggered.connect(lambda action: setting.set(kind(action.property("choice"))))
    setting.changed.connect(show)
    show()
