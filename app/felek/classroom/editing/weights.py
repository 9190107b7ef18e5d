"""Weights as people write them: 3, or a share of the wheel such as 25%, 0.25, 1/4 or 90°."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from felek.core.numerals import percent
from felek.core.refusal import Refusal
from felek.core.text import phrase, quoted
from felek.wheel.files.design import WEIGHTS, check_weight

_DECIMAL = r"(\d{1,12})(?:[.,](\d{1,20}))?"
# What comparing floats may be off by.
_NOISE = 1e-12


class Share(NamedTuple):
    """A part of the whole wheel. 33% is `rounded` by up to half a per cent, and 1/3 not at all."""

    part: Fraction
    rounded: Fraction = Fraction(0)


# None stands for a blank.
Weight = int | Share | None


def read_whole_number(typed: str) -> int | None:
    """As either language's spreadsheet shows it: 1000, 1.000, 1,000 or 40,00."""
    pattern = r"([1-9]\d{0,2}(?:[.,]\d{3})+|\d{1,12})(?:[.,]0{1,2})?"
    found = re.fullmatch(pattern, "".join(typed.split()))
    return int(re.sub(r"\D", "", found[1])) if found else None


def read_weight(typed: str) -> Weight:
    if not typed.strip():
        return None
    if (whole := read_whole_number(typed)) is not None:
        return check_weight(whole)
    return _checked(typed, _marked_share(typed) or _decimal(typed, whole=1))


def read_chance(typed: str) -> Share | None:
    """Like a weight, but a bare number from 1 up is per cent."""
    if not typed.strip():
        return None
    share = _marked_share(typed) or _decimal(typed, whole=1)
    if share and share.part >= 1:
        share = _decimal(typed, whole=100)
    return _checked(typed, share)


def _marked_share(typed: str) -> Share | None:
    # The editor itself shows a chance as "1/6 ≈ 16.7%".
    text = "".join(re.split("[=≈]", typed)[0].split())
    if found := re.fullmatch(r"(\d{1,12})/([1-9]\d{0,11})", text):
        return Share(Fraction(int(found[1]), int(found[2])))
    if found := re.fullmatch(r"%(.+)|(.+)%", text):
        return _decimal(found[1] or found[2], whole=100)
    if found := re.fullmatch(r"(.+)[°º]", text):
        return _decimal(found[1], whole=360)
    return None


def _decimal(typed: str, whole: int) -> Share | None:
    if not (found := re.fullmatch(_DECIMAL, typed.strip())):
        return None
    decimals = found[2] or ""
    last_digit = Fraction(1, 10 ** len(decimals) * whole)
    return Share(int(found[1] + decimals) * last_digit, last_digit / 2)


def _checked(typed: str, share: Share | None) -> Share:
    if share is None or not 0 < share.part < 1:
        reason = phrase(
            "{value} is not a whole number, or a share of the wheel such as 25%, 1/6 or 120°."
        )
        raise Refusal(reason.format(value=quoted(typed.strip())))
    return share


def with_weights(
    weights: Sequence[int], written: Mapping[int, Weight], places: Sequence[str]
) -> list[int]:
    """`weights` after those at some positions have been `written` anew.

    Beside shares, blanks divide the rest equally, and what was not written keeps its proportions.
    A refusal begins with what `places` calls the position.
    """
    shares = {place: each for place, each in written.items() if isinstance(each, Share)}
    wholes = {place: each for place, each in written.items() if isinstance(each, int)}
    others = {
        place: wholes.get(place, 1 if place in written else weight)
        for place, weight in enumerate(weights)
        if place not in shares
    }
    if not shares:
        return list(others.values())
    if wholes:
        reason = phrase("A whole weight cannot stand beside shares. Write them all in one way.")
        raise Refusal(f"{places[min(wholes)]}: {reason}")
    parts = _parts(shares, others)
    for found in _candidates(parts, others):
        if all(weight in WEIGHTS for weight in found) and _meets(found, shares):
            return found
    reason = phrase("Weights up to {limit} cannot give this share.").format(limit=WEIGHTS[-1])
    raise Refusal(f"{places[min(shares, key=shares.__getitem__)]}: {reason}")


def _parts(shares: Mapping[int, Share], others: Mapping[int, int]) -> list[Fraction]:
    """Each segment's part of the wheel, so that they add up to exactly 1."""
    rest = 1 - sum(share.part for share in shares.values())
    rounded = sum(share.rounded for share in shares.values())
    parts = {place: share.part for place, share in shares.items()}
    if others and rest > 0:
        total = sum(others.values())
        parts |= {place: Fraction(rest * weight, total) for place, weight in others.items()}
    elif others:
        reason = phrase("The shares add up to {sum}, which leaves nothing for the other segments.")
        raise Refusal(reason.format(sum=_as_percent(1 - rest)))
    elif rest and -rounded <= rest < rounded:  # A half is rounded up.
        parts = {place: s.part + rest * s.rounded / rounded for place, s in shares.items()}
    elif rest:
        reason = phrase("The shares add up to {sum}, and not to the whole wheel.")
        raise Refusal(reason.format(sum=_as_percent(1 - rest)))
    return [parts[place] for place in sorted(parts)]


def _candidates(parts: Sequence[Fraction], others: Mapping[int, int]) -> Iterator[list[int]]:
    """The exact weights, and then ever larger ones that come close and keep `others` exact."""
    denominator = lcm(*(part.denominator for part in parts))
    yield [int(part * denominator) for part in parts]
    if others:
        place, weight = next(iter(others.items()))
        unit = parts[place] * gcd(*others.values()) / weight
    else:
        unit = max(parts)
    sizes = [float(part / unit) for part in parts]
    for times in WEIGHTS:
        yield [round(size * times) for size in sizes]


def _meets(weights: Sequence[int], shares: Mapping[int, Share]) -> bool:
    total = sum(weights)
    return all(
        abs(weights[place] / total - share.part) <= share.rounded + _NOISE
        for place, share in shares.items()
    )


def _as_percent(share: Fraction | int) -> str:
    decimals = next((n for n in range(3) if (share * 10 ** (n + 2)).denominator == 1), 2)
    return percent(share, decimals)
