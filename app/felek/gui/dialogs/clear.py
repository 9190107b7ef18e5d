"""The question before the history is cleared."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from felek.core.text import phrase
from felek.gui.widgets.dialog import ConfirmDialog
from felek.storage.clearing import Clearing


class ClearDialog(ConfirmDialog):
    file = "dialogs/clear_dialog"

    draws_box: QCheckBox

    def ask_about(self, clearing: Clearing, clear: Callable[[bool], None]) -> None:
        """`clear` is told whether the class draws are to go too."""
        self.draws_box.setVisible(clearing.draws > 0)
        self.draws_box.setText(phrase("Also start %n draw(s) over", "", clearing.draws))
        title = phrase("Clear the history")
        self.ask(title, _what_goes(clearing), title, lambda: clear(self.draws_box.isChecked()))


def _what_goes(clearing: Clearing) -> str:
    past, unfinished, staying, draws = clearing
    lines = [phrase("This deletes for good:")]
    lines += ["• " + phrase("%n past game(s)", "", past)] if past else []
    lines += ["• " + phrase("%n unfinished game(s)", "", unfinished)] if unfinished else []
    lines += [
        "• " + phrase("everyone's statistics, records, beaten opponents and solved puzzles"),
        "",
    ]
    lines += (
        [phrase("%n unfinished game(s) on the tables will stay.", "", staying)] if staying else []
    )
    lines += [phrase("Your own wheels, saved files and settings stay.")]
    lines += (
        [phrase("Class draws go on where they stand, unless you tick the box.")] if draws else []
    )
    return "\n".join(lines)
