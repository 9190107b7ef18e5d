"""A whole game that Felek does not ship: throw a die twice. Ten or more wins."""

from dataclasses import dataclass

from PySide6.QtGui import QAction

from felek.core.chance import Chance
from felek.core.fields import read_as
from felek.core.file_form import FileForm, SavedGame, write_seats
from felek.core.game import Game, Move, Outcome, Standing
from felek.core.grid import Grid
from felek.core.record import Options, Record, Setup
from felek.core.refusal import Refusal
from felek.core.report import Report, Reporter
from felek.core.seat import Seat
from felek.gui.game.form import GameForm
from felek.gui.game.message import Ending, Message
from felek.gui.game.page import GamePage
from felek.gui.widgets.backdrop import Felt
from felek.gui.widgets.button import GameButton


@dataclass(frozen=True)
class Throw(Move):
    pips: int


class DiceGame(Game):
    def __init__(self, number):
        self._number, self._throws = number, ()

    @property
    def to_move(self):
        return (0,) if len(self._throws) < 2 else ()

    def next_move(self):
        return Throw(1 + Chance(self._number, "throw", len(self._throws)).below(6))

    def apply(self, move):
        if self.over:
            raise Refusal("The game is over.")
        self._throws += (move.pips,)

    def view(self, viewer=None):
        return self._throws

    def standings(self):
        outcome = Outcome.WIN if sum(self._throws) >= 10 else Outcome.LOSS
        return (Standing(sum(self._throws), outcome if self.over else None),)


@dataclass(frozen=True)
class DiceOptions(Options):
    game = "dice"

    seats: tuple = (Seat(),)

    def deal(self, number):
        return DiceSetup(number)


@dataclass(frozen=True)
class DiceSetup(Setup):
    game = "dice"

    seats: tuple = (Seat(),)

    @property
    def options(self):
        return DiceOptions()

    def start(self):
        return DiceGame(self.number)


@dataclass(kw_only=True)
class SavedDice(SavedGame):
    throws: tuple[int, ...] = ()


class DiceFileForm(FileForm):
    def write(self, record):
        throws = [move.pips for move in record.moves]
        return {"players": write_seats(record.setup.seats), "throws": throws}

    def read(self, data):
        saved = read_as(SavedDice, data)
        setup = DiceSetup(saved.game_number(), saved.seats(DiceSetup.seats))
        record = Record(setup, tuple(map(Throw, saved.throws)))
        record.replay()
        return record


class DiceReporter(Reporter):
    def title(self, category=None):
        return "Dice"

    def show(self, record):
        throws = record.replay().view()
        return Report([Grid(["Pips"], [[pips] for pips in throws])], {"throws": throws})


class DiceForm(GameForm):
    file = "dice_page"
    promoted = (Felt,)

    throw_action: QAction
    throw_button: GameButton


class DicePage(GamePage):
    title = "Dice"

    def __init__(self, parent, mode, context):
        self.form = DiceForm(parent)
        super().__init__(self.form, mode, context)
        self.offer(self._throw, self.form.throw_action, self.form.throw_button)

    def _throw(self):
        self.model.play(self.model.live.game.next_move())

    def render(self):
        over, message = self.model.shown.game.over, Message(" + ".join(map(str, self.model.view)))
        self.form.say(message)
        self.form.show_ending(Ending("endings/draw", message) if over else None)
        self.form.throw_action.setEnabled(not over and not self.model.replay)

    def focus_target(self):
        return self.form.throw_button
