"""What makes a list the same list, and a pupil the same pupil, however they are edited."""

import os
from collections.abc import Callable
from dataclasses import replace
from hashlib import blake2b

from felek.wheel.files.design import checked
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Plain, Segment

# A copy that is more edits behind than this is kept beside the list, which loses nothing.
_VERSIONS_REMEMBERED = 100


def identified(rules: WheelRules) -> WheelRules:
    """A list with all its ids. Those that its file leaves out follow from what the file holds.

    So a list that was typed, or saved by an earlier release, is the same each time it is read.
    """
    if not rules.is_picker:
        return rules
    segments = _with_ids(rules.segments, lambda pupil, attempt: _digest(pupil.label, attempt))
    return rules._replace(id=id_of(rules), segments=segments)


def id_of(rules: WheelRules) -> str:
    """Empty for a wheel that keeps score, and never was a list."""
    return rules.id or (_digest(_content(rules), size=8) if rules.is_picker else "")


def as_another(rules: WheelRules) -> WheelRules:
    """The same labels on a list of their own, which has no draw yet."""
    segments = tuple(replace(each, id="") if each.id else each for each in rules.segments)
    rules = rules._replace(segments=segments, id=_fresh(8) if rules.is_picker else "", earlier=())
    return _with_new_pupils(rules) if rules.is_picker else checked(rules)


def as_next_version(rules: WheelRules, before: WheelRules) -> WheelRules:
    """`rules` as what `before` was edited into."""
    if not before.id:
        return as_another(rules)
    rules = _with_new_pupils(rules._replace(id=before.id, earlier=before.earlier))
    if rules == before:
        return rules
    return rules._replace(earlier=_versions_up_to(before))


def branched(rules: WheelRules, name: str, id: str = "") -> WheelRules:
    """Another list of the same pupils, which remembers the versions that it was made from."""
    return rules._replace(name=name, id=id or _fresh(8), earlier=_versions_up_to(rules))


def is_behind(branch: WheelRules, rules: WheelRules) -> bool:
    """Whether `branch` was made from an earlier version of `rules`, and is as it was made."""
    source = branch._replace(name=rules.name, id=rules.id, earlier=branch.earlier[:-1])
    return branch.id != rules.id and _version_of(source) in rules.earlier


def _versions_up_to(rules: WheelRules) -> tuple[str, ...]:
    return (*rules.earlier, _version_of(rules))[-_VERSIONS_REMEMBERED:]


def _version_of(rules: WheelRules) -> str:
    """Differs after every edit, even one that takes the last edit back."""
    return _digest(id_of(rules), _content(rules), rules.earlier[-1:])


def comes_from(rules: WheelRules, other: WheelRules) -> bool:
    """Whether `rules` are `other`, or what it has since been edited into."""
    if _version_of(other) in rules.earlier:
        return True
    return id_of(rules) == id_of(other) and _content(rules) == _content(other)


def _with_new_pupils(rules: WheelRules) -> WheelRules:
    """A fresh id, so that nobody inherits the turn of a deleted pupil of the same name."""
    if not rules.is_picker:
        return rules
    return rules._replace(segments=_with_ids(rules.segments, lambda *_: _fresh(4)))


def _with_ids(
    pupils: tuple[Segment, ...], invent: Callable[[Segment, int], str]
) -> tuple[Segment, ...]:
    """Of two that have one id, as when a line of a file was copied, the first keeps it."""
    given, found = {pupil.id for pupil in pupils}, dict[str, Segment]()
    for pupil in pupils:
        if pupil.id and pupil.id not in found:
            found[pupil.id] = pupil
            continue
        attempt = 0
        while (id := invent(pupil, attempt)) in given or id in found:
            attempt += 1
        found[id] = Plain(label=pupil.label, weight=pupil.weight, colour=pupil.colour, id=id)
    return tuple(found.values())


def _content(rules: WheelRules) -> list[object]:
    """Stored ids follow from this, so it must never change."""
    pupils = [(each.label, each.weight, each.colour) for each in rules.segments]
    return [rules.name, rules.remove, pupils]


def _digest(*parts: object, size: int = 4) -> str:
    # Not `repr`, which spells a rare letter differently from one Python to the next.
    return blake2b(ascii(parts).encode(), digest_size=size).hexdigest()


def _fresh(size: int) -> str:
    return os.urandom(size).hex()
