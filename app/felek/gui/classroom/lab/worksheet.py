"""A wheel's worksheet as a PDF for a grey photocopier: the pupils' page, and then the key."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, QUrl
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from felek.core.grid import Grid
from felek.core.text import phrase
from felek.gui.classroom.lab.outline import draw_outline
from felek.gui.classroom.lab.worksheet_text import Worksheet
from felek.wheel.rules import WheelRules, wheel_name

# Lengths in the page's HTML are in these dots.
_DOTS_PER_INCH = 96
_MARGINS_MM = QMarginsF(15, 15, 15, 15)
_TEXT, _WHEEL, _CROWDED_WHEEL, _MOST_UNCROWDED = 13, 320, 440, 16
# The rows share this height, within what handwriting needs.
_ROWS, _LEAST_PADDING, _MOST_PADDING = 270, 4, 20
_BLANK_WIDTHS, _ANSWER_WIDTHS = (27, 9, 11, 23, 8, 11, 11), (28, 36, 21, 15)
_WHEEL_URL = "picture:wheel"


def worksheet(rules: WheelRules) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    writer.setTitle(wheel_name(rules))
    document, font, sheet = QTextDocument(), QFont(), Worksheet(rules)
    font.setPixelSize(_TEXT)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setDefaultFont(font)
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.setHtml(pupils_page(sheet) + answer_page(sheet))
    document.addResource(
        QTextDocument.ResourceType.ImageResource, QUrl(_WHEEL_URL), draw_outline(rules)
    )
    document.print_(writer)
    return bytes(buffer.data().data())


def pupils_page(sheet: Worksheet) -> str:
    side = _WHEEL if len(sheet.rules.segments) <= _MOST_UNCROWDED else _CROWDED_WHEEL
    steps, grid = sheet.steps(), sheet.blank_grid()
    instructions = [f"{place}. {step}" for place, step in enumerate(steps, start=1)]
    padding = (_ROWS // len(list(grid.rows)) - _TEXT) // 2
    title = _title(sheet, phrase("Name:") + " " + "_" * 26)
    questions = (
        f'<p style="margin-bottom: 58px"><b>{place}. {escape(exercise.question)}</b></p>'
        for place, exercise in enumerate(sheet.exercises(), start=len(steps) + 1)
    )
    return f"""
        {title}
        <table width="100%" cellpadding="6"><tr>
            <td width="{side + 12}"><img src="{_WHEEL_URL}" width="{side}" height="{side}"></td>
            <td valign="middle">{_paragraphs([*instructions, " ".join(sheet.facts())])}</td>
        </tr></table>
        {_grid(grid, _BLANK_WIDTHS, max(_LEAST_PADDING, min(padding, _MOST_PADDING)))}
        {"".join(questions)}
    """


def answer_page(sheet: Worksheet) -> str:
    answers = (
        f"<p><b>{place}. {escape(exercise.question)}</b></p>{_paragraphs(exercise.working)}"
        for place, exercise in enumerate(sheet.exercises(), start=len(sheet.steps()) + 1)
    )
    title = _title(sheet, phrase("Answers"), style="page-break-before: always")
    return title + _grid(sheet.answer_grid(), _ANSWER_WIDTHS, _LEAST_PADDING) + "".join(answers)


def _title(sheet: Worksheet, corner: str, style: str = "") -> str:
    return f"""
        <table width="100%" style="{style}"><tr>
            <td style="font-size: 24px"><b>{escape(wheel_name(sheet.rules))}</b></td>
            <td align="right" valign="bottom" style="white-space: nowrap">{escape(corner)}</td>
        </tr></table>
    """


def _paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def _grid(grid: Grid, widths: Sequence[int], padding: int) -> str:
    """Its heading comes again on each page."""
    heading = "".join(
        f'<th width="{width}%" valign="middle" style="font-size: 11px">{escape(title)}</th>'
        for title, width in zip(grid.heading, widths, strict=True)
    )
    cell = f'<td valign="middle" style="padding-top: {padding}px; padding-bottom: {padding}px">'
    rows = ("".join(f"{cell}{escape(str(text))}</td>" for text in row) for row in grid.rows)
    return f"""
        <table width="100%" border="1" cellpadding="3"
               style="border-collapse: collapse; border-color: black; margin: 10px 0 16px 0">
            <thead><tr>{heading}</tr></thead>
            {"".join(f"<tr>{row}</tr>" for row in rows)}
        </table>
    """
