"""Players and rules. Each game supplies a tab."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QPushButton, QTabWidget, QWidget

from felek.core.names import is_own_name
from felek.core.record import Options
from felek.core.refusal import refusals_to
from felek.games import MODES
from felek.gui.dialogs.game_tabs import CHOOSER_TABS
from felek.gui.game.context import WindowContext
from felek.gui.game.tabs import People
from felek.gui.widgets.dialog import DialogForm, add_tabs
from felek.storage.statistics import beaten_opponents


class ChooserDialog(DialogForm):
    file = "chooser_dialog"

    tabs: QTabWidget
    problem: QLabel
    play_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        context: WindowContext,
        proposal: Options | None,
        play: Callable[[Options], None],
    ) -> None:
        """Opens on the `proposal`. In place of a classic game it shows what was chosen last."""
        super().__init__(parent)
        self._settings = settings = context.settings
        self._play = play
        mode = proposal.mode if proposal else settings.choices.last_mode
        if proposal is None or proposal == MODES[mode].classic:
            proposal = settings.choices.last(mode)
        self._tabs = add_tabs(self.tabs, CHOOSER_TABS, proposal.game)
        beaten = context.history.read(beaten_opponents, None) or ()
        people = People(settings.name.value, settings.friends.items, context.known_names(), beaten)
        for game, tab in self._tabs.items():
            options = proposal if game == proposal.game else settings.choices.last(game)
            tab.show_choice(options, people, settings)
        self.play_button.clicked.connect(lambda: self._accept())
        self.open_large()
        self.play_button.setFocus()

    def _accept(self) -> None:
        tab = next(tab for tab in self._tabs.values() if tab.root is self.tabs.currentWidget())
        with refusals_to(self.problem.setText):
            options, name = tab.choice()
            self.root.accept()
            self._settings.friends.add(*filter(is_own_name, options.friends))
            self._play(options)
            # Only now, or the game that was on the table would get the new name.
            if name is not None:
                self._settings.name.set(name)
