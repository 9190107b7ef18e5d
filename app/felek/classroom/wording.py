"""A player's problems in plain words."""

import os
from collections.abc import Iterable

from felek.classroom import limits
from felek.classroom.problem import Cause, Problem
from felek.core.text import phrase
from felek.duel.round import other
from felek.duel.view import DuelView, Face
from felek.storage.files import explain


def no_sandbox() -> str:
    return phrase(
        "A player file is a program, and runs with your rights. Felek guards against its "
        "mistakes, but is no sandbox: run only files that you trust."
    )


def printable(text: str) -> str:
    """A student's text on one line, with nothing that a terminal would take for a command."""
    return "".join(each if each.isprintable() else " " for each in text)


def message(problem: Problem) -> str:
    if problem.cause is Cause.UNREADABLE and problem.detail.isdigit():
        return explain(OSError(code := int(problem.detail), os.strerror(code)))
    return _sentences()[problem.cause].format(
        detail=printable(problem.detail), move=limits.MOVE_SECONDS, load=limits.LOAD_SECONDS
    )


def with_line(problem: Problem) -> str:
    if problem.line is None:
        return message(problem)
    return phrase("Line {line}: {message}").format(line=problem.line, message=message(problem))


def situation(view: DuelView, seat: int) -> str:
    """What the player was looking at."""
    if view.leader is None:
        words = phrase("Round {round}, at {own}–{other}. It held {hand}.")
    elif view.led:
        words = phrase(
            "Round {round}, at {own}–{other}. It held {hand}, and had to answer {led}. "
            "The opponent still held {theirs}."
        )
    else:
        words = phrase(
            "Round {round}, at {own}–{other}. It held {hand}, and had to lead, so view.led was "
            "None. The opponent held {theirs}."
        )
    return words.format(
        round=view.round_number,
        own=view.scores[seat],
        other=view.scores[other(seat)],
        hand=_cards(view.hands[seat]),
        led=view.led and view.led.label,
        theirs=_cards(card for card in view.hands[other(seat)] if card != view.led),
    )


def _cards(faces: Iterable[Face | None]) -> str:
    return ", ".join(face.label for face in faces if face) or phrase("no card")


def _sentences() -> dict[Cause, str]:
    return {
        Cause.UNREADABLE: phrase("This is not an ordinary file of up to 1 MB."),
        Cause.SYNTAX: phrase("Python cannot read this: {detail}"),
        Cause.NO_CLASS: phrase("The file has no subclass of Player, such as: class Mine(Player):"),
        Cause.SEVERAL_CLASSES: phrase("A file holds one player, but this one has: {detail}"),
        Cause.NO_METHOD: phrase("{detail} is missing. Check its spelling and its indentation."),
        Cause.MISSPELLED: phrase("The method must be called choose_card, not {detail}."),
        Cause.NEEDS_ARGUMENTS: phrase(
            "Felek builds the player as {detail}(), so each parameter of __init__ needs a default."
        ),
        Cause.WRONG_PARAMETERS: phrase(
            "The method must begin: def choose_card(self, view=None, chance=None):"
        ),
        Cause.SKIPPED_SUPER: phrase("__init__ must call super().__init__() first. {detail}"),
        Cause.RAISED: phrase("It raised {detail}"),
        Cause.ASKED_FOR_INPUT: phrase("It called input(), but nobody is there to type."),
        Cause.EXITED: phrase("It called exit(). A player only returns a card."),
        Cause.GAVE_NONE: phrase(
            "choose_card() gave None. Every way through it must return a card of self.hand."
        ),
        Cause.GAVE_NUMBER: phrase(
            "choose_card() gave the number {detail}. Return the card itself, as in self.hand[0]."
        ),
        Cause.GAVE_OTHER: phrase("choose_card() gave {detail}, which is not a card of self.hand."),
        Cause.SLOW_LOAD: phrase("The file took more than {load} seconds to load."),
        Cause.SLOW_MOVE: phrase(
            "It took more than {move} second to choose. Is there a loop that never ends?"
        ),
        Cause.MEMORY: phrase("It ran out of memory. A player may use 1 GiB."),
        # Python 3.13.5 lets some endless recursions run until the process dies.
        Cause.DIED: phrase("Its process ended without an answer. Does a function call itself?"),
    }
