"""Why a card was the wrong one, in one plain sentence."""

from felek.core.numerals import percent
from felek.core.text import phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.review import Mistake
from felek.duel.round import other


def why_wrong(mistake: Mistake) -> str:
    """What the cards in sight can show comes first. Chances are the last resort."""
    view, played, better, _ = mistake
    rivals = [view.led] if view.led else filter(None, view.hands[other(mistake.seat)])
    strongest = max(rivals, key=lambda card: card.damage)
    about = _about_the_answer if view.led else _about_the_lead
    if words := about(played.damage, better.damage, strongest.damage):
        return words.format(played=played.label, better=better.label, rival=strongest.label)
    return _about_the_duel(mistake)


def _about_the_answer(played: int, better: int, led: int) -> str | None:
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


def _about_the_lead(played: int, better: int, strongest_answer: int) -> str | None:
    if strongest_answer < better < played:
        return phrase("{better} would have won the round too, and saved {played} for later.")
    if played <= strongest_answer < better:
        return phrase("{better} beats every card in the other hand, and {played} does not.")
    if better < played < strongest_answer:
        return phrase("{rival} beats either card, and {better} was the cheaper one to give up.")
    if better < played:
        return phrase("{played} was worth keeping for later, so {better} was the better card.")
    return None


def _about_the_duel(mistake: Mistake) -> str:
    prospects = card_prospects(mistake.view)
    had, could = prospects[mistake.played], prospects[mistake.better]
    chances = (had.win, could.win) if could.win > had.win else (had.loss, could.loss)
    if could.win == 1:
        words = phrase("With {better}, the duel could have been won for sure.")
    elif could.win > had.win:
        words = phrase("With {better}, the chance of winning would have been {could}, not {had}.")
    elif could.loss == 0:
        words = phrase("With {better}, at least a draw was sure.")
    else:
        words = phrase("With {better}, the risk of losing would have been {could}, not {had}.")
    decimals = int(percent(chances[0], 0) == percent(chances[1], 0))
    before, after = (percent(chance, decimals) for chance in chances)
    return words.format(better=mistake.better.label, had=before, could=after)
