"""Statistics for one name. They read `outcome`, which a game begun as practice never gets."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

from felek.core.category import Category
from felek.core.chance import UNNUMBERED
from felek.core.game import Outcome
from felek.core.record import Record, Setup
from felek.core.refusal import Refusal
from felek.games import MODES
from felek.storage import schema
from felek.storage.database import Database, Trouble
from felek.storage.stored_game import StoredGame, standings_in

BEST_SCORES = 10
RECENT_SCORES = 12

_ALONE = "FROM games WHERE mode = ? AND player = ? AND people IS NULL"
_SCORED = f"{_ALONE} AND rules = ?"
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


def score_statistics(
    connection: Connection, mode: str, player: str, rules: str = "classic"
) -> ScoreStatistics:
    whose = mode, player, rules
    counted = f"{_SCORED} AND outcome IN ('stopped', 'bankrupt', 'forfeit')"
    kept = "CAST(score * (outcome = 'stopped') AS INTEGER)"
    played, average, bankruptcies, forfeits = connection.execute(
        f"""SELECT count(*), coalesce(avg({kept}), 0), count(*) FILTER (WHERE outcome = 'bankrupt'),
            count(*) FILTER (WHERE outcome = 'forfeit') {counted}""",
        whose,
    ).fetchone()
    best = tuple(islice(best_games(connection, mode, player, rules), BEST_SCORES))
    last = f"SELECT {kept} {counted} ORDER BY id DESC LIMIT {RECENT_SCORES}"
    recent = tuple(score for (score,) in connection.execute(last, whose))
    return ScoreStatistics(played, average, bankruptcies, forfeits, best, recent[::-1])


def top_score(connection: Connection, mode: str, player: str, rules: str = "classic") -> int:
    query = f"SELECT max(score) {_STOPPED}"
    return connection.execute(query, (mode, player, rules)).fetchone()[0] or 0


def best_score(connection: Connection, mode: str, player: str) -> int | None:
    """The player's record in the classic game. Only a score above the starting one is a record."""
    top = top_score(connection, mode, player)
    return top if top and top > _starting_score(MODES[mode].classic.deal(UNNUMBERED)) else None


def _starting_score(setup: Setup[Any]) -> int:
    return int(setup.start().standings()[0].score)


def best_games(
    connection: Connection, mode: str, player: str, rules: str = "classic"
) -> Iterator[StoredGame]:
    """Highest score first, without those that were not earned by playing."""
    for (id,) in connection.execute(
        f"SELECT id {_STOPPED} ORDER BY score DESC, id", (mode, player, rules)
    ):
        game = _game(connection, id)
        # A score stands even if its record has been damaged since.
        with suppress(Refusal):
            if not game.read_record().replay().standings()[0].earned:
                continue
        yield game


def own_rules_played(connection: Connection, mode: str, player: str) -> list[Category]:
    """Each set of rules that the user has made and played alone, under its latest name."""
    latest = (
        f"SELECT max(id) {_ALONE} AND outcome IS NOT NULL AND rules != 'classic' GROUP BY rules"
    )
    rows = schema.select(connection, f"WHERE id IN ({latest})", mode, player)
    return [game.category for _, game in rows]


def win_statistics(connection: Connection, mode: str, player: str) -> dict[Category, WinStatistics]:
    """For each category that has been played."""
    # One letter for each game, oldest first, is far quicker to fetch than one row for each.
    # It is the outcome's first letter, or h for a forfeit through help.
    runs = connection.execute(
        f"""SELECT max(id), group_concat(letter, '') FROM (
            SELECT rules, first_kind, second_kind, id,
                iif(outcome = 'forfeit' AND practice IS NOT NULL, 'h', substr(outcome, 1, 1))
                AS letter
            {_ALONE} AND outcome IN ('win', 'draw', 'loss', 'forfeit')
            ORDER BY rules, first_kind, second_kind, id
        ) GROUP BY rules, first_kind, second_kind""",
        (mode, player),
    )
    return {_game(connection, id).category: _count(letters) for id, letters in runs}


def _game(connection: Connection, id: int) -> StoredGame:
    [(_, game)] = schema.select(connection, "WHERE id = ?", id)
    return game


def _count(letters: str) -> WinStatistics:
    wins, draws, losses, helped, given_up = map(letters.count, "wdlhf")
    streaks = list(map(len, letters.translate(str.maketrans("dlhf", "    ")).split(" ")))
    return WinStatistics(
        len(letters), wins, draws, losses, helped, given_up, streaks[-1], max(streaks)
    )


def games_together(connection: Connection, mode: str = "") -> Iterator[list[tuple[str, int, str]]]:
    """Each name, score and outcome in the games between people that count, of one mode or all."""
    query = """SELECT CAST(people AS TEXT) FROM games
        WHERE outcome IS NOT NULL AND people IS NOT NULL AND outcome != 'forfeit'
            AND ? IN ('', mode)"""
    return (standings_in(people) for (people,) in connection.execute(query, [mode]))


def count_games(connection: Connection) -> tuple[int, int]:
    """How many there are in all, and how many of them can be continued."""
    query = "SELECT count(*), (SELECT count(*) FROM games WHERE can_continue = 1) FROM games"
    games, unfinished = connection.execute(query).fetchone()
    return games, unfinished


def solved_puzzles(connection: Connection) -> set[tuple[str, int]]:
    """Each name, with the number of a puzzle that was solved under it."""
    query = """SELECT CAST(player AS TEXT), CAST(number AS INTEGER) FROM games
        WHERE achieved = 1 AND practice = 'puzzle'"""
    return set(connection.execute(query))


def beaten_opponents(connection: Connection) -> set[tuple[str, str]]:
    """Each name, with the kind of a computer that lost a match to it."""
    query = """SELECT CAST(player AS TEXT), iif(first_kind = 'human', second_kind, first_kind)
        FROM games WHERE achieved = 1 AND practice IS NULL"""
    return set(connection.execute(query))


def new_record(database: Database, game: StoredGame, record: Record[Any]) -> int | None:
    """The best score or the longest streak that a game sets, which is not yet stored.

    Keeping the points that one started with, or winning a single game, is no record.
    """

    def read(connection: Connection) -> int | None:
        if game.outcome == Outcome.WIN:
            by_category = win_statistics(connection, game.mode, game.player)
            past = by_category.get(game.category, WinStatistics())
            return past.streak + 1 if past.streak >= max(past.best_streak, 1) else None
        best = top_score(connection, game.mode, game.player, game.rules)
        return game.score if game.score > max(best, start) else None

    start = _starting_score(record.setup)
    with suppress(Trouble):
        if game.outcome in (Outcome.WIN, Outcome.STOPPED):
            return database.read(read, None)
    return None
