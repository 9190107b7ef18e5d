"""What a hint says about each card of the hand."""

from collections.abc import Sequence

from felek.core.numerals import percent
from felek.core.text import phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.view import DuelView, Face
from felek.gui.duel.hand import Hint


def hints_for(view: DuelView, hand: Sequence[Face | None]) -> list[Hint]:
    prospects = card_prospects(view)
    best = max(each.value for each in prospects.values())
    return [
        Hint(
            best=chances.value == best,
            chances={
                phrase("Win"): percent(chances.win, 0),
                phrase("Draw"): percent(chances.draw, 0),
                phrase("Loss"): percent(chances.loss, 0),
            },
        )
        for chances in (prospects[face] for face in hand if face)
    ]
