"""The options that `felek check` and `felek tournament` share."""

from argparse import ArgumentParser, Namespace

from felek.classroom.referee import Terms
from felek.classroom.wording import no_sandbox
from felek.core.text import fold, phrase
from felek.duel.rules import Rules


def add_terms(parser: ArgumentParser, games: int) -> None:
    add, pair = parser.add_argument, phrase("games for each pair; by default {count}")
    add("--games", type=int, default=games, metavar="N", help=pair.format(count=games))
    rules = phrase("the rules of the duel; by default tactical")
    add("--rules", type=fold, choices=list(map(str, Rules)), default=Rules.TACTICAL, help=rules)
    add("--seed", type=int, metavar="S", help=phrase("repeat the run with this seed"))
    parser.epilog = no_sandbox()


def read_terms(given: Namespace, seed: int) -> Terms:
    return Terms(Rules(given.rules), given.games, seed if given.seed is None else given.seed)
