"""The dialog that starts a duel with other rules or players."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QComboBox, QRadioButton, QWidget

from felek.duel.roster import BUILT_IN, COMPUTERS
from felek.duel.setup import Rules, Variant
from felek.gui.duel.wording import offer_kinds
from felek.gui.kit.dialogs import DialogForm

_EVERYONE = tuple(BUILT_IN)


class VariantForm(DialogForm):
    file = "variant_dialog"

    tactical: QRadioButton
    first: QComboBox
    second: QComboBox


def ask_variant(parent: QWidget, current: str, start: Callable[[str, str], None]) -> None:
    """Tell `start` the table and the variant that are chosen."""
    form = VariantForm(parent)

    def rules() -> Rules:
        return Rules.TACTICAL if form.tactical.isChecked() else Rules.CLASSIC

    def offer() -> None:
        offer_kinds(form.first, _EVERYONE, rules())
        offer_kinds(form.second, COMPUTERS, rules())

    def accept() -> None:
        kinds = _EVERYONE[form.first.currentIndex()], COMPUTERS[form.second.currentIndex()]
        variant = Variant(rules(), *kinds)
        start(variant.table, str(variant))

    offer()
    form.tactical.toggled.connect(offer)
    with suppress(ValueError):
        chosen, first, second = Variant.parse(current)
        form.tactical.setChecked(chosen is Rules.TACTICAL)
        form.first.setCurrentIndex(_EVERYONE.index(first))
        form.second.setCurrentIndex(COMPUTERS.index(second))
    form.root.accepted.connect(accept)
    form.open()
