"""The names of the people who have played on this computer."""

from sqlite3 import Connection

from felek.games import is_watched
from felek.storage.statistics import games_together
from felek.storage.stored_game import standings_in


def player_names(connection: Connection) -> set[str]:
    """Everyone who has a result. An empty name stands for those who gave none."""
    together = (name for standings in games_together(connection) for name, *_ in standings)
    return {*names_of_single_players(connection), *together}


def names_of_single_players(connection: Connection) -> list[str]:
    """Everyone who has a result of their own. An empty name stands for those who gave none."""
    query = """SELECT DISTINCT mode, CAST(player AS TEXT) FROM games
        WHERE outcome IS NOT NULL AND people IS NULL"""
    return [name for mode, name in connection.execute(query) if not is_watched(mode)]


def known_names(connection: Connection) -> set[str]:
    """Everyone who has a result, or a game to continue."""
    names = player_names(connection)
    query = """SELECT CAST(player AS TEXT), CAST(people AS TEXT) FROM games
        WHERE can_continue = 1 AND first_kind = 'human'"""
    for player, people in connection.execute(query):
        names.update([player], (name for name, *_ in standings_in(people)))
    return names
