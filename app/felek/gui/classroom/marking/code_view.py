"""The tab on which a lecturer reads a student's code. Nothing here runs it."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from felek.classroom.marks.assessment import Assessment
from felek.core.text import phrase


class CodeView:
    def __init__(self, files: QComboBox, text: QPlainTextEdit) -> None:
        self._files, self._text = files, text
        self._code: list[str] = []
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        text.setStyleSheet(f'QPlainTextEdit {{ font-family: "{family}"; }}')
        text.setPlaceholderText(phrase("No code is kept for this student."))
        files.currentIndexChanged.connect(self._show_file)

    def show(self, row: Assessment) -> None:
        self._files.clear()
        self._code = list(row.code.values())
        self._files.addItems(list(map(row.short_name, row.code)))
        self._files.setVisible(bool(row.code))

    def _show_file(self, place: int) -> None:
        """Faults go by line, so the lines are numbered."""
        lines = self._code[place].rstrip().expandtabs(4).split("\n") if place >= 0 else []
        width = len(str(len(lines)))
        numbered = (f"{number:>{width}}  {line}" for number, line in enumerate(lines, start=1))
        self._text.setPlainText("\n".join(numbered))
