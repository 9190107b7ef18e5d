"""Copies differ only in names, comments and spacing."""

import re

import pytest

from felek.classroom.flags import copies_among
from felek.classroom.submissions.submission import gather
from tests.players import MINIMAX, THRIFTY, source, unzipped

WORDY_STAGE_2 = """
    def weakest(cards):
        best = cards[0]
        for card in cards:
            if card.damage < best.damage:
                best = card
        return best

    if view.led is None:
        if len(self.hand) == 3:
            cards = list(self.hand)
            cards.remove(weakest(cards))
            middle = weakest(cards)
            print("leading", middle.name, middle.damage)
            return middle
        return weakest(self.hand)
    winners = []
    for card in self.hand:
        if card.damage > view.led.damage:
            winners.append(card)
    if len(winners) > 0:
        return weakest(winners)
    else:
        return weakest(self.hand)
"""
PROGRAM = source(MINIMAX)
NAMES = {"worth": "değer", "mine": "benim", "Student": "Oyuncum", "hand": "kartListesi"}


def renamed(text):
    return re.sub(r"\w+", lambda word: NAMES.get(word[0], word[0]), text)


def copies(folder, files):
    with gather([unzipped(folder, files)]) as field:
        return {each.student: names for each, names in copies_among(field.players).items()}


@pytest.mark.parametrize(
    ("first", "second", "is_copy"),
    [
        (PROGRAM, renamed(PROGRAM), True),
        (PROGRAM, '"""Mine."""\n' + PROGRAM.replace("\n", "  # so\n\n").replace(", ", ","), True),
        (PROGRAM, PROGRAM.replace("lead", "sum"), True),
        (f'{PROGRAM}NAME = "Ada"', f'{PROGRAM}AD = "Can"', True),
        (PROGRAM, PROGRAM.replace("max(", "min("), False),
        (PROGRAM, PROGRAM.replace("> 0", "> 1"), False),
        (PROGRAM, PROGRAM.replace("> 0", ">= 0"), False),
        (source(THRIFTY), source(THRIFTY), False),
        (source(WORDY_STAGE_2), source(WORDY_STAGE_2), False),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_what_is_a_copy(folder, first, second, is_copy):
    found = copies(folder, {"ada.py": first, "can.py": second})
    assert found == ({"ada": ["can"], "can": ["ada"]} if is_copy else {})


def test_a_copy_in_a_renamed_module_is_found(folder):
    helper = f"def choose(self, view):{MINIMAX}"
    files = {
        "ada/p.py": source("return brain.choose(self, view)", "from lib import brain\n"),
        "ada/lib/brain.py": helper,
        "can/q.py": source("return beyin.choose(self, view)", "from kod import beyin\n"),
        "can/kod/beyin.py": renamed(helper),
        "ece/p.py": source("return brain.choose(self, view)", "from lib import brain\n"),
        "ece/lib/brain.py": helper.replace("max(", "min("),
    }
    assert copies(folder, files) == {"ada": ["can"], "can": ["ada"]}
