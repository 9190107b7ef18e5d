"""What word processors, spreadsheets and browsers put on the clipboard."""

import io
import zipfile

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from felek.classroom.pasting.table import PICTURE
from felek.core.refusal import Refusal
from felek.gui.classroom.pasting.clipboard import copied_table

OPENDOCUMENT = (
    'application/x-openoffice-embed-source-xml;windows_formatname="Star Embed Source (XML)"'
)


@pytest.fixture
def copy(qapp):
    def copy(html, opendocument=None):
        copied = QMimeData()
        copied.setText("plain")
        copied.setHtml(html)
        if opendocument:
            copied.setData(OPENDOCUMENT, opendocument)
        QApplication.clipboard().setMimeData(copied)
        return [row for row in copied_table() if any(row)]

    yield copy
    QApplication.clipboard().clear()


def opendocument(body):
    names = {
        "office": "office",
        "text": "text",
        "table": "table",
        "style": "style",
        "draw": "drawing",
    }
    spaces = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for short, name in names.items()
    )
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties style:text-position="{place}"/>'
        "</style:style>"
        for name, place in (("up", "super 58%"), ("down", "-33% 58%"), ("level", "0% 100%"))
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as package:
        package.writestr("content.xml", f"<office:content {spaces}>{styles}{body}</office:content>")
    return file.getvalue()


@pytest.mark.parametrize(
    ("html", "rows"),
    [
        ("<p>🎲 2<sup>3</sup>, H<sub>2</sub>O, 4<sup>1/2</sup></p>\0", [["🎲 2³, H₂O, 4^(1/2)"]]),
        (
            "<p>7-A</p><table><tr><td colspan=2>a</td><td><p>b</p><p>c<br>d</p></td></tr>"
            "<tr><td></td><td>e<comment>a note</comment></td></tr></table>",
            [["7-A"], ["a", "", "b\nc\nd"], ["", "e"]],
        ),
        (
            "<ol start=4><li><p></p><ol type=A><li>x<li>y</ol><li>b<ol><li>z</ol></ol>",
            [["4."], ["A) x"], ["B) y"], ["5. b"], ["  1. z"]],
        ),
        ("<ul><li>c</ul>", [["c"]]),
        ('<ol><li style="list-style-type:lower-alpha">x</li></ol>', [["A) x"]]),
        ("<p><![if !supportLists]>1.<span>&nbsp;</span><![endif]>Ada</p>", [["1. Ada"]]),
        ("<pre>if a &lt; b:\n    c</pre>", [["if a < b:"], ["    c"]]),
        ("<p>a <img src='x.png'></p><p><math></math>?</p>", [[f"a {PICTURE}"], [f"{PICTURE}?"]]),
    ],
)
def test_html_keeps_its_cells_numbers_and_exponents(copy, html, rows):
    assert copy(html) == rows


def test_what_libreoffice_leaves_out_of_its_html_is_taken_from_its_document(copy):
    def span(style, text):
        return f'<text:span text:style-name="{style}">{text}</text:span>'

    lines = (
        f"2{span('level', 3)}",
        f"2{span('up', 3)}",
        f"H{span('down', 2)}O<text:tab/>su",
        "<draw:frame><text:p>x</text:p></draw:frame> = 4",
        '<text:s text:c="2"/>Alan?<office:annotation><text:p>a note</text:p></office:annotation>',
    )
    body = "".join(f"<text:p>{line}</text:p>" for line in lines) + "<draw:frame/>"
    html = "<p>23</p><p>23</p><p>H2O su</p><p> = 4</p><p>Alan?</p>"
    expected = [["23"], ["2³"], ["H₂O", "su"], [f"{PICTURE} = 4"], [f"  Alan? {PICTURE}"]]
    assert copy(html, opendocument(body)) == expected
    with pytest.raises(Refusal, match="could not be read"):
        copy(html, opendocument(body)[:-30])


def test_html_loads_no_file(copy, tmp_path):
    (sheet := tmp_path / "raise.css").write_text("span { vertical-align: super }")
    link = f'<link rel="stylesheet" type="text/css" href="{sheet.as_uri()}">'
    assert copy(f"<head>{link}</head><p>2<span>3</span></p>") == [["23"]]


@pytest.mark.parametrize(
    ("piece", "times"), [("x", 20_000_001), ("x", 2_000_001), ("<tr>", 30_000), ("<b>", 300_000)]
)
def test_html_past_the_limits_is_refused(copy, piece, times):
    with pytest.raises(Refusal, match="too much"):
        copy(piece * times)


@pytest.mark.parametrize("tags", ["<div>", "<SPAN class=a>", "<li><p>", "<b></i>", "<col>"])
def test_html_that_is_nested_too_deep_is_refused(copy, tags):
    assert copy(tags * 100 + "Ada")[0][0].endswith("Ada")
    with pytest.raises(Refusal, match="too much"):
        copy(tags * 600 + "Ada")


@pytest.mark.parametrize("row", ["<p>a", "<li>a", "<div><b>a</div>", "<tr><td>a", "a<br>"])
def test_end_tags_that_are_left_out_add_no_depth(copy, row):
    assert len(copy("<table>" * row.startswith("<tr") + row * 900)) == 900
