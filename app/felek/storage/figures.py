"""Statistics. They read only `outcome`, which practice from the first move on never gets."""

from sqlite3 import Connection
from typing import NamedTuple

from felek.storage.entry import Entry, GameKind, Outcome
from felek.storage.history import History, select
from felek.wheel.game import STARTING_SCORE

BEST_SCORES = 10

# Stopping at once, or winning a single duel, is not yet a record.
RECORD_FLOOR = {GameKind.WHEEL: STARTING_SCORE, GameKind.DUEL: 1}


class WheelFigures(NamedTuple):
    """In the average, a game that was given up kept no points."""

    played: int = 0
    average: float = 0
    bankruptcies: int = 0
    forfeits: int = 0
    best: tuple[Entry, ...] = ()

    @property
    def record(self) -> int | None:
        return self.best[0].score if self.best else None


class DuelFigures(NamedTuple):
    played: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    streak: int
    best_streak: int


def wheel_figures(history: History) -> WheelFigures:
    counted = "FROM games WHERE kind = 'wheel' AND outcome IS NOT NULL"

    def read(connection: Connection) -> WheelFigures:
        played, average, bankruptcies, forfeits = connection.execute(
            f"""SELECT count(*), coalesce(avg(score * (outcome = 'stopped')), 0),
                count(*) FILTER (WHERE outcome = 'bankrupt'),
                count(*) FILTER (WHERE outcome = 'forfeit') {counted}"""
        ).fetchone()
        order = "ORDER BY score DESC, id"
        best_ids = f"SELECT id {counted} AND outcome = 'stopped' {order} LIMIT {BEST_SCORES}"
        best = select(connection, f"WHERE id IN ({best_ids}) {order}")
        return WheelFigures(played, average, bankruptcies, forfeits, tuple(best))

    return history.database.read(read, WheelFigures())


def duel_figures(history: History, kind: GameKind) -> dict[str, DuelFigures]:
    """The figures of each variant that has any."""

    def read(connection: Connection) -> dict[str, str]:
        # One letter for each game, oldest first, is far quicker to fetch than one row for each.
        return dict(
            connection.execute(
                """SELECT variant, group_concat(substr(outcome, 1, 1), '') FROM (
                    SELECT variant, outcome FROM games
                    WHERE kind = ? AND outcome IS NOT NULL ORDER BY variant, id
                ) GROUP BY variant""",
                (kind,),
            )
        )

    runs: dict[str, str] = history.database.read(read, {})
    return {variant: _count(letters) for variant, letters in runs.items()}


def _count(letters: str) -> DuelFigures:
    win, *others = (each[0] for each in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.FORFEIT))
    draws, losses, forfeits = map(letters.count, others)
    streaks = letters.translate({ord(other): " " for other in others}).split(" ")
    longest = max(map(len, streaks))
    return DuelFigures(
        len(letters), letters.count(win), draws, losses, forfeits, len(streaks[-1]), longest
    )


def personal_best(history: History, kind: GameKind, variant: str) -> int:
    """What a record is measured by: the best score at the wheel, the longest streak in a duel."""
    if kind is GameKind.WHEEL:
        return wheel_figures(history).record or 0
    figures = duel_figures(history, kind).get(variant)
    return figures.best_streak if figures else 0
