"""What the board says about a show."""

from collections.abc import Sequence

from felek.core.seat import whose_turn
from felek.core.text import phrase
from felek.gui.classroom.show.question_card import Card
from felek.gui.game.message import Message, sentences
from felek.gui.platform.theme import Tone
from felek.gui.wheel import news, wording
from felek.wheel.show.game import Asked, ShowView
from felek.wheel.show.questions import with_choices_apart
from felek.wheel.show.setup import team_colours


def round_of(view: ShowView) -> str:
    return phrase("Round {number} of {total}").format(number=view.round, total=view.rounds)


def message(view: ShowView, names: Sequence[str]) -> Message:
    aim = ""
    if view.open_spin and view.waits_for_guess:
        aim = "\n".join(wording.goal(view.open_spin.segment, view.rules.draw)[:2])
    return Message(whose_turn(names[view.turn]), aim, Tone.PLAIN)


def card(view: ShowView, names: Sequence[str]) -> Card:
    """The last spin's question, or else a call to the team whose turn it is."""
    if (asked := view.question) is None:
        return turn_card(view.turn, names, "{name}\n" + phrase("Spin the wheel!"))
    seat, text = asked.spin % len(names), with_choices_apart(asked.text, "\N{NO-BREAK SPACE}")
    return Card(team_colours(names)[seat], _caption(view, asked), text, asked.answer or "")


def turn_card(seat: int, names: Sequence[str], words: str) -> Card:
    return Card(team_colours(names)[seat], words.format(name=names[seat]))


def result(view: ShowView, names: Sequence[str]) -> Message:
    """Of the last turn that has ended."""
    said, asked = news.of_turn(view, names), view.question
    if asked is None:
        return said
    if asked.right:
        return said._replace(headline=phrase("Right!"))
    return said._replace(headline=phrase("Wrong"), tone=Tone.BAD)


def missed_title(view: ShowView) -> str:
    if view.missed:
        return phrase("%n question(s) to go over", "", len(view.missed))
    return phrase("No question was missed") if view.asked else phrase("No question came up")


def spoken(view: ShowView, names: Sequence[str]) -> str:
    """The board for a screen reader."""
    asked, turn = view.question, whose_turn(names[view.turn])
    answer = (
        phrase("Answer: {answer}").format(answer=asked.answer) if asked and asked.answer else ""
    )
    if asked and view.open_spin:
        keys = phrase("D if the team is right, Y if it is wrong")
        if answer:
            return sentences(answer, keys)
        showing = phrase("G shows the answer") if asked.answer is None else ""
        return sentences(turn, _caption(view, asked), asked.text, showing, keys)
    if view.open_spin:
        drawn = view.open_spin.drawn
        return sentences(*message(view, names)[:2], wording.spoken_draw(drawn) if drawn else "")
    lines = [wording.spoken_draw(last.drawn) for last in view.results[-1:] if last.guess]
    lines += (*result(view, names)[:2], answer) if view.results else ()
    lines += (f"{name} {score}" for name, score in zip(names, view.scores, strict=True))
    if view.over:
        ending = wording.ending_of_several(view, names).message
        return sentences(*lines, *ending[:2], missed_title(view) if view.asked else "")
    return sentences(
        *lines, round_of(view), turn, "" if view.results else phrase("C spins the wheel")
    )


def _caption(view: ShowView, asked: Asked) -> str:
    prize = view.last_segment
    assert prize
    worth = phrase("For {points} points").format(points=prize.figure)
    marks = {None: "", True: "✓ ", False: "✗ "}
    return marks[asked.right] + (f"{prize.label} · {worth}" if prize.label else worth)
