"""The only list of the games. Shared code reaches a game through here and in no other way.

A part is named, not imported, so that a launch loads only the game that it shows.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from felek.core.file_form import FileForm
    from felek.core.launcher import Launcher
    from felek.core.report import Reporter


class GameParts(NamedTuple):
    """Where a game's classes are. It can do without those that have a default."""

    file_form: str
    reporter: str
    launcher: str = ""
    chooser_page: str = ""
    rules_page: str = ""
    statistics_page: str = ""
    lab_page: str = ""
    odds_panel: str = ""
    editor: str = ""


class Table(NamedTuple):
    """A page of the window on which `game` is played, or only `watched`."""

    game: str
    controller: str
    watched: bool = False


GAMES = {
    "wheel": GameParts(
        file_form="felek.wheel.file_form:WheelFileForm",
        reporter="felek.wheel.report:WheelReporter",
        launcher="felek.wheel.launcher:WheelLauncher",
        chooser_page="felek.gui.wheel.chooser_page:WheelChooserPage",
        rules_page="felek.gui.wheel.rules_page:WheelRulesPage",
        statistics_page="felek.gui.wheel.statistics_page:WheelStatisticsPage",
        lab_page="felek.gui.wheel.lab_page:WheelLabPage",
        odds_panel="felek.gui.wheel.odds_panel:WheelOddsPanel",
        editor="felek.gui.wheel.editor:WheelEditor",
    ),
    "duel": GameParts(
        file_form="felek.duel.file_form:DuelFileForm",
        reporter="felek.duel.report:DuelReporter",
        launcher="felek.duel.launcher:DuelLauncher",
        chooser_page="felek.gui.duel.chooser_page:DuelChooserPage",
        rules_page="felek.gui.duel.rules_page:DuelRulesPage",
        statistics_page="felek.gui.duel.statistics_page:DuelStatisticsPage",
        lab_page="felek.gui.duel.lab_page:DuelLabPage",
    ),
}

TABLES = {
    "wheel": Table("wheel", "felek.gui.wheel.controller:WheelController"),
    "duel": Table("duel", "felek.gui.duel.playing:PlayedDuelController"),
    "watch": Table("duel", "felek.gui.duel.watching:WatchedDuelController", watched=True),
    "puzzle": Table("duel", "felek.gui.duel.puzzling:PuzzleController"),
}


def file_form(game: str) -> "FileForm":
    form: FileForm = _instance(GAMES[game].file_form)
    return form


def reporter(game: str) -> "Reporter":
    found: Reporter = _instance(GAMES[game].reporter)
    return found


def launchers() -> list["Launcher"]:
    return [cls() for cls in classes("launcher").values()]


def classes(part: str) -> dict[str, Any]:
    """The class that each game has for one of `GameParts`, if it has one."""
    places = {game: getattr(parts, part) for game, parts in GAMES.items()}
    return {game: load(place) for game, place in places.items() if place}


def is_watched(table: str) -> bool:
    return table in TABLES and TABLES[table].watched


def played_tables() -> list[str]:
    return [name for name, table in TABLES.items() if not table.watched]


def load(place: str) -> Any:
    module, _, name = place.partition(":")
    return getattr(import_module(module), name)


@cache
def _instance(place: str) -> Any:
    return load(place)()
