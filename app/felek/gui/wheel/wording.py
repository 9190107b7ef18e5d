"""What the table says about a wheel game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from felek.core import numerals
from felek.core.seat import whose_turn
from felek.core.text import phrase
from felek.gui.game.message import Ending, Message, sentences
from felek.gui.platform.theme import Tone
from felek.gui.widgets.row_list import ListRow
from felek.wheel.segments import Cut, Segment
from felek.wheel.view import SpinResult, WheelView, listed, verdict

if TYPE_CHECKING:
    from fractions import Fraction


def change_text(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"


def exactly(change: "Fraction") -> str:
    if change.denominator == 1:
        return change_text(int(change))
    return f"{numerals.signed(change, 2)} ({change})".replace("-", "−")


def tone_of(change: "int | Fraction") -> Tone:
    return Tone.GOOD if change > 0 else Tone.BAD if change < 0 else Tone.MUTED


def message(view: WheelView, names: Sequence[str]) -> Message:
    if len(names) > 1:
        return _message_to_several(view, names)
    if view.open_spin:
        return goal(view.open_spin.segment, view.rules.draw)
    if view.results:
        return outcome(view.results[-1])
    return Message(
        phrase("Spin the wheel!"), phrase("Tap it or flick it. Take your points when you like.")
    )


def _message_to_several(view: WheelView, names: Sequence[str]) -> Message:
    if view.open_spin:
        aim = goal(view.open_spin.segment, view.rules.draw)
        return aim._replace(headline=f"{names[view.turn]} · {aim.headline}")
    turn = whose_turn(names[view.turn])
    if (seat := view.just_stopped) is not None:
        words = phrase("{name} stopped with %n point(s).", "", view.scores[seat])
        return Message(turn, words.format(name=names[seat]), Tone.ACCENT)
    if not view.results:
        return Message(
            turn, phrase("Spin, or take your points. The highest score wins."), Tone.ACCENT
        )
    last = view.results[-1]
    recap = phrase("Last spin by {name} — {result}").format(
        name=names[last.seat], result=outcome(last).headline
    )
    return Message(turn, recap, Tone.ACCENT)


def goal(segment: Segment, draw: int) -> Message:
    return Message(
        phrase("Play for {prize}").format(prize=segment.name),
        phrase("Pick %n number(s).", "", draw)
        + "\n"
        + phrase("You need at least %n hit(s).", "", segment.hits_needed),
        Tone.ACCENT,
    )


def outcome(result: SpinResult) -> Message:
    segment = result.segment
    if not segment.hits_needed:
        if not result.change:
            return Message(segment.name, phrase("Nothing won, nothing lost."))
        return _without_a_guess(result)
    if result.change:
        headline = f"{_hits(result)}: {change_text(result.change)}"
        return Message(headline, phrase("Spin again, or take your points?"), Tone.GOOD)
    needed = phrase("The {prize} takes at least %n hit(s).", "", segment.hits_needed)
    return Message(
        phrase("{hits}: no prize").format(hits=_hits(result)), needed.format(prize=segment.name)
    )


def _without_a_guess(result: SpinResult) -> Message:
    segment, change = result.segment, change_text(result.change)
    name = segment.label or ("" if segment.figure in change else segment.figure)
    if result.change > 0:
        detail = phrase("Spin again, or take your points?")
    elif not result.score:
        detail = phrase("All your points are gone.")
    elif isinstance(segment, Cut) and segment.amount == 25:
        detail = phrase("A quarter of your points is gone.")
    else:
        detail = phrase("You lose %n point(s).", "", -result.change)
    return Message(f"{name}: {change}" if name else change, detail, tone_of(result.change))


def effect(segment: Segment) -> str:
    """A segment with what it takes to win it."""
    needed = phrase("at least %n hit(s)", "", segment.hits_needed)
    return f"{segment.name}, {needed}" if segment.hits_needed else segment.name


def _hits(result: SpinResult) -> str:
    return phrase("%n hit(s)", "", result.hits)


def ending(view: WheelView, names: Sequence[str], new_record: int | None) -> Ending | None:
    if not view.over:
        return None
    if len(names) > 1:
        return _beside_the_podium(view, names)
    if not view.stopped[0]:
        spins = phrase("The wheel took everything on spin {number}.").format(number=view.spin_count)
        return Ending("endings/bankrupt", Message(phrase("Bankrupt!"), spins, Tone.BAD))
    headline = phrase("You keep %n point(s)", "", view.score)
    if new_record:
        return Ending("endings/win", Message(headline, phrase("A new record!"), Tone.GOOD))
    gain = view.score - view.rules.start
    if gain > 0:
        detail = phrase("That is {points} more than you started with.").format(points=gain)
        return Ending("endings/win", Message(headline, detail, Tone.GOOD))
    if gain < 0:
        detail = phrase("That is {points} less than you started with.").format(points=-gain)
        return Ending("endings/loss", Message(headline, detail))
    return Ending("endings/draw", Message(headline, phrase("That is what you started with.")))


def ending_of_several(view: WheelView, names: Sequence[str]) -> Ending:
    if not view.winners:
        nobody = Message(verdict(view, names), phrase("Everyone went bankrupt."))
        return Ending("endings/bankrupt", nobody)
    points = phrase("%n point(s)", "", max(view.scores))
    if len(view.winners) > 1:
        return Ending("endings/win", Message(points, verdict(view, names), Tone.GOOD))
    return Ending("endings/win", Message(verdict(view, names), points, Tone.GOOD))


def _beside_the_podium(view: WheelView, names: Sequence[str]) -> Ending:
    """It leaves the points to the podium."""
    if not view.winners:
        return ending_of_several(view, names)
    said = verdict(view, names)
    headline, detail = (phrase("A tie!"), said) if len(view.winners) > 1 else (said, "")
    return Ending("endings/win", Message(headline, detail, Tone.GOOD))


def log_row(result: SpinResult, revealed: bool) -> ListRow:
    title = result.segment.name
    detail = phrase("Drawn {drawn}").format(drawn=listed(result.drawn))
    if not revealed:
        detail = phrase("Score: {scores}").format(scores=result.score)
    if result.guess:
        title = f"{title} · {_hits(result)}"
        detail = phrase("Guessed {guess} · Drawn {drawn}").format(
            guess=listed(result.guess), drawn=listed(result.drawn)
        )
    return ListRow(title, _sum(result), tone_of(result.change), detail)


def _sum(result: SpinResult) -> str:
    """A whole, true equation, since schoolchildren read it."""
    if not result.change:
        return str(result.score)
    before, sign = result.score - result.change, "+" if result.change > 0 else "−"
    return f"{before} {sign} {abs(result.change)} = {result.score}"


def spoken(view: WheelView, names: Sequence[str], new_record: int | None) -> str:
    """The table for a screen reader."""
    lines, alone = [], len(names) == 1
    if view.results and view.results[-1].guess and not view.open_spin and view.just_stopped is None:
        lines.append(spoken_draw(view.results[-1].drawn))
    if not (alone and view.stopped[0]):
        said = message(view, names)
        lines += said[:2] if alone or view.open_spin else said[1:2] if view.over else said[1::-1]
    if view.open_spin and view.open_spin.drawn:
        lines.append(spoken_draw(view.open_spin.drawn))
    if not alone and not view.open_spin:
        lines += (
            f"{name} {view.scores[seat]} {state_of(view, seat)}" for seat, name in enumerate(names)
        )
    if end := ending(view, names, new_record):
        return sentences(*lines, *end.message[:2])
    keys = "" if view.spin_count else phrase("C spins, and S takes your points")
    total = phrase("You have %n point(s)", "", view.score) if alone else ""
    return sentences(*lines, total, keys)


def wins_text(games: int) -> str:
    return phrase("%n win(s)", "", games)


def state_of(view: WheelView, seat: int) -> str:
    if view.stopped[seat]:
        return phrase("stopped")
    if view.is_out(seat):
        return phrase("out")
    return phrase("to play") if seat == view.turn else ""


def spoken_draw(drawn: Sequence[int]) -> str:
    return phrase("Drawn {drawn}").format(drawn=_spoken(drawn))


def spoken_picks(picked: Sequence[int], size: int) -> str:
    chosen = phrase("Picked: {numbers}").format(numbers=_spoken(picked)) if picked else ""
    missing = size - len(picked)
    return sentences(
        chosen, phrase("Pick %n more", "", missing) if missing else phrase("Enter confirms")
    )


def _spoken(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
