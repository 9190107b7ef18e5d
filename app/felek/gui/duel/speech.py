"""A duel's table in sentences, for a screen reader."""

from collections.abc import Sequence

from felek.core.text import phrase
from felek.duel.round import SEATS
from felek.duel.view import DuelView, Face
from felek.gui.duel.wording import Commentary, present_round
from felek.gui.game.message import sentences


def spoken(
    commentary: Commentary, view: DuelView, new_record: int | None, mover: int | None
) -> str:
    """What has just happened comes first, and what the next move needs comes last."""
    lines = []
    if view.results:
        last = view.results[-1]
        lines += [f"{commentary.names[seat]}: {last.cards[seat].label}" for seat in SEATS]
        lines.append(commentary.outcome(last).detail)
    if ending := commentary.ending(view, new_record):
        lines += [_score(commentary, view), commentary.tally(view.over), ending.message.headline]
        return sentences(*lines, *ending.message.detail.splitlines()[1:])
    lines.append(spoken_position(commentary, view))
    if mover is not None:
        lines.append(commentary.prompt(view, mover) or phrase("Choose a card"))
    return sentences(*lines)


def spoken_position(commentary: Commentary, view: DuelView) -> str:
    """How an unfinished duel stands, without how it got there."""
    lines = [_score(commentary, view), commentary.tally(view.over), present_round(view)]
    for seat in sorted(SEATS, key=lambda seat: seat == commentary.you):
        if cards := [card for card in view.hands[seat] if card and card != view.led]:
            holds = (
                phrase("Your cards: {cards}")
                if seat == commentary.you
                else phrase("{name} holds {cards}")
            )
            lines.append(holds.format(name=commentary.names[seat], cards=_listed(cards)))
    if view.led and view.leader is not None:
        lines.append(commentary.lead(view.leader, view.led.label))
    return sentences(*lines)


def _score(commentary: Commentary, view: DuelView) -> str:
    scores = ", ".join(f"{commentary.names[seat]} {view.scores[seat]}" for seat in SEATS)
    return phrase("Score: {scores}").format(scores=scores) if view.results else ""


def _listed(cards: Sequence[Face]) -> str:
    return ", ".join(card.label for card in cards)
