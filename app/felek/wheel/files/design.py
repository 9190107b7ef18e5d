"""A wheel of one's own: its limits, and how a file, a table cell or a pasted row spells it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any

from felek.core.fields import missing, read_as, read_word, wrong
from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import in_every_language, phrase
from felek.wheel.colours import read_colour
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Bankrupt, Cut, Lose, Pass, Plain, Prize, Segment

# The classic wheel may hold a kind that a student has added.
KINDS: dict[str, type[Segment]] = {
    cls.__name__.lower(): cls
    for cls in (Prize, Cut, Lose, Pass, Bankrupt, Plain, *map(type, CLASSIC.segments))
}
SEGMENTS, WEIGHTS = range(2, 101), range(1, 1001)
AMOUNTS, SHARES, STARTS = range(1, 1001), range(1, 100), range(1, 5001)
NUMBERS, DRAWS = range(2, 11), range(1, 6)
LABEL_LIMIT = 60


def kind_names() -> dict[str, str]:
    return {kind: cls.__name__ for kind, cls in KINDS.items()} | {
        "prize": phrase("Prize"),
        "cut": phrase("Cut"),
        "lose": phrase("Lose"),
        "pass": phrase("Pass"),
        "bankrupt": phrase("Bankrupt"),
        "plain": phrase("Plain"),
    }


def read_kind(name: object) -> str:
    """The kind that has this name in either language."""
    if isinstance(name, str) and name in KINDS:
        return name
    own = kind_names()
    others = {name: own[kind] for kind in KINDS for name in in_every_language(kind.title())}
    return read_word(name, {own[kind]: kind for kind in KINDS}, lambda: others)


@cache
def takes(kind: str, key: str) -> bool:
    return key in {each.name for each in fields(KINDS[kind])}


def check_weight(weight: int) -> int:
    return weight if weight in WEIGHTS else _within(phrase("A weight"), weight, WEIGHTS)


def check_place(place: int, rules: WheelRules) -> int:
    """In a file, places count from 1."""
    return _within(phrase("A place"), place, range(1, len(rules.segments) + 1))


def segment_number(place: int) -> str:
    """What a message calls the segment at `place`, which counts from 0."""
    return phrase("segment {number}").format(number=place + 1)


@dataclass
class SegmentPlan:
    """A segment as it is written down, which may still be wrong."""

    kind: Any = "plain"
    amount: int | None = None
    hits: int = 0
    weight: int = 1
    label: str = ""
    colour: str = ""
    id: str = ""

    @classmethod
    def of(cls, segment: Segment) -> "SegmentPlan":
        amount = getattr(segment, "amount", None)
        hits, weight = segment.hits_needed, segment.weight
        return cls(segment.kind, amount, hits, weight, segment.label, segment.colour, segment.id)

    def build(self, draw: int) -> Segment:
        try:
            kind = read_kind(self.kind)
        except Refusal as refusal:
            raise wrong("kind", refusal) from None
        given: dict[str, Any] = {"weight": check_weight(self.weight)}
        if takes(kind, "amount"):
            if self.amount is None:
                raise missing("amount")
            what = phrase("A cut") if kind == "cut" else phrase("An amount")
            given["amount"] = _within(what, self.amount, SHARES if kind == "cut" else AMOUNTS)
        elif self.amount:
            raise Refusal(phrase("Only a prize, a cut or a loss has an amount."))
        if takes(kind, "hits"):
            given["hits"] = _within(phrase("The number of hits"), self.hits, range(draw + 1))
        elif self.hits:
            raise Refusal(phrase("Only a prize takes a guess."))
        if len(self.label.strip()) > LABEL_LIMIT:
            raise Refusal(
                phrase("A label has at most {limit} characters.").format(limit=LABEL_LIMIT)
            )
        label = check_name(self.label, LABEL_LIMIT)
        if kind == "plain" and not label:
            raise Refusal(phrase("A plain segment needs a label."))
        return KINDS[kind](label=label, colour=read_colour(self.colour), id=self.id, **given)


@dataclass
class _WheelPlan:
    segments: Sequence[Any]
    name: str = ""
    start: int = CLASSIC.start
    numbers: int = CLASSIC.numbers
    draw: int = CLASSIC.draw
    remove: bool = False
    id: str = ""
    earlier: Sequence[str] = ()


def checked(rules: WheelRules) -> WheelRules:
    """The same wheel with its equal segments told apart, or a `Refusal` that names the limit."""
    return _checked(rules, rules.segments)


def read_wheel(data: object) -> WheelRules:
    plan = read_as(_WheelPlan, data)
    rules = WheelRules((), plan.start, plan.numbers, plan.draw, plan.name, plan.remove)
    return _checked(rules._replace(id=plan.id, earlier=tuple(plan.earlier)), plan.segments)


def write_wheel(rules: WheelRules) -> dict[str, Any]:
    usual = vars(SegmentPlan())
    plans = (vars(SegmentPlan.of(segment)) for segment in rules.segments)
    segments = [{key: plan[key] for key in plan if plan[key] != usual[key]} for plan in plans]
    keys = ("name", "remove") if rules.is_picker else ("name", "start", "numbers", "draw")
    identity = {"id": rules.id, "earlier": list(rules.earlier)}
    return (
        {key: getattr(rules, key) for key in keys}
        | {key: value for key, value in identity.items() if value}
        | {"segments": segments}
    )


def _checked(rules: WheelRules, entries: Sequence[object]) -> WheelRules:
    """An entry is a segment, or one as a file spells it."""
    _within(phrase("The number of segments"), len(entries), SEGMENTS)
    _within(phrase("The starting score"), rules.start, STARTS)
    _within(phrase("The highest number"), rules.numbers, NUMBERS)
    _within(phrase("The number drawn"), rules.draw, DRAWS[: rules.numbers - 1])
    segments = _told_apart(_built(entries, rules.draw))
    rules = rules._replace(segments=segments, name=check_name(rules.name))
    if rules.is_picker:
        return rules._replace(start=CLASSIC.start, numbers=CLASSIC.numbers, draw=CLASSIC.draw)
    if rules.remove:
        raise Refusal(phrase("Only a wheel that keeps no score can remove what has come up."))
    return rules


def _told_apart(segments: Sequence[Segment]) -> tuple[Segment, ...]:
    if len(set(segments)) == len(segments):
        return tuple(segments)
    seen, found = Counter[Segment](), []
    for segment in segments:
        found.append(replace(segment, twin=seen[segment]) if seen[segment] else segment)
        seen[segment] += 1
    return tuple(found)


def _built(entries: Iterable[object], draw: int) -> list[Segment]:
    segments = []
    for place, entry in enumerate(entries):
        # Not `with at(…)`, which would put each of a library's thousands of places into words.
        try:
            if isinstance(entry, Segment):
                segments.append(_rebuilt(entry, draw))
            else:
                segments.append(read_as(SegmentPlan, entry).build(draw))
        except Refusal as refusal:
            raise Refusal(f"{segment_number(place)}: {refusal}") from None
    return segments


@lru_cache(maxsize=4 * SEGMENTS[-1])
def _rebuilt(segment: Segment, draw: int) -> Segment:
    """An edit changes one segment, and the others need no second check."""
    return SegmentPlan.of(segment).build(draw)


def _within(what: str, value: int, limits: range) -> int:
    if value not in limits:
        reason = phrase("{what} is from {least} to {most}, not {value}.")
        raise Refusal(reason.format(what=what, least=limits[0], most=limits[-1], value=value))
    return value
