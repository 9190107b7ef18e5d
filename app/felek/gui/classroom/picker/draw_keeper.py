"""Keeps each class list together with its one draw."""

from contextlib import suppress

from felek.core.chance import new_game_number
from felek.core.record import Record
from felek.core.refusal import Refusal, refusals_to
from felek.gui.game.context import WindowContext
from felek.gui.game.model import GameModel
from felek.gui.platform.settings import Setting
from felek.gui.wheel.collection import OwnWheel, wheel_collection
from felek.storage.history import History
from felek.storage.stored_game import StoredGame
from felek.wheel.lessons import blank_class_list, is_blank
from felek.wheel.picker.carrying import carried_over, is_draw_of
from felek.wheel.picker.game import PickerGame
from felek.wheel.picker.view import PickerView
from felek.wheel.rules import WheelRules
from felek.wheel.setup import ALONE, PickerSetup, WheelOptions, wheel_of


class DrawKeeper:
    """Puts a list on the picker's table with the draw that it has, and never begins a second."""

    def __init__(self, model: GameModel[PickerGame, PickerView], context: WindowContext) -> None:
        self._model, self._context = model, context
        self.collection = wheel_collection(context.settings)
        self._last_id = Setting(context.settings.store, "class_list", str, "")
        # While another window has the draw of the list on the table, how it stands there.
        self.elsewhere: PickerView | None = None

    @property
    def rules(self) -> WheelRules:
        return wheel_of(self._model.live.record)

    def last_class(self) -> WheelRules:
        """Or else a blank list, for a teacher who has none yet."""
        self.collection.refresh()
        lists = self.collection.lists
        chosen = self._context.settings.choices.last(self._model.mode)
        assert isinstance(chosen, WheelOptions)
        found = (
            *(each for each in lists if each.rules.id == self._last_id.value),
            self._list_of(chosen.rules),
            *(each for each in reversed(lists) if each.rules.remove),
        )
        return next((each.rules for each in found if each), blank_class_list())

    def open(self, rules: WheelRules) -> None:
        """Go on with the draw of this list, or begin one if it has none."""
        model = self._model
        if self._list_of(rules):
            self._last_id.set(rules.id)
        self._context.settings.choices.remember(WheelOptions(rules=rules))
        self.elsewhere = None
        if not (model.live.stored and self._is_on_table(rules)):
            self._take_up(rules)
        elif model.replay:
            model.close_replay()
        if self.rules != rules:
            model.replace_record(Record(_new_draw(rules), carried_over(model.view, rules)))

    def catch_up(self) -> bool:
        """Follow what the editor and other windows have done, and say if there was anything."""
        model = self._model
        if model.replay:
            return False
        if model.live.stored:
            self.elsewhere = None
        self.collection.refresh()
        own = self._list_of(self.rules)
        rules = own.rules if own else self.last_class() if is_blank(self.rules) else self.rules
        if rules == self.rules and not (self.elsewhere or self._was_begun_meanwhile()):
            return False
        self.open(rules)
        return True

    def has_draw(self, rules: WheelRules) -> bool:
        """Whether one is under way on this computer."""
        stored = self._latest(rules)
        return bool(stored and (stored.can_continue or self._context.history.is_elsewhere(stored)))

    def _was_begun_meanwhile(self) -> bool:
        """A draw is not stored until its first move, so another window may have come first."""
        on_purpose = self._model.can_resume_replaced
        return not (self._model.live.stored or on_purpose) and self.has_draw(self.rules)

    def _take_up(self, rules: WheelRules) -> None:
        model, stored, resumed = self._model, self._latest(rules), False
        if stored and self._context.history.is_elsewhere(stored):
            with suppress(Refusal):
                self.elsewhere = stored.read_record().replay().view()
        elif stored and stored.can_continue:
            with refusals_to(self._context.show_notice):
                model.resume(stored.key)
                resumed = True
        if not resumed:
            model.deal(_new_draw(rules))
        # The way back to another class is the list of classes, and not Undo.
        model.forget_replaced()

    def _latest(self, rules: WheelRules) -> StoredGame | None:
        return _latest_draw(self._context.history, rules) if rules.remove and rules.id else None

    def _is_on_table(self, rules: WheelRules) -> bool:
        return self.rules.remove == rules.remove and is_draw_of(self.rules, rules)

    def _list_of(self, drawn: WheelRules) -> OwnWheel | None:
        lists = (each for each in self.collection.lists if is_draw_of(drawn, each.rules))
        own = self.collection.find(drawn)
        return own if own and own.rules.is_picker else next(lists, None)


def _new_draw(rules: WheelRules) -> PickerSetup:
    return PickerSetup(new_game_number(), ALONE, rules)


def _latest_draw(history: History, rules: WheelRules) -> StoredGame | None:
    """Finished or not. The list must have its id."""
    for stored in history.newest(lambda game: game.mode == "picker", "mode = 'picker'"):
        # Reading a record means playing it, so those of other lists are left unread.
        if rules.id in stored.record or '"id"' not in stored.record:
            with suppress(Refusal):  # It is damaged.
                drawn = wheel_of(stored.read_record())
                if drawn.remove and is_draw_of(drawn, rules):
                    return stored
    return None
