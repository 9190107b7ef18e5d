"""The wheel that a proposal makes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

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


def read_list(proposal: Proposal, beside: WheelRules) -> Reading[WheelRules]:
    """The rows join the wheel `beside`, or make a new one that is played as that one is."""
    kept = beside.segments if proposal.joins else ()
    entries: list[Entry] = []
    new: dict[int, Segment] = {}
    weights: dict[int, Weight] = {}
    for place, row in enumerate(proposal.rows):
        try:
            if not row.aside:
                _check_room(len(kept) + len(new))
                segment, weight = _segment(proposal, row, beside.draw), _weight(proposal, row)
                weights[len(kept) + len(new)] = weight
                new[place] = segment
            entries.append(passed_over(row.aside) if row.aside else Entry(""))
        except Refusal as refusal:
            entries.append(Entry(str(refusal), is_used=False, is_lost=True))
    numbers = [_cell(proposal, proposal.rows[place], Role.SCHOOL_NUMBER) for place in new]
    segments = _namesakes_apart(kept, list(new.values()), numbers, beside.remove)
    rules = None
    try:
        rules = _wheel(proposal, beside, weighted(segments, weights, [s.name for s in segments]))
        segments, summary = list(rules.segments), _summary(len(new), entries)
    except Refusal as refusal:
        summary = str(refusal)
    for place, text in zip(new, _described(segments)[len(kept) :], strict=True):
        entries[place] = Entry(text)
    return Reading(entries, rules if new else None, summary)


def _check_room(taken: int) -> None:
    if taken >= SEGMENTS[-1]:
        raise Refusal(phrase("A wheel has at most {limit} segments.").format(limit=SEGMENTS[-1]))


def _cell(proposal: Proposal, row: ProposedRow, *roles: Role) -> str:
    return " ".join(cell for role in roles for cell in proposal.cells(row, role) if cell)


def _segment(proposal: Proposal, row: ProposedRow, draw: int) -> Segment:
    plan = with_cell(SegmentPlan(), Column.LABEL, _cell(proposal, row, Role.NAME, Role.SURNAME))
    for role, column in _COLUMNS.items():
        plan = with_cell(plan, column, _cell(proposal, row, role))
    if plan.kind == "plain" and not plan.label:
        raise Refusal(phrase("This row has no name."))
    return plan.build(draw)


def _weight(proposal: Proposal, row: ProposedRow) -> Weight:
    if Role.WEIGHT in proposal.roles:
        return read_weight_cell(Column.WEIGHT, _cell(proposal, row, Role.WEIGHT))
    return read_weight_cell(Column.CHANCE, _cell(proposal, row, Role.CHANCE))


def _namesakes_apart(
    kept: Sequence[Segment], new: Sequence[Segment], numbers: Sequence[str], is_class: bool
) -> list[Segment]:
    """Pupils of one name show their school numbers. Other equal labels are one outcome."""
    segments, taken = list(kept), {fold(segment.label) for segment in kept}
    counts = Counter(fold(segment.label) for segment in (*kept, *new))
    for segment, number in zip(new, numbers, strict=True):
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
    sentences = [phrase("%n row(s) will be on the wheel.", "", used)]
    if lost := sum(entry.is_lost for entry in entries):
        sentences.append(phrase("%n row(s) cannot be used.", "", lost))
    return " ".join(sentences)
