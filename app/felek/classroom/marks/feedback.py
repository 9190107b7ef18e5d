"""One student's feedback, as a page of HTML that needs no other file.

It is laid out with tables, so that the window's text view shows it as a browser does.
"""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from operator import attrgetter
from typing import NamedTuple

from felek.classroom.marks import mark_grids
from felek.classroom.marks.assessment import Assessment, Marksheet
from felek.classroom.marks.scene import Scene, Slip
from felek.classroom.marks.stages import next_step
from felek.classroom.problem import Problem
from felek.classroom.wording import chances, last_printed, printable, with_line
from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import language, phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.round import HAND_SIZE, other
from felek.duel.view import DuelView, Face

# Every page begins so, and no file that begins otherwise is replaced by one.
SIGNATURE = "<!DOCTYPE html>\n<!-- Felek feedback -->\n"

_FAULTS_SHOWN = 5

# Gives the HTML of a button that shows a scene on the table, under a caption.
WatchButton = Callable[[Scene, str], str]


class Colours(NamedTuple):
    text: str = "#171a3a"
    muted: str = "#464b70"
    good: str = "#095a2d"
    bad: str = "#961c19"
    card: str = "#fff8e7"
    edge: str = "#b9ab86"


def style(colours: Colours) -> str:
    return """
        body {{ color: {text}; }}
        h2 {{ margin-top: 1.3em; margin-bottom: 0.3em; }}
        p {{ margin-top: 0.4em; margin-bottom: 0.4em; }}
        pre {{ white-space: pre-wrap; margin-top: 0.4em; margin-bottom: 0.4em; }}
        .muted {{ color: {muted}; }}
        .mark {{ font-size: x-large; font-weight: bold; }}
        .good {{ color: {good}; font-weight: bold; }}
        .bad {{ color: {bad}; font-weight: bold; }}
        .card {{ background-color: {card}; border: 2px solid {edge}; padding: 6px; }}
        .figures {{ border-collapse: collapse; margin-top: 0.6em; }}
        .figure {{ border: 1px solid {edge}; padding: 4px; }}
        .damage {{ font-size: x-large; font-weight: bold; }}
    """.format(**colours._asdict())


_FOR_BROWSERS = """
        body { font-family: system-ui, sans-serif; line-height: 1.45; background: #fff;
               max-width: 44em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
        table { width: 100%; max-width: 36em; table-layout: fixed; break-inside: avoid; }
        h2, h3 { break-after: avoid; }
        .card { border-radius: 10px; }
"""


def page(row: Assessment, sheet: Marksheet) -> str:
    """A page has no table to watch a game on, so it has no buttons."""
    content = body(row, sheet, watch=lambda scene, caption: "")
    return (
        f'{SIGNATURE}<html lang="{language()}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{_tag('title', row.student)}\n<style>{style(Colours())}{_FOR_BROWSERS}</style>\n"
        f"</head>\n<body>\n{content}\n</body>\n</html>\n"
    )


def body(row: Assessment, sheet: Marksheet, watch: WatchButton) -> str:
    return "\n".join(filter(None, (*_verdict(row, sheet), *_examples(row, watch))))


def _verdict(row: Assessment, sheet: Marksheet) -> Iterator[str]:
    yield _tag("h1", row.student)
    yield _tag("p", mark_grids.mark_in_words(row), "mark")
    yield _tag("p", mark_grids.whose_mark(row))
    if row.problem:
        yield from _problem(row.problem)
    yield _tag("p", mark_grids.time_used_up(row))
    yield _tag("p", mark_grids.other_players(row))
    if lost := mark_grids.marks_lost(row):
        yield _figures(lost)
    if row.mark is not None:
        yield _tag("p", mark_grids.legend(sheet), "muted")
    yield _tag("h2", phrase("What to try next"))
    yield _tag("p", next_step(row))


def _examples(row: Assessment, watch: WatchButton) -> Iterator[str]:
    if row.faults:
        yield _tag("h2", phrase("Faults"))
    for fault in row.faults[:_FAULTS_SHOWN]:
        yield from _fault(fault, watch)
    if (more := len(row.faults) - _FAULTS_SHOWN) > 0:
        yield _tag("p", phrase("There are %n rarer fault(s) too.", "", more))
    if row.blunders:
        yield _tag("h2", phrase("The costliest choices"))
        words = phrase("Each card's chances are for perfect play from then on.")
        yield _tag("p", words, "muted")
    for blunder in row.blunders:
        yield from _blunder(blunder, watch)


def _figures(grid: Grid) -> str:
    rows = "".join(
        f'<tr><th class="figure" align="left" width="40%">{escape(str(name))}</th>'
        + "".join(f'<td class="figure" align="center">{escape(str(cell))}</td>' for cell in cells)
        + "</tr>"
        for name, *cells in (grid.heading, *grid.rows)
    )
    # At 100%, Qt's rounding can make it a pixel wider than its view, which then scrolls sideways.
    return f'<table class="figures" width="99%">{rows}</table>'


def _problem(problem: Problem) -> Iterator[str]:
    yield _tag("p", with_line(problem), "bad")
    yield _tag("pre", problem.code)
    for line in last_printed(problem):
        yield _tag("p", line, "muted")


def _fault(fault: Slip, watch: WatchButton) -> Iterator[str]:
    yield from _problem(fault.problem)
    view, seat = fault.scene.view(), fault.scene.seat
    how_often = phrase("It went wrong on %n turn(s).", "", fault.times)
    yield _tag("p", f"{how_often} {_moment(view, seat)}")
    yield _table(view, seat, {})
    yield watch(fault.scene, with_line(fault.problem))


def _blunder(blunder: Scene, watch: WatchButton) -> Iterator[str]:
    view, played, better, _ = blunder.mistakes()[-1]
    title = phrase("{played} instead of {better}").format(played=played.label, better=better.label)
    yield _tag("h3", title)
    yield _tag("p", _moment(view, blunder.seat))
    notes = {
        card: _tag("span", chances(prospects), "muted")
        for card, prospects in card_prospects(view).items()
    }
    notes[played] = _tag("span", phrase("✗ You played this"), "bad") + "<br>" + notes[played]
    notes[better] = _tag("span", phrase("✓ This is better"), "good") + "<br>" + notes[better]
    yield _table(view, blunder.seat, notes)
    yield watch(blunder, f"{_moment(view, blunder.seat)} {title}.")


def _moment(view: DuelView, seat: int) -> str:
    if view.led:
        words = phrase("In round {round}, at {own}–{other}, you had to answer {led}.")
    else:
        words = phrase("In round {round}, at {own}–{other}, you had to lead.")
    own, theirs = number(view.scores[seat]), number(view.scores[other(seat)])
    led = view.led and view.led.label
    return words.format(round=view.round_number, own=own, other=theirs, led=led)


def _table(view: DuelView, seat: int, notes: dict[Face, str]) -> str:
    """Both hands, with `notes` under the cards that have one."""
    led = {view.led: _tag("b", phrase("It led this"))} if view.led else {}
    rows = (
        _hand(phrase("The opponent's cards"), view.hands[other(seat)], led),
        _hand(phrase("Your cards"), view.hands[seat], notes),
    )
    pile = ", ".join(card.label for card in sorted(view.unseen, key=attrgetter("damage")))
    still = _tag("p", pile and phrase("Still in the pile: {cards}").format(cards=pile), "muted")
    return f'<table width="100%" cellspacing="6">{"".join(rows)}</table>{still}'


def _hand(title: str, cards: Iterable[Face | None], notes: dict[Face, str]) -> str:
    cells = [
        f'<td class="card" width="33%" align="center" valign="top">{escape(card.name)}<br>'
        f'<span class="damage">{card.damage}</span><br>{notes.get(card, "")}</td>'
        for card in cards
        if card
    ]
    cells += ['<td width="33%"></td>'] * (HAND_SIZE - len(cells))
    heading = f'<td colspan="{HAND_SIZE}" class="muted">{escape(title)}</td>'
    return f"<tr>{heading}</tr><tr>{''.join(cells)}</tr>"


def _tag(name: str, text: str, kind: str = "") -> str:
    """Whatever `text` holds stays text. With none, there is no element."""
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{escape(printable(text))}</{name}>" if text else ""
