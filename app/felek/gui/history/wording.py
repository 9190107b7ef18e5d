"""What the history says about a game. It gives scores only, never a card or a number drawn."""

from PySide6.QtCore import QDateTime, QLocale

from felek.core.text import phrase
from felek.duel.variant import Variant
from felek.gui.duel.wording import variant_name
from felek.gui.message import practice_mark
from felek.storage.entry import Aid, Entry, GameKind, Outcome


def headings() -> tuple[str, ...]:
    return (
        phrase("Played"),
        phrase("Game"),
        phrase("Number"),
        phrase("Score"),
        phrase("Result"),
        phrase("Counts"),
        phrase("Player"),
    )


def cells(entry: Entry) -> tuple[str, ...]:
    rival = "" if entry.rival_score is None else f"–{entry.rival_score}"
    game = variant_name(Variant.parse(entry.variant)) if entry.variant else phrase("Wheel")
    if entry.kind == GameKind.WATCH:
        game = phrase("{game} (watched)").format(game=game)
    score = f"{entry.score}{rival}"
    return (
        played(entry),
        game,
        str(entry.number),
        score,
        _result(entry),
        _counts(entry),
        entry.player,
    )


def played(entry: Entry) -> str:
    moment = QDateTime.fromSecsSinceEpoch(entry.played_at)
    return QLocale().toString(moment, "d MMM yyyy, HH:mm")


def _result(entry: Entry) -> str:
    if entry.ending is None:
        return phrase("Unfinished") if entry.holder else phrase("Abandoned")
    watched = entry.kind == GameKind.WATCH
    return {
        Outcome.WIN: phrase("First won") if watched else phrase("Won"),
        Outcome.LOSS: phrase("Second won") if watched else phrase("Lost"),
        Outcome.DRAW: phrase("Drawn"),
        Outcome.STOPPED: phrase("Stopped"),
        Outcome.BANKRUPT: phrase("Bankrupt"),
    }[Outcome(entry.ending)]


def _counts(entry: Entry) -> str:
    if entry.practice:
        practice = practice_mark(Aid(entry.practice))
        return f"{phrase('As not won')}. {practice}" if entry.outcome else practice
    if entry.outcome == Outcome.FORFEIT:
        return phrase("As not won")
    return phrase("Apart") if entry.kind == GameKind.WATCH else phrase("Yes")
