"""The manual's class diagrams say what the code says.

The id of a box is the name of its class, and that of a line is like `Cut-extends-Segment`.
"""

import inspect
from pathlib import Path
from xml.etree import ElementTree

import pytest

from felek.core.game import Game
from felek.duel import players, species
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame
from felek.duel.pokemon import Pokemon
from felek.duel.proxy import PlayerProxy
from felek.duel.tactical import TacticalDuel
from felek.wheel import segments
from felek.wheel.game import WheelGame
from felek.wheel.number_draw import NumberDraw
from felek.wheel.show.game import ShowGame
from felek.wheel.wheel import Wheel

DIAGRAMS = sorted(Path(__file__).parents[3].glob("resources/art/diagrams/*.svg"))
OTHERS = (
    *(Game, DuelGame, TacticalDuel, Pokemon, PokemonDeck, PerfectPlayer, PlayerProxy),
    *(WheelGame, ShowGame, Wheel, NumberDraw),
)
CLASSES = vars(players) | vars(species) | vars(segments) | {cls.__name__: cls for cls in OTHERS}


def named(diagram, tag):
    return {each.get("id"): each for each in ElementTree.parse(diagram).findall(f"{{*}}{tag}[@id]")}


@pytest.mark.parametrize("diagram", DIAGRAMS, ids=lambda file: file.stem)
def test_each_box_is_a_real_class_with_these_members(diagram):
    for name, box in named(diagram, "g").items():
        cls, lines = CLASSES[name], box.findall("{*}text")
        heading = [line.text for line in lines if line.get("class")]
        assert heading == ["«abstract»"] * inspect.isabstract(cls) + [cls.__name__]
        for line in lines[len(heading) :]:
            member = inspect.getattr_static(cls, line.text.removesuffix("()"))
            assert inspect.isfunction(member) == line.text.endswith("()")
            is_abstract = getattr(member, "__isabstractmethod__", False)
            assert is_abstract == (line.get("font-style") == "italic")


@pytest.mark.parametrize("diagram", DIAGRAMS, ids=lambda file: file.stem)
def test_a_line_leads_from_each_class_to_its_parent(diagram):
    boxes = named(diagram, "g")
    assert {line for line in named(diagram, "path") if "-extends-" in line} == {
        f"{name}-extends-{parent.__name__}"
        for name in boxes
        for parent in CLASSES[name].__bases__
        if parent.__name__ in boxes
    }


def test_no_card_or_segment_is_left_out():
    drawn = {CLASSES[name] for diagram in DIAGRAMS for name in named(diagram, "g")}
    assert drawn >= {*species.CLASSIC_SPECIES, *segments.Segment.__subclasses__()}
