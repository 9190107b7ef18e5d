"""Keeps each class list together with its one draw."""

from felek.classroom.draws import has_draw_under_way, latest_draw
from felek.core.record import Record, Setup
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.game.dealer import Dealer
from felek.gui.game.model import GameModel
from felek.gui.platform.settings import Setting
from felek.gui.wheel.collection import OwnWheel, wheel_collection
from felek.storage.stored_game import Aid
from felek.wheel.lessons import blank_class_list, is_blank
from felek.wheel.picker.carrying import carried_over, is_draw_of
from felek.wheel.picker.game import PickerGame
from felek.wheel.picker.identity import identified
from felek.wheel.picker.view import PickerView
from felek.wheel.rules import WheelRules, wheel_name
from felek.wheel.setup import WheelOptions, wheel_of


class DrawKeeper:
    """Puts a list on the picker's table with the draw that it has, and never begins a second."""

    def __init__(self, dealer: Dealer[PickerGame]) -> None:
        self._dealer, self._context = dealer, dealer.context
        self._model: GameModel[PickerGame, PickerView] = dealer.model
        self.collection = wheel_collection(dealer.context.settings)
        self._last_id = Setting(dealer.context.settings.store, "class_list", str, "")
        self._elsewhere: dict[str, PickerView] = {}
        # The id of the kept list that was opened last, by which its deletion is noticed.
        self._opened = ""

    @property
    def rules(self) -> WheelRules:
        return wheel_of(self._model.live.record)

    @property
    def elsewhere(self) -> PickerView | None:
        """If another window has the draw of the list on the table, how it stands there."""
        return None if self._model.live.stored else self._elsewhere.get(self.rules.id)

    def last_class(self) -> WheelRules:
        """Or else a blank list, for a teacher who has none yet."""
        self.collection.refresh()
        chosen = self._context.settings.choices.last(self._model.mode)
        assert isinstance(chosen, WheelOptions)
        # Release 0.3.0 played a list from a file without keeping it.
        unkept = not (chosen.rules.id or self._list_of(chosen.rules))
        if unkept and self._has_draw(identified(chosen.rules)):
            self.bring(chosen.rules)
        lists = self.collection.lists
        found = (
            *(each for each in lists if each.rules.id == self._last_id.value),
            self._list_of(chosen.rules),
            *(each for each in reversed(lists) if each.rules.remove),
        )
        return next((each.rules for each in found if each), blank_class_list())

    def open(self, rules: WheelRules) -> None:
        """Go on with the draw of this list, or begin one if it has none."""
        model = self._model
        own = self._list_of(rules)
        self._opened = rules.id if own else ""
        if own:
            self._last_id.set(rules.id)
            self.collection.write_ids(own)
        self._context.settings.choices.remember(WheelOptions(rules=rules))
        self._elsewhere.clear()
        if not (model.live.stored and self._is_on_table(rules)):
            self._take_up(rules)
        elif model.replay:
            model.close_replay()
        if self.rules != rules and (stored := model.live.stored):
            model.take_row(stored, Record(self._new_draw(rules), carried_over(model.view, rules)))

    def add(self, pasted: WheelRules) -> None:
        """Keep a new list, and put it on the wheel."""
        self.collection.refresh()
        wheel = OwnWheel(pasted._replace(name=self.collection.free_name(pasted.name)))
        self._tell(self.collection.try_to_keep(wheel))
        self.open(wheel.rules)

    def bring(self, rules: WheelRules) -> WheelRules:
        """The list as it is on this computer, once a version from a file has been kept."""
        rules, remark = self.collection.bring(rules)
        self._tell(remark)
        return rules

    def open_saved(self, record: Record[PickerGame]) -> None:
        """A draw from a file goes on, unless its list has one here. Then it is only shown."""
        model, rules = self._model, self.bring(wheel_of(record))
        if self._has_draw(rules):
            self.open(rules)
            model.open_replay(record)
            words = phrase("“{name}” keeps the draw that it has here. This replay is the file's.")
            self._tell(words.format(name=wheel_name(rules)))
        else:
            self._elsewhere.clear()
            model.vacate()
            model.practise_from(record, Aid.FILE)
            self.open(rules)

    def catch_up(self) -> bool:
        """Follow what the editor and other windows have done, and say if there was anything."""
        model = self._model
        if model.replay:
            return False
        self.collection.refresh()
        own = self._list_of(self.rules)
        if own:
            rules, self._opened = own.rules, own.rules.id
        elif is_blank(self.rules) or (self.rules.id and self.rules.id == self._opened):
            rules = self.last_class()
        else:
            rules = self.rules
        if rules == self.rules and not (self.elsewhere or self._was_begun_meanwhile()):
            return False
        self.open(rules)
        return True

    def _tell(self, remark: str) -> None:
        if remark:
            self._context.show_notice(remark)

    def _has_draw(self, rules: WheelRules) -> bool:
        return has_draw_under_way(self._context.history, rules)

    def _was_begun_meanwhile(self) -> bool:
        """A draw is not stored until its first move, so another window may have come first."""
        on_purpose = self._model.can_resume_replaced
        return not (self._model.live.stored or on_purpose) and self._has_draw(self.rules)

    def _take_up(self, rules: WheelRules) -> None:
        model, stored = self._model, latest_draw(self._context.history, rules)
        # The way back to another class is the list of classes, and not Undo.
        model.vacate()
        if stored and self._context.history.is_elsewhere(stored):
            self._elsewhere[rules.id] = stored.read_record().replay().view()
        elif stored and stored.can_continue:
            with refusals_to(self._context.show_notice):
                model.resume(stored.key)
        elif stored and stored.ending:
            # Only the teacher puts everyone back.
            model.take_row(stored, stored.read_record())
        if not model.live.stored:
            model.deal(self._new_draw(rules))

    def _new_draw(self, rules: WheelRules) -> Setup[PickerGame]:
        return self._dealer.setup_for(WheelOptions(rules=rules), None)

    def _is_on_table(self, rules: WheelRules) -> bool:
        return self.rules.remove == rules.remove and is_draw_of(self.rules, rules)

    def _list_of(self, drawn: WheelRules) -> OwnWheel | None:
        lists = (each for each in self.collection.lists if is_draw_of(drawn, each.rules))
        own = self.collection.find(drawn)
        return own if own and own.is_list else next(lists, None)
