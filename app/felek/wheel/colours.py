"""The colours of segments: their names, and which one a segment gets when nobody chose."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from felek.core.refusal import Refusal
from felek.core.text import bare_letters, fold, in_every_language, phrase, quoted
from felek.wheel.segments import Segment

NAMED = {
    "Red": "#d32f2f",
    "Orange": "#f58220",
    "Yellow": "#fbd324",
    "Green": "#2a7f36",
    "Turquoise": "#1cbfc2",
    "Blue": "#1f5fd0",
    "Navy": "#1b2a6b",
    "Purple": "#7a3bbf",
    "Pink": "#f58fbe",
    "Brown": "#7b4a26",
    "Maroon": "#7d1730",
    "Beige": "#e8d5b0",
    "Light blue": "#8ecbf5",
    "White": "#ffffff",
    "Grey": "#9a9da6",
    "Black": "#1a1a1e",
}
_OTHER_NAMES = {"gray": "Grey", "violet": "Purple", "dark blue": "Navy", "koyu mavi": "Navy"}

# The colours that the segments of each kind take in turn.
_FOR_PLAIN = ("Blue", "Yellow", "Red", "Turquoise", "Purple", "Orange", "Green", "Pink")
PALETTES = {
    "plain": tuple(NAMED[name] for name in _FOR_PLAIN),
    "prize": ("#087a78", "#1f5fd0", "#f7bd34", "#6d3fc0", "#2a7a2e"),
    "pass": ("#55608f", "#666c80"),
    "cut": ("#c2362f", "#a82255"),
    "lose": ("#b34d12", "#8a2a1c"),
    "bankrupt": ("#241e40", "#3a2140"),
}


def colour_names() -> dict[str, str]:
    """The name of each `NAMED` colour in the user's language, by its #rrggbb."""
    names = (
        *(phrase("Red"), phrase("Orange"), phrase("Yellow"), phrase("Green")),
        *(phrase("Turquoise"), phrase("Blue"), phrase("Navy"), phrase("Purple")),
        *(phrase("Pink"), phrase("Brown"), phrase("Maroon"), phrase("Beige")),
        *(phrase("Light blue"), phrase("White"), phrase("Grey"), phrase("Black")),
    )
    return dict(zip(NAMED.values(), names, strict=True))


def colour_called(name: str) -> str:
    """The colour that has this name in either language, or nothing."""
    return _colours_by_name().get(bare_letters(name), "")


@lru_cache(maxsize=64)
def read_colour(typed: str) -> str:
    """#rrggbb for that or for a colour's name. A blank stays a blank."""
    if not (code := fold(typed)) or re.fullmatch("#[0-9a-f]{6}", code):
        return code
    if colour := colour_called(typed):
        return colour
    reason = phrase("{value} is not a colour. Write a name such as red, or a code such as #f2c200.")
    raise Refusal(reason.format(value=quoted(typed)))


@lru_cache(maxsize=8)
def fills_of(segments: tuple[Segment, ...]) -> tuple[str, ...]:
    """Each segment's own colour, or else that of its label. Equal labels share one.

    The rest take the colours of their kind in turn, and skip any that a neighbour has.
    """
    of_label = {each.label: each.label and colour_called(each.label) for each in segments}
    of_label |= {each.label: each.colour for each in segments if each.label and each.colour}
    fills = [each.colour or of_label[each.label] for each in segments]
    chosen, turns, places_of = set(fills), Counter[str](), _places_by_label(segments)
    for place, segment in enumerate(segments):
        if fills[place]:
            continue
        palette = PALETTES.get(segment.kind, PALETTES["pass"])
        twins = places_of[segment.label] if segment.label else [place]
        neighbours = {fills[(twin + side) % len(fills)] for twin in twins for side in (-1, 1)}
        unused = [each for each in palette if each not in chosen] or palette
        first = turns[segment.kind] % len(unused)
        in_turn = [*unused[first:], *unused[:first], *palette]
        fill = next((each for each in in_turn if each not in neighbours), palette[0])
        turns[segment.kind] += 1
        for twin in twins:
            fills[twin] = fill
    return tuple(fills)


def painted(segments: tuple[Segment, ...], places: Sequence[int]) -> tuple[Segment, ...]:
    """Some of the segments, each with the colour that it has on the whole wheel."""
    fills = fills_of(segments)
    return tuple(replace(segments[place], colour=fills[place]) for place in places)


def _places_by_label(segments: Sequence[Segment]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, segment in enumerate(segments):
        places.setdefault(segment.label, []).append(place)
    return places


@cache
def _colours_by_name() -> dict[str, str]:
    names = {name: english for english in NAMED for name in in_every_language(english)}
    return {bare_letters(name): NAMED[english] for name, english in (names | _OTHER_NAMES).items()}
