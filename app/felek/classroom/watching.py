"""The command that shows a game on the table."""

import os
import re
import shlex
import sys

from felek.classroom.refereeing.pairing import Pairing
from felek.core.text import phrase
from felek.duel.rules import Rules


def invitation(pairing: Pairing, game: int) -> str:
    return phrase("Watch it: {command}").format(command=watch_command(pairing, game))


def watch_command(pairing: Pairing, game: int) -> str:
    players = [str(each.file or each.kind) for each in pairing.seated(game)]
    words = ["felek", "duel", "--watch", "--players", *map(_argument, players)]
    words += ["--number", str(pairing.number(game))]
    words += ["--rules", "classic"] if pairing.setup(game).rules is Rules.CLASSIC else []
    return " ".join(map(_quoted, words))


def _argument(name: str) -> str:
    """A name that begins with a dash would be taken for an option, and a space would be lost."""
    return f"{os.curdir}{os.sep}{name}" if re.match(r"[-\s]", name) else name


def _quoted(word: str) -> str:
    """As one word for the shell. No name on Windows has a double quote in it."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.,:\\-]+", word) else f'"{word}"'
