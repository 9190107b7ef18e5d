"""Which draw comes on the picker's table."""

from collections.abc import Callable

from felek.core.record import Options, Record
from felek.gui.classroom.picker.draw_keeper import DrawKeeper
from felek.gui.game.context import WindowContext
from felek.gui.game.dealer import Dealer
from felek.gui.game.model import GameModel
from felek.gui.platform.launch import Launch
from felek.wheel.picker.game import PickerGame
from felek.wheel.picker.view import PickerView
from felek.wheel.setup import WheelOptions


class PickerDealer(Dealer[PickerGame]):
    """A class list has only one draw, so its `keeper` finds that in place of a new game."""

    def __init__(
        self,
        model: GameModel[PickerGame, PickerView],
        context: WindowContext,
        put_back: Callable[[], None],
    ) -> None:
        super().__init__(model, context)
        self.keeper, self._put_back = DrawKeeper(self), put_back

    def set_first_game(self, launch: Launch) -> None:
        options = launch.options or self.context.settings.choices.in_use(self.model.mode)
        assert isinstance(options, WheelOptions)
        if launch.number or not options.rules.remove:
            super().set_first_game(launch)
        elif launch.options:
            self.deal(options)
        else:
            self.keeper.open(self.keeper.last_class())

    def deal(self, options: Options) -> None:
        """A list from a file is kept, and one that has a draw goes on with it."""
        assert isinstance(options, WheelOptions)
        self.keeper.open(rules := self.keeper.bring(options.rules))
        if not rules.remove and self.model.live.position:
            super().deal(WheelOptions(rules=rules))

    def practise_from_file(self, record: Record[PickerGame]) -> None:
        self.keeper.open_saved(record)

    def deal_another(self, number: int | None = None) -> None:
        """A draw begins anew in its own record, so that no stale one is left to go on."""
        if number or self.model.replay or not self.model.view.rules.remove:
            super().deal_another(number)
        else:
            self._put_back()

    def forget_history(self) -> None:
        """A finished draw begins anew too, if it went with the history."""
        super().forget_history()
        rules, stored = self.keeper.rules, self.model.live.stored
        if rules.remove and stored and not self.context.history.find(stored.key):
            self.model.vacate()
            self.keeper.open(rules)
