"""Statistics for one name. They read `outcome`, which a game begun as practice never gets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

from felek import catalog
from felek.core.game import Outcome
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.storage import schema
from felek.storage.database import Database, Trouble
from felek.storage.stored_game import StoredGame, standings_in

BEST_SCORES = 10
RECENT_SCORES = 12

_ALONE = "FROM games WHERE kind = ? AND player = ? AND people IS NULL"
_SCORED = f"{_ALONE} AND variant GLOB ?"
_STOPPED = f"{_SCORED} AND outcome = 'stopped' AND typeof(score) = 'integer'"


class ScoreStatistics(NamedTuple):
    """Of a game that is played for points. In the average, a forfeit kept none."""

    played: int = 0
    average: float = 0
    bankruptcies: int = 0
    forfeits: int = 0
    best: tuple[StoredGame, ...] = ()
    recent: tuple[int, ...] = ()


class WinStatistics(NamedTuple):
    """Of a game that is won or lost. A forfeit is either `helped` or `given_up`."""

    played: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    helped: int = 0
    given_up: int = 0
    streak: int = 0
    best_streak: int = 0


def same_rules(variant: str) -> str:
    """A pattern for the variant under any name, which is what follows its second bar."""
    return re.sub(r"(\|\w+\|).*", r"\1*", variant)


def score_statistics(
    connection: Connection, table: str, player: str, variant: str = ""
) -> ScoreStatistics:
    whose = table, player, same_rules(variant)
    counted = f"{_SCORED} AND outcome IN ('stopped', 'bankrupt', 'forfeit')"
    kept = "CAST(score * (outcome = 'stopped') AS INTEGER)"
    played, average, bankruptcies, forfeits = connection.execute(
        f"""SELECT count(*), coalesce(avg({kept}), 0), count(*) FILTER (WHERE outcome = 'bankrupt'),
            count(*) FILTER (WHERE outcome = 'forfeit') {counted}""",
        whose,
    ).fetchone()
    best = tuple(islice(best_games(connection, table, player, variant), BEST_SCORES))
    last = f"SELECT {kept} {counted} ORDER BY id DESC LIMIT {RECENT_SCORES}"
    recent = tuple(score for (score,) in connection.execute(last, whose))
    return ScoreStatistics(played, average, bankruptcies, forfeits, best, recent[::-1])


def top_score(connection: Connection, table: str, player: str, variant: str = "") -> int:
    """Quicker than `best_score`, and the same for any score above the starting one."""
    query = f"SELECT max(score) {_STOPPED}"
    return connection.execute(query, (table, player, same_rules(variant))).fetchone()[0] or 0


def best_score(connection: Connection, table: str, player: str, variant: str = "") -> int | None:
    return next((game.score for game in best_games(connection, table, player, variant)), None)


def best_games(
    connection: Connection, table: str, player: str, variant: str = ""
) -> Iterator[StoredGame]:
    """Highest score first, without those that were not earned by playing."""
    for (id,) in connection.execute(
        f"SELECT id {_STOPPED} ORDER BY score DESC, id", (table, player, same_rules(variant))
    ):
        [(_, game)] = schema.select(connection, "WHERE id = ?", id)
        # A score stands even if its record has been damaged since.
        with suppress(Refusal):
            if not game.read_record().replay().standings()[0].earned:
                continue
        yield game


def variants_played(connection: Connection, table: str, player: str) -> list[str]:
    query = f"SELECT DISTINCT variant {_ALONE} AND outcome IS NOT NULL"
    return [str(variant) for (variant,) in connection.execute(query, (table, player))]


def win_statistics(connection: Connection, table: str, player: str) -> dict[str, WinStatistics]:
    """For each variant that has been played."""
    # One letter for each game, oldest first, is far quicker to fetch than one row for each.
    runs = connection.execute(
        f"""SELECT CAST(variant AS TEXT), group_concat(letter, '') FROM (
            SELECT variant, CASE WHEN outcome = 'forfeit' AND practice IS NOT NULL THEN 'h'
                ELSE substr(outcome, 1, 1) END AS letter
            {_ALONE} AND outcome IN ('win', 'draw', 'loss', 'forfeit')
            ORDER BY variant, id
        ) GROUP BY variant""",
        (table, player),
    )
    return {variant: _count(letters) for variant, letters in runs}


def _count(letters: str) -> WinStatistics:
    wins, draws, losses, helped, given_up = map(letters.count, "wdlhf")
    streaks = list(map(len, letters.translate(str.maketrans("dlhf", "    ")).split(" ")))
    return WinStatistics(
        len(letters), wins, draws, losses, helped, given_up, streaks[-1], max(streaks)
    )


class HeadToHead(NamedTuple):
    """One player's results against another, in the games that they played together."""

    wins: int = 0
    draws: int = 0
    losses: int = 0


def games_together(connection: Connection) -> Iterator[tuple[str, dict[str, int]]]:
    """For each game between several people that counts, its table and everyone's score."""
    query = """SELECT CAST(kind AS TEXT), CAST(people AS TEXT) FROM games
        WHERE outcome IS NOT NULL AND people IS NOT NULL AND outcome != 'forfeit'"""
    for table, people in connection.execute(query):
        yield table, {name: score for name, score, _ in standings_in(people)}


def head_to_head(connection: Connection, player: str) -> dict[tuple[str, str], HeadToHead]:
    """By rival and table."""
    counts: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0, 0])
    for table, scores in games_together(connection):
        if (own := scores.pop(player, None)) is not None:
            for rival, score in scores.items():
                counts[rival, table][(own <= score) + (own < score)] += 1
    return {pair: HeadToHead(*counts[pair]) for pair in sorted(counts)}


def count_games(connection: Connection) -> tuple[int, int]:
    """How many there are in all, and how many of them can be continued."""
    games, unfinished = connection.execute("SELECT count(*), count(holder) FROM games").fetchone()
    return games, unfinished


def player_names(connection: Connection) -> set[str]:
    """Everyone who has a result. An empty name stands for those who gave none."""
    alone = "SELECT DISTINCT kind, player FROM games WHERE outcome IS NOT NULL AND people IS NULL"
    names = {str(name) for kind, name in connection.execute(alone) if not catalog.is_watched(kind)}
    return names.union(*(scores for _, scores in games_together(connection)))


def achievers(connection: Connection) -> dict[str, list[str]]:
    """The names of those who have each achievement."""
    found = defaultdict(list)
    query = "SELECT DISTINCT achievement, player FROM games WHERE achievement IS NOT NULL"
    for achievement, player in connection.execute(query):
        found[str(achievement)].append(str(player))
    return found


def achievements(connection: Connection, player: str) -> set[str]:
    return {each for each, players in achievers(connection).items() if player in players}


def new_record(database: Database, game: StoredGame, record: Record[Any]) -> int | None:
    """The best score or the longest streak that a game sets, which is not yet stored.

    Keeping the points that one started with, or winning a single game, is no record.
    """

    def read(connection: Connection) -> int | None:
        if game.outcome == Outcome.WIN:
            by_variant = win_statistics(connection, game.kind, game.player)
            past = by_variant.get(game.variant, WinStatistics())
            return past.streak + 1 if past.streak >= max(past.best_streak, 1) else None
        best = top_score(connection, game.kind, game.player, game.variant)
        return game.score if game.score > max(best, start) else None

    start = record.setup.start().standings()[0].score
    with suppress(Trouble):
        if game.outcome in (Outcome.WIN, Outcome.STOPPED):
            return database.read(read, None)
    return None
