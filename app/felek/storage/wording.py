"""What the history says about a game. It gives scores only, never a card or a number drawn."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from felek.core.game import Outcome
from felek.core.grid import Grid
from felek.core.text import joined, phrase
from felek.games import MODES, is_watched
from felek.storage.stored_game import EXERCISES, Aid, StoredGame


def headings() -> tuple[str, ...]:
    return (
        *(phrase("Played"), phrase("Game"), phrase("Number"), phrase("Score")),
        *(phrase("Opponent"), phrase("Result"), phrase("Counts"), phrase("Player")),
    )


def cells(game: StoredGame) -> tuple[object, ...]:
    """A word that Felek does not know, in a row that was edited, is shown as it is."""
    players = ", ".join(name for name, *_ in game.standings()) or game.player
    return (
        *(played(game), _title(game), game.number, game.score),
        *(game.rival_score, _result(game), _counts(game), players),
    )


def brief_headings() -> tuple[str, ...]:
    """For the window, which has less room than a spreadsheet."""
    when, game, number, score, _, result, counts, player = headings()
    return when, game, player, score, result, counts, number


def brief_cells(game: StoredGame) -> tuple[object, ...]:
    when, title, number, *_, result, counts, players = cells(game)
    scores = [score for _, score, _ in game.standings()] or (game.score, game.rival_score)
    between = "–" if len(scores) == 2 else ", "
    score = between.join(str(each) for each in scores if each is not None)
    return when, title, players, score, result, counts, number


def grid(games: Iterable[StoredGame]) -> Grid:
    return Grid(headings(), map(cells, games))


def sheets(games: Iterable[StoredGame]) -> dict[str, Grid]:
    return {phrase("History"): grid(games)}


def summary(game: StoredGame) -> str:
    """An unfinished game in a few words."""
    if game.game_of_match and game.mode in MODES:
        match = MODES[game.mode].reporter.match_title(game.category)
        number = game.game_of_match + (game.ending is not None)
        return phrase("{match}, duel {number}").format(match=match, number=number)
    if game.people or game.ending or game.mode in EXERCISES:
        return _title(game)
    if game.rival_score is None:
        return f"{_title(game)}, " + phrase("%n point(s)", "", game.score)
    return f"{_title(game)}, {game.score}–{game.rival_score}"


def played(game: StoredGame) -> datetime | None:
    with suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(game.played_at)
    return None


def _title(game: StoredGame) -> str:
    if game.mode not in MODES:
        return game.mode
    if game.practice == Aid.PUZZLE:
        return phrase("Puzzle {number}").format(number=game.number)
    title = MODES[game.mode].reporter.title(game.category)
    if game.game_of_match:
        place = phrase("Duel {number} of {length}")
        title = f"{title} · {place.format(number=game.game_of_match, length=game.match_length)}"
    return phrase("{game} (watched)").format(game=title) if is_watched(game.mode) else title


def _result(game: StoredGame) -> str:
    if game.ending is None:
        return phrase("Unfinished") if game.can_continue else phrase("Abandoned")
    if winners := [name for name, _, outcome in game.standings() if outcome == Outcome.WIN]:
        return phrase("Won by {names}").format(names=joined(winners))
    watched = is_watched(game.mode)
    names: dict[str, str] = {
        Outcome.WIN: phrase("First won") if watched else phrase("Won"),
        Outcome.LOSS: phrase("Second won") if watched else phrase("Lost"),
        Outcome.DRAW: phrase("Drawn"),
        Outcome.STOPPED: phrase("Stopped"),
        Outcome.BANKRUPT: phrase("Bankrupt"),
        Outcome.FINISHED: phrase("Finished"),
    }
    return names.get(game.ending, game.ending)


def _counts(game: StoredGame) -> str:
    if game.practice in (Aid.PICKER, Aid.SHOW):
        return phrase("No")
    if game.practice:
        with_help = phrase("With help: {aid}").format(aid=aid_name(game.practice))
        return with_help if game.outcome else practice_mark(game.practice)
    if game.outcome == Outcome.FORFEIT:
        return phrase("Given up")
    return phrase("Counted separately") if is_watched(game.mode) else phrase("Yes")


def practice_mark(aid: str) -> str:
    return phrase("Practice: {aid}").format(aid=aid_name(aid))


def aid_name(aid: str) -> str:
    names: dict[str, str] = {
        Aid.REVEAL: phrase("Reveal"),
        Aid.UNDO: phrase("undo"),
        Aid.HINT: phrase("a hint"),
        Aid.NUMBER: phrase("a chosen number"),
        Aid.REPEAT: phrase("a repeated deal"),
        Aid.FILE: phrase("a file"),
        Aid.OWN_PLAYER: phrase("a player file"),
        Aid.PUZZLE: phrase("a puzzle"),
    }
    return names.get(aid, aid)
