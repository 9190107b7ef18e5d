"""The duel's tab of the page on which players, rules and length are chosen."""

from collections.abc import Collection

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from felek.core.names import fill_names
from felek.core.record import Options
from felek.core.seat import Kind, Seat, check_name
from felek.core.text import phrase
from felek.duel.roster import BUILT_IN
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions
from felek.gui.duel.opponent_tile import OpponentTile
from felek.gui.duel.wording import opponent_name
from felek.gui.game.tabs import ChooserTab, People
from felek.gui.platform.settings import Settings
from felek.gui.widgets.name_field import NameField

_KINDS = tuple(BUILT_IN)


class DuelChooserTab(ChooserTab):
    file = "duel/duel_chooser"

    human_tile: OpponentTile
    first: QComboBox
    first_name: NameField
    against: QLabel
    second_name: NameField
    classic: QPushButton
    tactical: QPushButton
    rules_note: QLabel
    lengths: QWidget

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._tiles = {tile.kind: tile for tile in self.root.findChildren(OpponentTile)}
        self._lengths = {
            int(b.property("choice")): b for b in self.lengths.findChildren(QPushButton)
        }
        self._fields = self.first_name, self.second_name
        self._beaten: Collection[tuple[str, str]] = ()
        self.first.addItems(list(map(opponent_name, _KINDS)))
        for tile in self._tiles.values():
            tile.toggled.connect(lambda: self._follow_players())
        self.first.currentIndexChanged.connect(lambda: self._follow_players())
        self.classic.toggled.connect(lambda: self._follow_rules())
        self.first_name.textChanged.connect(lambda: self._mark_the_beaten())
        for field in self._fields:
            field.list_pasted.connect(lambda names: self._share_out(names))

    def show_choice(self, options: Options, people: People, settings: Settings) -> None:
        assert isinstance(options, DuelOptions)
        self._beaten = people.beaten
        for field, name in zip(self._fields, [*people.to_offer(options), ""], strict=False):
            field.setText(name)
            field.suggest(people.known)
        first, second = (seat.kind for seat in options.seats)
        if Kind.CUSTOM not in (first, second):
            self.tactical.setChecked(options.rules is Rules.TACTICAL)
            self.first.setCurrentIndex(_KINDS.index(first))
            self._tiles[second].setChecked(True)
            self._lengths[options.best_of].setChecked(True)
        self._follow_players()
        self._follow_rules()
        self._mark_the_beaten()

    def choice(self) -> tuple[DuelOptions, str | None]:
        rules, first, second = self._picked()
        best_of = next(length for length, button in self._lengths.items() if button.isChecked())
        if second is Kind.HUMAN:
            names = fill_names([field.name() for field in self._fields])
            return DuelOptions(tuple(Seat(name=name) for name in names), rules, best_of), None
        name = check_name(self.first_name.name()) if first is Kind.HUMAN else None
        return DuelOptions((Seat(first), Seat(second)), rules, best_of), name

    def _picked(self) -> tuple[Rules, Kind, Kind]:
        """While a choice is being changed, these may not go together yet."""
        second = next((kind for kind, tile in self._tiles.items() if tile.isChecked()), Kind.RANDOM)
        rules = Rules.CLASSIC if self.classic.isChecked() else Rules.TACTICAL
        return rules, _KINDS[self.first.currentIndex()], second

    def _follow_players(self) -> None:
        """Nothing is locked: the last choice holds, and the others make way."""
        rules, first, second = self._picked()
        self.human_tile.setEnabled(first is Kind.HUMAN)
        if first is not Kind.HUMAN and second is Kind.HUMAN:
            self._tiles[Kind.RANDOM].setChecked(True)
        if not rules.allow(first, second):
            self.tactical.setChecked(True)
        self.first_name.setEnabled(first is Kind.HUMAN)
        for widget in (self.against, self.second_name):
            widget.setVisible(self.human_tile.isChecked())

    def _follow_rules(self) -> None:
        rules, first, second = self._picked()
        if not rules.allow(first, second):
            with QSignalBlocker(self.first):
                self.first.setCurrentIndex(
                    _KINDS.index(first if rules.allow(first) else Kind.RANDOM)
                )
            self._tiles[second if rules.allow(second) else Kind.RANDOM].setChecked(True)
        luck = phrase("Both cards are laid face down and turn over together. Pure luck.")
        skill = phrase(
            "Open hands. One player leads a card and the other answers, so thinking pays."
        )
        self.rules_note.setText(luck if rules is Rules.CLASSIC else skill)

    def _mark_the_beaten(self) -> None:
        for kind, tile in self._tiles.items():
            tile.show_progress(beaten=(self.first_name.name(), kind) in self._beaten)

    def _share_out(self, names: list[str]) -> None:
        if len(names) > 2:
            self.rules_note.setText(phrase("A duel takes two players."))
        for field, name in zip(self._fields, [*names, "", ""], strict=False):
            field.setText(name)
        self.human_tile.setChecked(self.human_tile.isChecked() or len(names) > 1)
