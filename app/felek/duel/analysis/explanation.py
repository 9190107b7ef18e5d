"""Why a card was the wrong one, in one plain sentence."""

from felek.core.numerals import percent
from felek.core.text import phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.view import DuelView, Face


def why_wrong(view: DuelView, played: Face, better: Face) -> str:
    """`view` is the table as the player saw it."""
    prospects = card_prospects(view)
    had, could = prospects[played], prospects[better]
    words = _about_the_round(played.damage, better.damage, view.led.damage) if view.led else None
    if words:
        return words.format(played=played.label, better=better.label)
    if could.win > had.win:
        words = phrase("With {better}, the chance of winning would have been {could}, not {had}.")
        chances = had.win, could.win
    else:
        words = phrase("With {better}, the risk of losing would have been {could}, not {had}.")
        chances = had.loss, could.loss
    decimals = int(percent(chances[0], 0) == percent(chances[1], 0))
    before, after = (percent(chance, decimals) for chance in chances)
    return words.format(better=better.label, had=before, could=after)


def _about_the_round(played: int, better: int, led: int) -> str | None:
    if led < better < played:
        return phrase("{better} would have won the round too, and saved {played} for later.")
    if played <= led < better:
        return phrase("{better} would have won the round.")
    if played < led == better:
        return phrase("{better} would have tied the round instead of losing it.")
    if better < played < led:
        return phrase(
            "The round was lost either way, and {better} was the cheaper card to give up."
        )
    if better <= led <= played:
        return phrase("{played} was worth keeping for later, so {better} was the better card.")
    return None
