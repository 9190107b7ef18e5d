"""A player's problems in plain words."""

import os
from collections.abc import Iterable

from felek.classroom import limits
from felek.classroom.problem import Cause, Problem
from felek.core.numerals import number, percent
from felek.core.text import phrase
from felek.duel.analysis.prospects import Prospects
from felek.duel.round import other
from felek.duel.view import DuelView, Face
from felek.storage.files import explain


def about_fence() -> str:
    return phrase(
        "A player file runs in a folder of its own, and may not touch your other files, start "
        "programs or go online. This stops mistakes, but is not built against a determined "
        "attacker."
    )


def printable(text: str) -> str:
    """A student's text on one line, with nothing that a terminal would take for a command."""
    return "".join(each if each.isprintable() else " " for each in text)


def message(problem: Problem) -> str:
    if problem.cause is Cause.UNREADABLE and problem.detail.isdigit():
        return explain(OSError(code := int(problem.detail), os.strerror(code)))
    return _sentences()[problem.cause].format(
        detail=printable(problem.detail),
        move=limits.MOVE_SECONDS,
        load=limits.LOAD_SECONDS,
        megabytes=limits.ZIP_MEGABYTES,
        files=number(limits.ZIP_FILES),
        written=limits.WRITTEN_BYTES // 10**6,
        entries=number(limits.ZIP_ENTRIES),
    )


def with_helper(problem: Problem, words: str = "") -> str:
    """The message, or these `words`, after the name of the module that is to blame, if any."""
    words = words or message(problem)
    return f"{printable(problem.helper)}: {words}" if problem.helper else words


def with_line(problem: Problem) -> str:
    if problem.line is None:
        return with_helper(problem)
    words = phrase("Line {line}: {message}").format(line=problem.line, message=message(problem))
    return with_helper(problem, words)


def last_printed(problem: Problem) -> list[str]:
    lines = problem.printed.splitlines()[-limits.PRINTED_LINES_SHOWN :]
    return [phrase("It printed: {text}").format(text=printable(line)) for line in lines]


def how_often(games: int, first: int) -> str:
    return phrase("In %n game(s), first in game {number}:", "", games).format(number=first)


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


def chances(prospects: Prospects) -> str:
    win, draw, loss = (percent(chance, 0) for chance in prospects)
    return phrase("win {win}, draw {draw}, loss {loss}").format(win=win, draw=draw, loss=loss)


def _cards(faces: Iterable[Face | None]) -> str:
    return ", ".join(face.label for face in faces if face) or phrase("no card")


def _sentences() -> dict[Cause, str]:
    return {
        Cause.NOTHING_SENT: phrase("No file was sent."),
        Cause.NO_FILE: phrase("No .py file was sent, only: {detail}"),
        Cause.ZIP_DAMAGED: phrase("The zip is damaged, or is not a zip at all."),
        Cause.ZIP_LOCKED: phrase("The zip is locked with a password."),
        Cause.ZIP_TOO_LARGE: phrase(
            "It is too large. A class may unpack to {megabytes} MB and {files} files, "
            "out of {entries} entries."
        ),
        Cause.ZIP_LEADS_OUT: phrase("The zip names a path outside itself: {detail}"),
        Cause.ZIP_METHOD: phrase(
            "The zip is packed with {detail}, which Felek cannot open. "
            "Send an ordinary zip instead."
        ),
        Cause.OTHER_ARCHIVE: phrase(
            "This is a {detail} archive, which Felek cannot open. Send an ordinary zip instead."
        ),
        Cause.UNREADABLE: phrase("This is not an ordinary file of up to 1 MB."),
        Cause.NO_ROOM: phrase("Felek could not make a folder to run it in. {detail}"),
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
        Cause.UNCHANGEABLE: phrase(
            "It raised {detail}. That collection cannot be changed, so make a list of it first: "
            "cards = list(view.unseen)"
        ),
        Cause.RAISED: phrase("It raised {detail}"),
        Cause.ASKED_FOR_INPUT: phrase("It called input(), but nobody is there to type."),
        Cause.EXITED: phrase("It called exit(). A player only returns a card."),
        Cause.READ_OUTSIDE: phrase(
            "It tried to read {detail} outside its own folder. "
            "Keep the file beside the player, and open it by its name alone."
        ),
        Cause.WROTE_OUTSIDE: phrase(
            "It tried to change {detail} outside its own folder. "
            "A player may write only there, so give the file's name alone."
        ),
        Cause.WROTE_TOO_MUCH: phrase(
            "It tried to write more than {written} MB. Is there a loop that never ends?"
        ),
        Cause.STARTED_PROGRAM: phrase(
            "It tried to start another program or process, which a player may not do."
        ),
        Cause.SIGNALLED: phrase("It tried to signal another process, which a player may not do."),
        Cause.CONNECTED: phrase("It tried to use the network, which a player may not do."),
        Cause.GAVE_NONE: phrase(
            "choose_card() gave None. Every way through it must return a card of self.hand."
        ),
        Cause.GAVE_NUMBER: phrase(
            "choose_card() gave the number {detail}. Return the card itself, as in self.hand[0]."
        ),
        Cause.GAVE_COPY: phrase(
            "choose_card() gave a copy of {detail}. Return the card of self.hand itself."
        ),
        Cause.GAVE_OTHER: phrase("choose_card() gave {detail}, which is not a card of self.hand."),
        Cause.SLOW_LOAD: phrase("The file took more than {load} seconds to load."),
        Cause.SLOW_MOVE: phrase(
            "It took more than {move} second to choose. Is there a loop that never ends?"
        ),
        Cause.SLOW_FIRST_MOVE: phrase(
            "Its first move took more than {load} seconds. Is there a loop that never ends?"
        ),
        Cause.OUT_OF_TIME: phrase(
            "It used up its time before it had finished a tenth of the deals, which a mark needs."
        ),
        Cause.MEMORY: phrase("It ran out of memory. A player may use 1 GiB."),
        # Python 3.13.5 lets some endless recursions run until the process dies.
        Cause.DIED: phrase("Its process ended without an answer. Does a function call itself?"),
    }
