"""Wheels that each make a lesson. docs/teacher.md and docs/lessons.md use them."""

from felek.core.text import phrase
from felek.wheel.files.design import checked
from felek.wheel.rules import DIE, WheelRules
from felek.wheel.segments import Bankrupt, Cut, Lose, Pass, Plain, Prize
from felek.wheel.show.setup import SHOW_WHEEL

_BLANK = "blank"


def colour_spinner() -> WheelRules:
    red, blue = Plain(label=phrase("Red")), Plain(label=phrase("Blue"))
    segments = (red, blue, red, Plain(label=phrase("Yellow")), red, blue)
    return checked(WheelRules(segments, name=phrase("Colour spinner")))


def blank_class_list() -> WheelRules:
    """What Pick a name opens on, until a list has been pasted."""
    names = (Plain(label=phrase("Name {number}").format(number=n)) for n in range(1, 7))
    return checked(WheelRules(tuple(names), name=phrase("Class list"), remove=True, id=_BLANK))


def is_blank(rules: WheelRules) -> bool:
    return rules.id == _BLANK


def show_wheel() -> WheelRules:
    return SHOW_WHEEL._replace(name=phrase("Show wheel"))


def lessons() -> list[WheelRules]:
    slices = (Prize(60), Prize(30, weight=2), Pass(weight=3), Lose(10, weight=6))
    fair = (Prize(40), Lose(10, weight=2), Prize(10, weight=2), Pass(), Lose(20, weight=2))
    generous = (Prize(1000, 4), Prize(100, 3), Prize(500, 4), Cut(30), Prize(750, 4), Prize(200, 3))
    risky = (Prize(20), Prize(50), Prize(30), Bankrupt(), Prize(60), Prize(40))
    wheels = (
        WheelRules(slices, 100, name=phrase("Unequal slices")),
        WheelRules(fair, 100, name=phrase("A fair game")),
        WheelRules(generous, 250, name=phrase("Too good to be true")),
        WheelRules(risky, 10, name=phrase("One more spin?")),
        colour_spinner(),
        DIE._replace(name=phrase("Die")),
    )
    return list(map(checked, wheels))
