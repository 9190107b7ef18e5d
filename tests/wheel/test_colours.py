"""Which colour a segment gets, and that its text can be read."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as some

from felek.core.text import use_language
from felek.gui.wheel.disc import ink_on
from felek.wheel.analysis.odds import label_chances
from felek.wheel.colours import NAMED, colour_names, fills_of, read_colour
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC
from felek.wheel.segments import Plain


def fills(*labels):
    return fills_of(tuple(Plain(label=label) for label in labels))


def test_a_label_that_names_a_colour_gets_it_in_any_spelling():
    assert set(fills("Kırmızı", "KIRMIZI", "red", "kirmizi")) == {NAMED["Red"]}
    assert fills("Yesil", "AÇIK MAVİ", "gray") == tuple(
        NAMED[n] for n in ("Green", "Light blue", "Grey")
    )


@pytest.mark.parametrize("language", ["en", "tr"])
def test_each_name_reads_back_as_its_colour(language):
    use_language(language)
    assert [read_colour(name) for name in colour_names().values()] == list(NAMED.values())


def test_equal_labels_share_a_colour_and_no_other_label_has_it():
    first, second, third, blue = fills("Elma", "Armut", "Elma", "Mavi")
    assert (first, len({first, second, blue})) == (third, 3)
    chosen = Plain(label="Mavi"), Plain(label="x"), Plain(label="Mavi", colour="#123456")
    assert fills_of(chosen)[::2] == ("#123456", "#123456")


@given(some.integers(2, 100))
def test_neighbours_differ(count):
    found = fills(*map(str, range(count)))
    assert all(found[place] != found[place - 1] for place in range(count))


def test_the_classic_wheel_keeps_its_colours():
    expected = "#087a78", "#55608f", "#1f5fd0", "#c2362f", "#f7bd34", "#241e40"
    assert fills_of(CLASSIC.segments) == expected


def test_ink_is_light_on_dark_and_dark_on_light_with_one_for_every_tone():
    inks = [ink_on("#" + f"{tone:02x}" * 3) for tone in range(256)]
    assert list(dict.fromkeys(inks)) == ["#fff8e7", "#ffffff", "#000000", "#171a3a"]


def test_on_the_colour_spinner_red_is_a_half():
    *_, spinner, die = lessons()
    chances = {"Red": Fraction(1, 2), "Blue": Fraction(1, 3), "Yellow": Fraction(1, 6)}
    assert label_chances(spinner) == chances
    assert (spinner.is_picker, die.is_picker, CLASSIC.is_picker) == (True, True, False)
