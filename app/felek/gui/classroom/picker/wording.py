"""What the picker's page says."""

from collections import Counter

from felek.core.text import phrase
from felek.gui.game.message import Message
from felek.gui.platform.theme import Tone
from felek.gui.widgets.row_list import ListRow
from felek.wheel.lessons import is_blank
from felek.wheel.picker.view import PickerView, what_is_left
from felek.wheel.rules import wheel_name


def progress(view: PickerView) -> Message:
    if is_blank(view.rules):
        advice = phrase("Copy the names in a spreadsheet or a document first.")
        return Message(phrase("There is no class here yet."), advice, Tone.ACCENT)
    if view.rules.remove:
        advice = phrase("Tap a name to mark that pupil absent today.")
        if view.waiting and not view.left:
            advice = phrase("Those who are absent keep their turn.")
        return Message(what_is_left(view), advice, Tone.ACCENT)
    spins = phrase("%n spin(s) so far", "", len(view.picks))
    advice = spins if view.picks else phrase("Tap the wheel or flick it.")
    return Message(wheel_name(view.rules), advice, Tone.ACCENT)


def open_elsewhere() -> Message:
    advice = phrase("Go on there, or close that window.")
    return Message(phrase("This draw is open in another window."), advice, Tone.BAD)


def counts(view: PickerView) -> str:
    words = phrase("Come up: {picks} · Absent: {absent}")
    return words.format(picks=len(view.picks), absent=len(view.absent))


def counted(labels: list[str]) -> list[tuple[str, int]]:
    """Each label, and how often it had come up by then."""
    seen, entries = Counter[str](), []
    for label in labels:
        seen[label] += 1
        entries.append((label, seen[label]))
    return entries


def log_row(entry: tuple[str, int]) -> ListRow:
    label, times = entry
    return ListRow(label, phrase("%n time(s)", "", times) if times > 1 else "", Tone.MUTED)
