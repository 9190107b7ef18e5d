"""Whose game it is, and which games each person is offered.

A game that one person plays belongs to whoever was playing at its first move, and a match belongs
to them as a whole. Games between people or computers, shows and draws belong to nobody, and are
offered to everyone. Those who give no name are one person, with an empty name.
"""

from collections.abc import Collection
from contextlib import suppress
from itertools import filterfalse
from sqlite3 import Connection
from typing import Any, NamedTuple

from felek.core.record import Options, Record, Setup
from felek.core.refusal import Refusal
from felek.games import MODES, is_watched
from felek.storage.autosave import AutosavedSession
from felek.storage.history import History
from felek.storage.record_json import to_text
from felek.storage.stored_game import Aid, StoredGame

_MODES_OF_NOBODY = ("watch", "picker", "show")
# `owner_of`, for a query.
_OWNER = f"iif(people IS NULL AND mode NOT IN {_MODES_OF_NOBODY}, player, NULL)"
_OFFERED = f"coalesce({_OWNER} = ?, 1)"
_LOOKS = (Aid.FILE, Aid.NUMBER)
# Each may have one of the latest games.
_MOST_WINDOWS = 8


def owner_of(game: StoredGame | Setup[Any]) -> str | None:
    """The name of the person whose game it is, or None if it is nobody's."""
    if game.mode in _MODES_OF_NOBODY:
        return None
    if isinstance(game, StoredGame):
        return None if game.people else game.player
    return game.seats[game.people[0]].name if len(game.people) == 1 else None


class Person(NamedTuple):
    """Whoever is playing in one window, and the games of the history that are theirs to play."""

    name: str
    history: History

    def is_offered(self, game: StoredGame | Setup[Any]) -> bool:
        return owner_of(game) in (None, self.name)

    def taking_up(self, record: Record[Any]) -> Record[Any]:
        """A copy of a game for this person to practise on."""
        return record._replace(setup=record.setup.naming(self.name))

    def unfinished(self, mode: str, most: int = -1) -> list[StoredGame]:
        """The games that this person can continue in this window, the last played first."""

        def wanted(game: StoredGame) -> bool:
            return game.mode == mode and game.can_continue and self.is_offered(game)

        where = f"mode = ? AND can_continue = 1 AND {_OFFERED}"
        games = self.history.newest(wanted, where, mode, self.name, most=most)
        return list(filterfalse(self.history.is_elsewhere, games))

    def latest_unfinished(self) -> StoredGame | None:
        """The game that Continue offers."""
        played = filterfalse(is_watched, MODES)
        latest = [game for mode in played for game in self.unfinished(mode, _MOST_WINDOWS)[:1]]
        return max(latest, key=lambda game: game.played_at, default=None)

    def latest_with(self, mode: str, options: Options) -> StoredGame | None:
        """The last of this person's unfinished games that has these options."""
        for game in self.unfinished(mode):
            with suppress(Refusal):  # Resuming a damaged game says what is wrong with it.
                if game.read_record().setup.options != options:
                    continue
            return game
        return None

    def waiting(self, mode: str, options: Options | None = None) -> StoredGame | None:
        """This person's last game in this mode, or their last with `options`, if it is unfinished.

        A look at a file or a game number does not take its place.
        """
        columns = _columns_of(options) if options else {}

        def wanted(game: StoredGame) -> bool:
            looked_at = game.practice in _LOOKS and not game.can_continue
            alike = all(getattr(game, column) == value for column, value in columns.items())
            return game.mode == mode and self.is_offered(game) and alike and not looked_at

        kind = " AND ".join(["mode = ?", _OFFERED, *(f"{column} IS ?" for column in columns)])
        # Nothing before the oldest unfinished one matters, so a long history is not searched.
        where = f"""{kind} AND id >= (SELECT min(+id) FROM games WHERE {kind} AND can_continue = 1)
            AND (can_continue = 1 OR coalesce(practice, '') NOT IN (?, ?))"""
        values = mode, self.name, *columns.values()
        games = self.history.newest(wanted, where, *values, *values, *_LOOKS, most=2)
        return games[0] if games and games[0].can_continue else None

    def on_tables(self, unopened: Collection[str]) -> list[StoredGame]:
        """The unfinished games that any window has, or that wait at this one's unopened tables."""
        waiting = list(map(self.waiting, unopened))
        games = (game for mode in MODES for game in self.history.unfinished(mode))
        return [game for game in games if game in waiting or self.history.is_on_a_table(game)]


def _columns_of(options: Options) -> dict[str, object]:
    """What the rows of the games that these options deal have in common."""
    category = MODES[options.mode].reporter.category(options)
    return category._asdict() | {"match_length": options.match_length}


def count_nameless_games(connection: Connection) -> int:
    return int(connection.execute(f"SELECT count(*) FROM games WHERE {_OWNER} = ''").fetchone()[0])


def name_the_nameless(history: History, name: str) -> None:
    """Give someone the games that were played without a name. Nothing else renames a game.

    One that is on a table stays as it is, so a window first takes its own off. May raise `Refusal`.
    """
    games = (game for mode in MODES for game in history.unfinished(mode))
    in_play = [game.key for game in games if history.is_on_a_table(game)]
    history.edit(
        f"""UPDATE games SET player = ?1, record = iif(
            json_valid(record),
            json_set(record, printf('$.players[%d].name', first_kind != 'human'), ?1),
            record
        ) WHERE {_OWNER} = '' AND key NOT IN ({", ".join("?" * len(in_play))})""",
        [name, *in_play],
        lambda game: _named(game, name) if owner_of(game) == "" else game,
    )


def _named(game: StoredGame, name: str) -> StoredGame:
    with suppress(Refusal):
        setup, moves = game.read_record()
        game = game._replace(record=to_text(Record(setup.naming(name), moves)))
    return game._replace(player=name)


def is_at_stake(game: StoredGame) -> bool:
    """Whether it is still going on and counts, so that Reveal in its replay would be help."""
    return game.counts and game.can_continue and game.ending is None


def note_help(history: History, game: StoredGame, aid: Aid) -> None:
    """For a game that is on no table of this window. Raises `Refusal` if another window has it."""
    session = AutosavedSession.resume(history, game.key)
    session.use(aid)
    session.leave()
