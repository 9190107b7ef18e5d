"""What a list that comes in a file is to the lists that are here."""

from felek.wheel.picker.bringing import Arrival, arrival_of
from felek.wheel.picker.identity import as_another, as_next_version, branched
from felek.wheel.rules import WheelRules
from felek.wheel.segments import Plain

LIST = as_another(WheelRules((Plain(label="Ada"), Plain(label="Can")), name="7-A", remove=True))


def renamed(rules, name):
    return as_next_version(rules._replace(name=name), rules)


def test_a_list_of_the_same_name_and_pupils_is_new():
    assert arrival_of(as_another(LIST), [LIST]) is Arrival.NEW


def test_the_later_version_stays():
    later = renamed(renamed(LIST, "7-B"), "8-B")
    assert arrival_of(later, [LIST]) is Arrival.LATER
    assert arrival_of(LIST, [later]) is arrival_of(LIST, [LIST]) is Arrival.NOTHING_NEW


def test_changes_on_both_sides_are_kept_apart_only_once():
    here, there = renamed(LIST, "Here"), renamed(LIST, "There")
    assert arrival_of(there, [here]) is Arrival.CHANGED_ON_BOTH_SIDES
    assert arrival_of(there, [here, branched(there, "There")]) is Arrival.NOTHING_NEW
