"""What the history needs to know about each of the games."""

from typing import Any, NamedTuple

from felek.core.game import Game
from felek.core.record import Setup
from felek.duel.setup import DuelSetup
from felek.duel.variant import Variant
from felek.duel.view import DuelView
from felek.storage.entry import GameKind, Outcome


class Summary(NamedTuple):
    kind: GameKind
    variant: str
    player: str
    score: int
    rival_score: int | None
    ending: Outcome | None


def kind_of(setup: Setup[Any]) -> GameKind:
    if not isinstance(setup, DuelSetup):
        return GameKind.WHEEL
    return GameKind.DUEL if Variant.of(setup).has_person else GameKind.WATCH


def variant_of(setup: Setup[Any]) -> str:
    return str(Variant.of(setup)) if isinstance(setup, DuelSetup) else ""


def summarise(setup: Setup[Any], game: Game[Any]) -> Summary:
    seat = next((place for place, seat in enumerate(setup.seats) if seat.is_human), 0)
    view = game.view()
    if isinstance(view, DuelView):
        score, rival_score = view.scores[seat], view.scores[1 - seat]
        ending = {seat: Outcome.WIN, None: Outcome.DRAW}.get(view.winner, Outcome.LOSS)
    else:
        score, rival_score = view.score, None
        ending = Outcome.STOPPED if view.stopped else Outcome.BANKRUPT
    name = setup.seats[seat].name
    return Summary(
        kind_of(setup), variant_of(setup), name, score, rival_score, ending if game.over else None
    )
