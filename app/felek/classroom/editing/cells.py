"""A wheel as rows and columns: what a cell holds, and what typing into one does."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from felek.classroom.editing.weights import (
    Weight,
    read_chance,
    read_weight,
    read_whole_number,
    with_weights,
)
from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import phrase, quoted
from felek.wheel.colours import colour_names
from felek.wheel.files.design import SegmentPlan, kind_names, read_kind, segment_number, takes
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Segment

_USUAL_AMOUNT = 25
# A spreadsheet takes a cell that begins so for a formula or a quotation, unless ' comes first.
_NOT_TEXT = '[=+@"-]'


class Column(StrEnum):
    LABEL = "label"
    COLOUR = "colour"
    KIND = "kind"
    AMOUNT = "amount"
    HITS = "hits"
    WEIGHT = "weight"
    CHANCE = "chance"
    CHANGE = "change"


# The columns that say all about a segment, in the order of rows that have no header.
WRITTEN = (Column.KIND, Column.AMOUNT, Column.HITS, Column.WEIGHT, Column.LABEL, Column.COLOUR)
_OF_A_PICKER = (Column.LABEL, Column.COLOUR, Column.WEIGHT)


def column_name(column: Column) -> str:
    return {
        Column.KIND: phrase("Kind"),
        Column.AMOUNT: phrase("Amount"),
        Column.HITS: phrase("Hits"),
        Column.WEIGHT: phrase("Weight"),
        Column.LABEL: phrase("Label"),
        Column.COLOUR: phrase("Colour"),
        Column.CHANCE: phrase("Chance"),
        Column.CHANGE: phrase("Change"),
    }[column]


def columns_of(rules: WheelRules) -> list[Column]:
    return [*_OF_A_PICKER, Column.CHANCE] if rules.is_picker else list(Column)


def can_type(segment: Segment, column: Column) -> bool:
    return column in (Column.KIND, Column.CHANCE) or takes(segment.kind, column)


def cell_text(segment: Segment, column: Column) -> str:
    """For one of the `WRITTEN` columns."""
    if column is Column.KIND:
        return kind_names()[segment.kind]
    if column is Column.COLOUR:
        return colour_names().get(segment.colour, segment.colour)
    return str(getattr(segment, column, ""))


def as_rows(rules: WheelRules) -> str:
    """The wheel as text for a spreadsheet."""
    columns = _OF_A_PICKER if rules.is_picker else WRITTEN
    rows = [[cell_text(segment, column) for column in columns] for segment in rules.segments]
    safe = [[re.sub(f"^(?={_NOT_TEXT})", "'", cell) for cell in row] for row in rows]
    return "\n".join(map("\t".join, [map(column_name, columns), *safe]))


def with_cell(plan: SegmentPlan, column: Column, typed: str) -> SegmentPlan:
    """For any column but those of weights, which depend on the other rows."""
    match column:
        case Column.KIND:
            with at(column_name(column)):
                return _as_kind(plan, read_kind(typed or "plain"))
        case Column.AMOUNT if takes(plan.kind, column) and not typed.strip():
            raise Refusal(phrase("A prize, a cut or a loss needs an amount."))
        case Column.AMOUNT:
            return replace(plan, amount=_read_amount(typed, plan.kind) if typed.strip() else None)
        case Column.HITS:
            return replace(plan, hits=_read_number(typed.strip() or "0"))
        case Column.LABEL:
            return replace(plan, label=re.sub(f"^'(?={_NOT_TEXT})", "", typed))
        case Column.COLOUR:
            return replace(plan, colour=typed)
    raise Refusal(phrase("Felek works this column out, so it cannot be changed."))


def read_weight_cell(column: Column, typed: str) -> Weight:
    return read_chance(typed) if column is Column.CHANCE else read_weight(typed)


def with_column(rules: WheelRules, first: int, column: Column, cells: Sequence[str]) -> WheelRules:
    """The wheel after `cells` were typed into `column`, from the place `first` downward."""
    if (room := len(rules.segments) - first) < len(cells):
        reason = phrase("There are {cells} values, but only {room} segments from here down.")
        raise Refusal(reason.format(cells=len(cells), room=room))
    segments, written = list(rules.segments), dict[int, Weight]()
    for place, typed in enumerate(cells, start=first):
        with at(segment_number(place)):
            if column in (Column.WEIGHT, Column.CHANCE):
                written[place] = read_weight_cell(column, typed)
            else:
                plan = with_cell(SegmentPlan.of(segments[place]), column, typed)
                segments[place] = plan.build(rules.draw)
    places = [segment_number(place) for place in range(len(segments))]
    return rules.with_segments(weighted(segments, written, places))


def weighted(
    segments: Sequence[Segment], written: dict[int, Weight], places: Sequence[str]
) -> tuple[Segment, ...]:
    weights = with_weights([segment.weight for segment in segments], written, places)
    return tuple(
        replace(each, weight=weight) for each, weight in zip(segments, weights, strict=True)
    )


def _read_number(typed: str, signs: str = "") -> int:
    """`signs` may stand around the number."""
    if (number := read_whole_number(typed.strip(f"{signs} \N{NO-BREAK SPACE}"))) is None:
        raise Refusal(phrase("{value} is not a whole number.").format(value=quoted(typed)))
    return number


def _read_amount(typed: str, kind: str) -> int:
    """A minus is the mark of a loss. On a prize it stays, and is refused."""
    amount = _read_number(typed, signs="%+−–-")
    return -amount if kind == "prize" and re.search("[−–-]", typed) else amount


def _as_kind(plan: SegmentPlan, kind: str) -> SegmentPlan:
    """What the new kind has no use for is dropped, and an amount that it cannot take replaced."""
    fits = plan.amount and (kind != "cut" or plan.amount < 100)
    amount = (plan.amount if fits else _USUAL_AMOUNT) if takes(kind, "amount") else None
    return replace(plan, kind=kind, amount=amount, hits=plan.hits if takes(kind, "hits") else 0)
