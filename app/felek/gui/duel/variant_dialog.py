"""The dialog that starts a duel with other rules or players."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QRadioButton, QWidget

from felek.core.seat import Kind
from felek.duel.setup import Rules
from felek.duel.variant import Variant
from felek.gui.dialogs import DialogForm, offer_row


class VariantForm(DialogForm):
    file = "variant_dialog"

    classic: QRadioButton
    tactical: QRadioButton
    first: QComboBox
    second: QComboBox


# The rows of the two boxes. The last row of each is for the tactical rules only.
_FIRST = (Kind.HUMAN, Kind.RANDOM, Kind.PERFECT)
_SECOND = (Kind.RANDOM, Kind.PERFECT)


def ask_variant(parent: QWidget, current: Variant | None, start: Callable[[Variant], None]) -> None:
    form = VariantForm(parent)
    boxes = ((form.first, _FIRST), (form.second, _SECOND))

    def offer_perfect(tactical: bool) -> None:
        for box, kinds in boxes:
            offer_row(box, kinds.index(Kind.PERFECT), tactical, kinds.index(Kind.RANDOM))

    def accept() -> None:
        rules = Rules.TACTICAL if form.tactical.isChecked() else Rules.CLASSIC
        start(Variant(rules, *(kinds[box.currentIndex()] for box, kinds in boxes)))

    if current and current.second in _SECOND:
        form.tactical.setChecked(current.rules is Rules.TACTICAL)
        form.first.setCurrentIndex(_FIRST.index(current.first))
        form.second.setCurrentIndex(_SECOND.index(current.second))
    offer_perfect(form.tactical.isChecked())
    form.tactical.toggled.connect(offer_perfect)
    form.root.accepted.connect(accept)
    form.open()
