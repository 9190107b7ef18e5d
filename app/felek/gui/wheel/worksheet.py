"""A worksheet for a wheel, as a PDF: one page for the pupils, and one with the answers."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from felek.core.numerals import number, percent
from felek.core.text import phrase
from felek.gui.platform.theme import FAINT, INK
from felek.gui.wheel.disc import paint_disc
from felek.gui.wheel.wording import effect, exactly
from felek.gui.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    art,
    draw_box,
    draw_text,
    smooth_painter,
)
from felek.wheel import odds
from felek.wheel.rules import WheelRules, wheel_name

# At this resolution, a unit is a tenth of a millimetre.
_DOTS_PER_INCH = 254
_WIDTH, _TEXT = 1800, 36
_TABLE = QRectF(0, 900, _WIDTH, 1190)
_COLUMNS = (0.34, 0.13, 0.29, 0.11, 0.13)
_FOOT = 2660


def worksheet(rules: WheelRules) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(15, 15, 15, 15), writer.pageLayout().Unit.Millimeter)
    writer.setTitle(wheel_name(rules))
    with smooth_painter(writer) as painter:
        _Page(painter, rules, with_answers=False).paint()
        writer.newPage()
        _Page(painter, rules, with_answers=True).paint()
    return bytes(buffer.data().data())


class _Page:
    def __init__(self, painter: QPainter, rules: WheelRules, with_answers: bool) -> None:
        self._painter, self._rules, self._with_answers = painter, rules, with_answers
        # Segments that look alike share a row, since nobody could tally them apart.
        self._chances: dict[str, Fraction] = defaultdict(Fraction)
        for segment in rules.segments:
            self._chances[effect(segment)] += odds.landing_chance(segment, rules)
        self._row_height = min(_TABLE.height() / (len(self._chances) + 1), 130)
        total = sum(segment.weight for segment in rules.segments)
        # Few enough to tally by hand, and if it can be, a whole number expected of each segment.
        self._spins = total * max(1, 60 // total) if total <= 100 else 100

    def paint(self) -> None:
        painter, rules = self._painter, self._rules
        draw_text(painter, QRectF(0, 0, 1150, 100), wheel_name(rules), 70, INK, LEFT)
        corner = phrase("Answers") if self._with_answers else phrase("Name:") + " " + "_" * 22
        draw_text(painter, QRectF(1180, 0, 620, 100), corner, _TEXT + 6, INK, RIGHT)
        self._paint_wheel(QRectF(0, 130, 720, 720))
        steps = phrase(
            "1. Predict: in {spins} spins, how often will each segment come up?\n\n"
            "2. Tally: spin {spins} times, and make a mark for each spin.\n\n"
            "3. Compare: count your marks, and work out each segment's chance from its angle.\n\n"
            "A game starts with {start} points."
        ).format(spins=self._spins, start=rules.start)
        if rules.takes_guesses:
            guess = phrase("A guess has {draw} of the numbers 1 to {numbers}.")
            steps += " " + guess.format(draw=rules.draw, numbers=rules.numbers)
        self._write(QRectF(790, 150, 1010, 680), steps)
        self._paint_table()
        questions = self._questions()
        first = _TABLE.top() + self._row_height * (len(self._chances) + 1) + 30
        for place, (question, answer) in enumerate(questions):
            top = first + place * (_FOOT - first) / len(questions)
            self._write(QRectF(0, top, _WIDTH, 60), f"{place + 4}. {question}", bold=True)
            self._write(
                QRectF(50, top + 60, _WIDTH - 50, 105), answer if self._with_answers else ""
            )

    def _write(self, rect: QRectF, text: str, bold: bool = False) -> None:
        draw_text(self._painter, rect, text, _TEXT, INK, LEFT, bold=bold, wrap=True)

    def _paint_wheel(self, rect: QRectF) -> None:
        painter, rim = self._painter, art("wheel/rim")
        painter.save()
        painter.translate(rect.center())
        painter.scale(scale := rect.width() / rim.viewBoxF().width(), scale)
        rim.render(painter, rim.viewBoxF())
        paint_disc(painter, self._rules.segments, 0)
        painter.restore()

    def _paint_table(self) -> None:
        rows: list[Sequence[str]] = [
            (
                phrase("Segment"),
                phrase("Prediction"),
                phrase("Tally"),
                phrase("Count"),
                phrase("Chance"),
            )
        ]
        for name, chance in self._chances.items():
            expected = chance * self._spins
            answers = (
                number(expected, int(expected.denominator > 1)),
                "",
                "",
                f"{chance} ({percent(chance)})",
            )
            rows.append((name, *(answers if self._with_answers else [""] * 4)))
        height = self._row_height
        for place, row in enumerate(rows):
            cell = QRectF(0, _TABLE.top() + place * height, 0, height)
            for column, (text, share) in enumerate(zip(row, _COLUMNS, strict=True)):
                cell = QRectF(cell.right(), cell.top(), share * _WIDTH, height)
                draw_box(self._painter, cell, 0, None, FAINT, 2)
                room, size = cell.adjusted(14, 0, -14, 0), min(_TEXT, height * 0.68)
                draw_text(
                    self._painter, room, text, size, INK, CENTRE if column else LEFT, bold=not place
                )

    def _questions(self) -> list[tuple[str, str]]:
        rules = self._rules
        change = odds.expected_change(rules.start, rules=rules)
        return [
            (
                phrase(
                    "Why do the counts differ from the predictions? What would 1,000 spins change?"
                ),
                phrase(
                    "Each spin is chance. With more spins the counts can stray further, "
                    "but their rates come closer to the chances."
                ),
            ),
            (
                phrase("By how much does the first spin change the score, on average?"),
                exactly(change),
            ),
            (
                phrase("From which score does one more spin lose points, on average?"),
                odds.when_a_spin_loses(rules),
            ),
        ]
