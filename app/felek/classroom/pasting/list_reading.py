"""The wheel that a proposal makes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from felek.classroom.editing.cells import Column, read_weight_cell, weighted, with_cell
from felek.classroom.editing.weights import Weight
from felek.classroom.pasting.proposal import (
    Entry,
    Proposal,
    ProposedRow,
    Reading,
    Role,
    passed_over,
)
from felek.core.numerals import percent
from felek.core.refusal import Refusal
from felek.core.text import fold, numbered, phrase
from felek.wheel.files.design import LABEL_LIMIT, SEGMENTS, SegmentPlan, checked
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Segment

_COLUMNS = {
    Role.KIND: Column.KIND,
    Role.AMOUNT: Column.AMOUNT,
    Role.HITS: Column.HITS,
    Role.COLOUR: Column.COLOUR,
}


class _Item(NamedTuple):
    """A segment, and the place of the row that gave it."""

    row: int
    segment: Segment
    weight: Weight
    school_number: str = ""


def read_list(proposal: Proposal, beside: WheelRules) -> Reading[WheelRules]:
    """The rows join the wheel `beside`, or make a new one that is played as that one is."""
    kept = beside.segments if proposal.joins else ()
    entries: list[Entry] = []
    new: list[_Item] = []
    for place, row in enumerate(proposal.rows):
        try:
            if not row.aside:
                items = _items(proposal, place, beside.draw)
                _check_room(len(kept) + len(new) + len(items))
                new += items
            entries.append(passed_over(row.aside) if row.aside else Entry(""))
        except Refusal as refusal:
            entries.append(Entry(str(refusal), is_used=False, is_lost=True))
    segments = _namesakes_apart(kept, new, beside.remove)
    weights = {place: item.weight for place, item in enumerate(new, start=len(kept))}
    rules = None
    try:
        rules = _wheel(proposal, beside, weighted(segments, weights, [s.name for s in segments]))
        segments, summary = list(rules.segments), _summary(len(new), entries)
    except Refusal as refusal:
        summary = str(refusal)
    for item, text in zip(new, _described(segments)[len(kept) :], strict=True):
        entries[item.row] = Entry(f"{entries[item.row].text}\n{text}".lstrip())
    return Reading(entries, rules if new else None, summary)


def _check_room(segments: int) -> None:
    if segments > SEGMENTS[-1]:
        raise Refusal(phrase("A wheel has at most {limit} segments.").format(limit=SEGMENTS[-1]))


def _cell(proposal: Proposal, row: ProposedRow, *roles: Role) -> str:
    cells = (cell for role in roles for cell in proposal.cells(row, role) if cell)
    return " ".join(cells).removesuffix(",")


def _items(proposal: Proposal, place: int, draw: int) -> list[_Item]:
    """A row is one segment, but a seating plan has another name in each of its cells."""
    row, items = proposal.rows[place], []
    plan = _labelled(_cell(proposal, row, Role.NAME, Role.SURNAME))
    for role, column in _COLUMNS.items():
        plan = with_cell(plan, column, _cell(proposal, row, role))
    if plan.label or plan.kind != "plain":
        number = _cell(proposal, row, Role.SCHOOL_NUMBER)
        items.append(_Item(place, plan.build(draw), _weight(proposal, row), number))
    for name in filter(None, proposal.cells(row, Role.ANOTHER_NAME)):
        segment = _labelled(name.removesuffix(",")).build(draw)
        items.append(_Item(place, segment, read_weight_cell(Column.WEIGHT, "")))
    if not items:
        raise Refusal(phrase("This row has no name."))
    return items


def _labelled(label: str) -> SegmentPlan:
    return with_cell(SegmentPlan(), Column.LABEL, label)


def _weight(proposal: Proposal, row: ProposedRow) -> Weight:
    if Role.WEIGHT in proposal.roles:
        return read_weight_cell(Column.WEIGHT, _cell(proposal, row, Role.WEIGHT))
    return read_weight_cell(Column.CHANCE, _cell(proposal, row, Role.CHANCE))


def _namesakes_apart(
    kept: Sequence[Segment], new: Sequence[_Item], is_class: bool
) -> list[Segment]:
    """Pupils of one name show their school numbers. Other equal labels are one outcome."""
    segments, taken = list(kept), {fold(segment.label) for segment in kept}
    counts = Counter(fold(segment.label) for segment in (*kept, *(item.segment for item in new)))
    for _, segment, _, number in new:
        label = segment.label
        if label and number and counts[fold(label)] > 1:
            ending = f" ({number[:20]})"
            label = label[: LABEL_LIMIT - len(ending)] + ending
        if label and is_class:
            label = next(each for each in numbered(label, LABEL_LIMIT) if fold(each) not in taken)
        taken.add(fold(label))
        segments.append(replace(segment, label=label))
    return segments


def _wheel(proposal: Proposal, beside: WheelRules, segments: Sequence[Segment]) -> WheelRules:
    if len(segments) < SEGMENTS[0]:
        raise Refusal(phrase("A wheel needs two rows or more. Check the columns and the rows."))
    fresh = WheelRules((), beside.start, beside.numbers, beside.draw, proposal.name, beside.remove)
    return checked((beside if proposal.joins else fresh).with_segments(segments))


def _described(segments: Sequence[Segment]) -> list[str]:
    """Unequal chances are shown, so that no weight is taken unseen."""
    weights = [segment.weight for segment in segments]
    if len(set(weights)) <= 1:
        return [segment.name for segment in segments]
    return [f"{each.name} · {percent(each.weight / sum(weights))}" for each in segments]


def _summary(used: int, entries: Sequence[Entry]) -> str:
    sentences = [phrase("%n segment(s) will be on the wheel.", "", used)]
    if lost := sum(entry.is_lost for entry in entries):
        sentences.append(phrase("%n row(s) cannot be used.", "", lost))
    return " ".join(sentences)
