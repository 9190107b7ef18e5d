"""A duel's table in sentences, for a screen reader."""

from collections.abc import Sequence

from felek.core.text import phrase
from felek.duel.round import SEATS
from felek.duel.view import DuelView, Face
from felek.gui.duel.wording import Commentary
from felek.gui.game.message import sentences


def spoken(
    commentary: Commentary, view: DuelView, new_record: int | None, mover: int | None
) -> str:
    """What has just happened comes first, and what the next move needs comes last."""
    names, lines = commentary.names, []
    if view.results:
        last = view.results[-1]
        lines += [f"{names[seat]}: {last.cards[seat].label}" for seat in SEATS]
        lines.append(commentary.outcome(last).detail)
        scores = ", ".join(f"{names[seat]} {view.scores[seat]}" for seat in SEATS)
        lines.append(phrase("Score: {scores}").format(scores=scores))
    lines.append(commentary.tally(view.over))
    if ending := commentary.ending(view, new_record):
        return sentences(*lines, ending.message.headline, *ending.message.detail.splitlines()[1:])
    lines.append(
        phrase("Round {number} of {total}").format(number=view.round_number, total=view.rounds)
    )
    for seat in sorted(SEATS, key=lambda seat: seat == commentary.you):
        if cards := [card for card in view.hands[seat] if card and card != view.led]:
            holds = (
                phrase("Your cards: {cards}")
                if seat == commentary.you
                else phrase("{name} holds {cards}")
            )
            lines.append(holds.format(name=commentary.subjects[seat], cards=_listed(cards)))
    if view.led and view.leader is not None:
        lines.append(commentary.lead(view.leader, view.led.label))
    if mover is not None:
        lines.append(commentary.prompt(view, mover) or phrase("Choose a card"))
    return sentences(*lines)


def _listed(cards: Sequence[Face]) -> str:
    return ", ".join(card.label for card in cards)
