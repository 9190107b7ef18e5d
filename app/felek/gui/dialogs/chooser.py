"""Players and rules. Each game supplies a tab."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLabel, QPushButton, QTabWidget, QWidget

from felek.core.names import is_own_name
from felek.core.record import Options
from felek.core.refusal import refusals_to
from felek.core.seat import Seat
from felek.games import MODES
from felek.gui.dialogs.game_tabs import CHOOSER_TABS
from felek.gui.game.context import WindowContext
from felek.gui.game.tabs import People
from felek.gui.widgets.dialog import DialogForm, add_tabs
from felek.gui.widgets.speech import Speaker
from felek.storage.statistics import beaten_opponents


class ChooserDialog(DialogForm):
    file = "dialogs/chooser_dialog"

    tabs: QTabWidget
    problem: QLabel
    play_button: QPushButton

    def __init__(
        self, parent: QWidget, context: WindowContext, play: Callable[[Options, str | None], None]
    ) -> None:
        """`play` is given the options, and the name of someone who plays alone."""
        super().__init__(parent)
        self._context, self._settings, self._play = context, context.settings, play

    def propose(self, proposal: Options | None, together: bool) -> None:
        """In place of a classic game it shows what was chosen last, and `together` for friends."""
        context, settings = self._context, self._settings
        mode = proposal.mode if proposal else settings.choices.last_mode
        if proposal is None or proposal == MODES[mode].classic:
            proposal = settings.choices.last(mode)
        first = "" if together and not proposal.friends else proposal.game
        self._tabs = add_tabs(self.tabs, CHOOSER_TABS, first)
        beaten = context.history.read(beaten_opponents, None) or ()
        people = People(settings.name.value, settings.friends.items, context.known_names(), beaten)
        for game, tab in self._tabs.items():
            options = proposal if game == proposal.game else settings.choices.last(game)
            if together and not options.friends:
                options = replace(MODES[game].classic, seats=(Seat(), Seat()))
            tab.show_choice(options, people, settings)
        self.play_button.clicked.connect(lambda: self._accept())
        self.open_large()
        self.play_button.setFocus()
        # Orca follows the tabs as they are built, and then takes the dialog for an old one.
        Speaker(self.root).say(self.root.windowTitle())

    def _accept(self) -> None:
        tab = next(tab for tab in self._tabs.values() if tab.root is self.tabs.currentWidget())
        with refusals_to(self.problem.setText):
            options, name = tab.choice()
            self.root.accept()
            self._settings.friends.add(*filter(is_own_name, options.friends))
            self._play(options, name)
