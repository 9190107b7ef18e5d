"""Every form survives a save in Qt Designer. `scripts/save_forms.py` tries the real one."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

FOLDER = Path(__file__).parents[2] / "ui"
FORMS = sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.ui"))
# Designer takes a plain widget in one of these for a page, and keeps it.
WITH_PAGES = {"QMainWindow", "QTabWidget", "QStackedWidget", "QScrollArea", "QDockWidget"}


def dropped_widgets(form):
    """Designer takes a plain widget with a layout for the bare layout, unless it is `native`."""
    holders = [each for each in form.iter() if each.get("class") not in WITH_PAGES]
    return [
        widget.get("name")
        for holder in holders
        for widget in holder.iterfind("widget[@class='QWidget']")
        if holder is not form and widget.get("native") != "true"
    ]


@pytest.mark.parametrize("name", FORMS)
def test_designer_would_change_nothing_that_matters(name):
    form = ElementTree.parse(FOLDER / name).getroot()
    assert dropped_widgets(form) == []
    # It would rename the form, and so part it from its translations.
    assert form.findtext("class") == form.find("widget").get("name")
    # It would number the second object of a name.
    kinds = ("widget", "layout", "action", "spacer")
    names = [each.get("name") for each in form.iter() if each.tag in kinds]
    assert len(names) == len(set(names))


def test_a_widget_that_designer_would_drop_is_found():
    text = (FOLDER / "wheel/wheel_page.ui").read_text("utf-8")
    by_hand = text.replace('name="drawn_row" native="true"', 'name="drawn_row"')
    assert dropped_widgets(ElementTree.fromstring(by_hand)) == ["drawn_row"]
