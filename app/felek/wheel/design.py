"""A wheel of one's own: its limits, and how a file, a table cell or a pasted row spells it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from felek.core.fields import at, missing, read_as, read_word
from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import in_every_language, phrase
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Bankrupt, Cut, Lose, Pass, Prize, Segment

KINDS: dict[str, type[Segment]] = {
    cls.__name__.lower(): cls for cls in (Prize, Cut, Lose, Pass, Bankrupt)
}
SEGMENTS, WEIGHTS = range(2, 25), range(1, 1001)
AMOUNTS, SHARES, STARTS = range(1, 1001), range(1, 100), range(1, 5001)
NUMBERS, DRAWS = range(2, 11), range(1, 6)
LABEL_LIMIT = 24


def kind_names() -> dict[str, str]:
    return {
        "prize": phrase("Prize"),
        "cut": phrase("Cut"),
        "lose": phrase("Lose"),
        "pass": phrase("Pass"),
        "bankrupt": phrase("Bankrupt"),
    }


def read_kind(name: object) -> str:
    """The kind that has this name in either language."""
    own = kind_names()
    others = {name: own[kind] for kind in KINDS for name in in_every_language(kind.title())}
    return read_word(name, {own[kind]: kind for kind in KINDS}, lambda: others)


def takes(kind: str, key: str) -> bool:
    return key in {each.name for each in fields(KINDS[kind])}


def check_weight(weight: int) -> int:
    return _within(phrase("A weight"), weight, WEIGHTS)


def segment_number(place: int) -> str:
    """What a message calls the segment at `place`, which counts from 0."""
    return phrase("segment {number}").format(number=place + 1)


@dataclass
class SegmentPlan:
    """A segment as it is written down, which may still be wrong."""

    kind: Any
    amount: int | None = None
    hits: int = 0
    weight: int = 1
    label: str = ""

    @classmethod
    def of(cls, segment: Segment) -> "SegmentPlan":
        amount = getattr(segment, "amount", None)
        return cls(segment.kind, amount, segment.hits_needed, segment.weight, segment.label)

    def build(self, draw: int) -> Segment:
        with at("kind"):
            kind = read_kind(self.kind)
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
        return KINDS[kind](label=check_name(self.label), **given)


@dataclass
class _WheelPlan:
    segments: Sequence[Any]
    name: str = ""
    start: int = CLASSIC.start
    numbers: int = CLASSIC.numbers
    draw: int = CLASSIC.draw


def checked(rules: WheelRules) -> WheelRules:
    """The same wheel with its equal segments told apart, or a `Refusal` that names the limit."""
    _within(phrase("The number of segments"), len(rules.segments), SEGMENTS)
    _within(phrase("The starting score"), rules.start, STARTS)
    _within(phrase("The highest number"), rules.numbers, NUMBERS)
    _within(phrase("The number drawn"), rules.draw, DRAWS[: rules.numbers - 1])
    plain = _built(map(SegmentPlan.of, rules.segments), rules.draw)
    told_apart = (replace(each, twin=plain[:n].count(each)) for n, each in enumerate(plain))
    return rules._replace(segments=tuple(told_apart), name=check_name(rules.name))


def read_wheel(data: object) -> WheelRules:
    plan = read_as(_WheelPlan, data)
    _within(phrase("The number of segments"), len(plan.segments), SEGMENTS)
    segments = _built(plan.segments, DRAWS[-1])
    return checked(WheelRules(tuple(segments), plan.start, plan.numbers, plan.draw, plan.name))


def write_wheel(rules: WheelRules) -> dict[str, Any]:
    usual = vars(SegmentPlan(""))
    plans = (vars(SegmentPlan.of(segment)) for segment in rules.segments)
    segments = [{key: plan[key] for key in plan if plan[key] != usual[key]} for plan in plans]
    return {key: getattr(rules, key) for key in ("name", "start", "numbers", "draw")} | {
        "segments": segments
    }


def _built(entries: Iterable[object], draw: int) -> list[Segment]:
    segments = []
    for place, entry in enumerate(entries):
        with at(segment_number(place)):
            plan = entry if isinstance(entry, SegmentPlan) else read_as(SegmentPlan, entry)
            segments.append(plan.build(draw))
    return segments


def _within(what: str, value: int, limits: range) -> int:
    if value not in limits:
        reason = phrase("{what} is from {least} to {most}, not {value}.")
        raise Refusal(reason.format(what=what, least=limits[0], most=f"{limits[-1]}", value=value))
    return value
