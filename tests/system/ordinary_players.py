"""Ten students' answers to stage 1, in today's Python and from all over its library."""

import json
import subprocess
from textwrap import dedent

from tests.players import THRIFTY, write

_PLAYER = """\
from felek.duel.players import Player

{top}

class Mine(Player):
    def choose_card(self, view=None, chance=None):
        to_beat = view.led.damage if view.led else 0
        cards = [card for card in self.hand if card.damage > to_beat] or self.hand
        weakest = weakest_of([card.damage for card in cards])
        return next(card for card in cards if card.damage == weakest)
"""

# Each defines weakest_of(damages).
_ANSWERS = {
    "override": """
        from typing import override
        class Rule:
            def __call__(self, damages): ...
        class Weakest(Rule):
            @override
            def __call__(self, damages): return min(damages)
        weakest_of = Weakest()
        """,
    "batched": """
        from itertools import batched
        def weakest_of(damages): return min(min(pair) for pair in batched(damages, 2))
        """,
    "annotations": """
        from dataclasses import dataclass
        @dataclass
        class Node:
            damage: int
            rest: Node | None = None
            def lowest(self) -> Node:
                below = self.rest.lowest() if self.rest else self
                return below if below.damage < self.damage else self
        def weakest_of(damages):
            node = None
            for damage in damages: node = Node(damage, node)
            return node.lowest().damage
        """,
    "generics": """
        type Damages = list[int]
        def first[T](items: list[T]) -> T: return items[0]
        def weakest_of(damages: Damages): return first(sorted(damages))
        """,
    "strings": """
        import pprint, textwrap, unicodedata
        def weakest_of(damages):
            try: text = f"{" ".join(map(str, sorted(damages)))}"
            except TypeError, ValueError: return None
            return int(t"{text}".values[0].split()[0])
        """,
    "timing": """
        import cProfile, logging, timeit, unittest.mock
        logging.basicConfig(filename="moves.log", level=logging.INFO)
        logging.info("%s", timeit.timeit("min(3, 1, 2)", number=100))
        weakest_of = min
        """,
    "storing": """
        import csv, hashlib, pickle, sqlite3, tempfile, tomllib, xml.etree.ElementTree
        from compression import bz2, lzma, zstd
        with tempfile.TemporaryFile() as file: file.write(zstd.compress(pickle.dumps([1])))
        hashlib.pbkdf2_hmac("sha256", b"a", b"b", 1)
        sqlite3.connect(":memory:").execute("select min(1, 2)")
        weakest_of = min
        """,
    "threads": """
        import asyncio, queue
        from concurrent.futures import ThreadPoolExecutor
        with ThreadPoolExecutor(2) as pool: SQUARES = list(pool.map(lambda n: n * n, range(9)))
        weakest_of = min
        """,
    "arrays": """
        import numpy as np
        WEIGHTS = np.linalg.inv(np.eye(2)) + np.random.default_rng(1).random()
        def weakest_of(damages): return int(np.array(damages).min())
        """,
    "modules": """
        from rules import weakest_of
        """,
}
_RULES = """\
import copy, heapq, math, pathlib
NAME = pathlib.Path(__file__).read_text()[:6]
def weakest_of(damages): return math.sumprod(heapq.nsmallest(1, damages), [1])
"""


def assert_marked_alike(felek, folder):
    """`felek` is a package's program. All ten must get the mark of the plainest answer."""
    folder.mkdir()
    write(folder / "plain", "player", THRIFTY)
    for name, answer in _ANSWERS.items():
        (folder / name).mkdir()
        (folder / name / "player.py").write_text(_PLAYER.format(top=dedent(answer)), "utf-8")
    (folder / "modules/rules.py").write_text(_RULES, "utf-8")
    result = subprocess.run([felek, "check", folder, "--json"], capture_output=True, timeout=1800)
    students = json.loads(result.stdout)["students"]
    marks = {each["student"]: (each["mark"], each["message"]) for each in students}
    assert marks == dict.fromkeys(["plain", *_ANSWERS], (49, None)), marks
