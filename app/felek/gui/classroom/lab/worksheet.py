"""A worksheet as a PDF for a grey photocopier: the pupils' page, and then the key."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, QUrl
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from felek.core.grid import Grid
from felek.core.text import phrase
from felek.gui.classroom.lab.outline import draw_outline
from felek.gui.classroom.lab.worksheet_text import Worksheet

# Lengths in the page's HTML are in these dots.
_DOTS_PER_INCH = 96
_MARGINS_MM = QMarginsF(15, 15, 15, 15)
_TEXT, _MOST_UNCROWDED = 13, 16
_WHEEL, _CROWDED_WHEEL, _WHEEL_ABOVE_TWO_GRIDS = 300, 440, 180
# The rows of the tally share this height, within what handwriting needs.
_ROWS, _LEAST_PADDING, _MOST_PADDING = 260, 4, 20
# A longer tally under a table of outcomes has closer rows, and the questions side by side.
_MOST_ROOMY_ROWS, _CLOSE_PADDING = 12, 2
# Room to answer a question.
_ANSWER, _ANSWER_BELOW_TWO_GRIDS = 56, 44
# In per cent, of the last columns. Those before them share the rest.
_TALLY_WIDTHS, _ANSWER_WIDTHS = (12, 22, 8, 14, 14), (37, 22, 15)
# In per cent, of the labels down the side of the table of outcomes.
_SIDE_WIDTH = 18
_WHEEL_URL = "picture:wheel{}"


def as_pdf(sheet: Worksheet) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    writer.setTitle(sheet.title)
    document, font = QTextDocument(), QFont()
    font.setPixelSize(_TEXT)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setDefaultFont(font)
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.setHtml(pupils_page(sheet) + answer_page(sheet))
    for place, wheel in enumerate(sheet.wheels):
        url = QUrl(_WHEEL_URL.format(place))
        document.addResource(QTextDocument.ResourceType.ImageResource, url, draw_outline(wheel))
    document.print_(writer)
    return bytes(buffer.data().data())


def pupils_page(sheet: Worksheet) -> str:
    steps, outcomes, tally = sheet.steps(), sheet.outcome_grid(answered=False), sheet.tally_grid()
    rows = len(list(tally.rows))
    is_tight = outcomes is not None and rows > _MOST_ROOMY_ROWS
    if outcomes:
        side, room = _WHEEL_ABOVE_TWO_GRIDS, _ANSWER_BELOW_TWO_GRIDS
        padding = _CLOSE_PADDING if is_tight else _LEAST_PADDING
    else:
        crowded = len(sheet.wheels[0].segments) > _MOST_UNCROWDED
        side, room = _CROWDED_WHEEL if crowded else _WHEEL, _ANSWER
        padding = max(_LEAST_PADDING, min((_ROWS // rows - _TEXT) // 2, _MOST_PADDING))
    wheels = (
        f'<td width="{side + 8}" valign="middle">'
        f'<img src="{_WHEEL_URL.format(place)}" width="{side}" height="{side}"></td>'
        for place in range(len(sheet.wheels))
    )
    instructions = [f"{place}. {step}" for place, step in enumerate(steps, start=1)]
    questions = (
        f'<p style="margin: 0 0 {room}px 0"><b>{place}. {escape(exercise.question)}</b></p>'
        for place, exercise in enumerate(sheet.exercises(), start=len(steps) + 1)
    )
    return f"""
        {_title(sheet)}{_blanks_for_the_pupil()}
        <table width="100%" cellpadding="4" style="margin-top: 6px"><tr>
            {"".join(wheels)}
            <td valign="middle">{_paragraphs([*instructions, " ".join(sheet.facts())])}</td>
        </tr></table>
        {_outcomes(outcomes)}
        {_columns(tally, _TALLY_WIDTHS, padding)}
        {_side_by_side(list(questions)) if is_tight else "".join(questions)}
    """


def answer_page(sheet: Worksheet) -> str:
    answers = (
        f"<p><b>{place}. {escape(exercise.question)}</b></p>{_paragraphs(exercise.working)}"
        for place, exercise in enumerate(sheet.exercises(), start=len(sheet.steps()) + 1)
    )
    title = _title(sheet, phrase("Answers"), style="page-break-before: always")
    return f"""
        {title}
        {_outcomes(sheet.outcome_grid(answered=True))}
        {_columns(sheet.answer_grid(), _ANSWER_WIDTHS, _LEAST_PADDING)}
        {"".join(answers)}
    """


def _title(sheet: Worksheet, corner: str = "", style: str = "") -> str:
    return f"""
        <table width="100%" style="{style}"><tr>
            <td style="font-size: 24px"><b>{escape(sheet.title)}</b></td>
            <td align="right" valign="bottom" style="white-space: nowrap">{escape(corner)}</td>
        </tr></table>
    """


def _blanks_for_the_pupil() -> str:
    widths = {
        phrase("Name:", "of a pupil"): 56,
        phrase("Class:", "of a pupil"): 22,
        phrase("Number:", "of a pupil"): 22,
    }
    cells = (
        f'<td width="{width}%" style="border-bottom: 1px solid black">{escape(words)}</td>'
        for words, width in widths.items()
    )
    return f'<table width="100%" cellspacing="6" cellpadding="2"><tr>{"".join(cells)}</tr></table>'


def _side_by_side(parts: Sequence[str]) -> str:
    cells = "".join(f'<td width="{100 // len(parts)}%">{part}</td>' for part in parts)
    return f'<table width="100%" cellpadding="2"><tr>{cells}</tr></table>'


def _paragraphs(texts: Iterable[str]) -> str:
    return "".join(f'<p style="margin: 6px 0">{escape(text)}</p>' for text in texts if text)


def _outcomes(grid: Grid | None) -> str:
    """The labels of the two wheels stand along its top and its side."""
    if grid is None:
        return ""
    corner, *across = map(escape, grid.heading)
    width = (100 - _SIDE_WIDTH) / len(across)
    heading = f'<th width="{_SIDE_WIDTH}%">{corner}</th>'
    heading += "".join(f'<th width="{width:.2f}%">{label}</th>' for label in across)
    rows = (
        f"<th>{escape(str(label))}</th>"
        + "".join(f'<td align="center">{escape(str(text))}</td>' for text in cells)
        for label, *cells in grid.rows
    )
    return _table(heading, rows)


def _columns(grid: Grid, last_widths: Sequence[int], padding: int) -> str:
    """Each word of a heading has a line of its own, so that none is broken."""
    widths = [""] * (len(grid.heading) - len(last_widths)) + [f'width="{w}%"' for w in last_widths]
    heading = "".join(
        f'<th {width} valign="middle" style="font-size: 11px; white-space: nowrap">'
        f"{escape(title).replace(' ', '<br>')}</th>"
        for title, width in zip(grid.heading, widths, strict=True)
    )
    cell = f'<td valign="middle" style="padding-top: {padding}px; padding-bottom: {padding}px">'
    rows = ("".join(f"{cell}{escape(str(text))}</td>" for text in row) for row in grid.rows)
    return _table(heading, rows)


def _table(heading: str, rows: Iterable[str]) -> str:
    """Its heading comes again on each page."""
    return f"""
        <table width="100%" border="1" cellpadding="3"
               style="border-collapse: collapse; border-color: black; margin: 4px 0 10px 0">
            <thead><tr>{heading}</tr></thead>
            {"".join(f"<tr>{row}</tr>" for row in rows)}
        </table>
    """
