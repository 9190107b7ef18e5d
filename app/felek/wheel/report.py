"""A wheel game in words, for `felek show` and the history."""

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.report import Grid, Report, Reporter
from felek.core.seat import names_of
from felek.core.text import phrase
from felek.wheel.game import WheelGame
from felek.wheel.segments import Segment
from felek.wheel.view import SpinResult, WheelView, listed


class WheelReporter(Reporter):
    def title(self, variant: str) -> str:
        return phrase("Wheel")

    def hint(self, record: Record[WheelGame], led: str | None) -> Report:
        raise Refusal(phrase("Only a tactical duel has hints, and this is a wheel game."))

    def show(self, record: Record[WheelGame]) -> Report:
        setup, view = record.setup, record.replay().view()
        title = phrase("Wheel, game {number}, {name}")
        heading = (
            *(phrase("Spin", "noun"), phrase("Segment"), phrase("Drawn", "numbers")),
            *(phrase("Guess"), phrase("Hits"), phrase("Change"), phrase("Score")),
        )
        return Report(
            [
                title.format(number=setup.number, name=names_of(setup.seats)[0]),
                Grid(heading, [_row(*each) for each in enumerate(view.results, start=1)]),
                _outcome(view),
            ],
            {"game": setup.game, "over": view.over, "scores": [s.score for s in view.results]},
        )


def _row(number: int, spin: SpinResult) -> tuple[object, ...]:
    hits, change = spin.hits if spin.guess else "", f"{spin.change:+}" if spin.change else 0
    numbers = listed(spin.drawn), listed(spin.guess)
    return number, _word(spin.segment), *numbers, hits, change, spin.score


def _word(segment: Segment) -> str:
    """A word that a file may hold too, and that any console can print."""
    words = {"pass": phrase("pass"), "cut": phrase("cut"), "bankrupt": phrase("bankrupt")}
    return words.get(segment.keyword, segment.keyword)


def _outcome(view: WheelView) -> str:
    if view.open_spin:
        words = phrase("Unfinished: spin {number} landed on {prize} and waits for a guess.")
        return words.format(number=view.spin_count, prize=view.open_spin.segment.name)
    if view.stopped:
        return phrase("Stopped with %n point(s).", "", view.score)
    if view.over:
        return phrase("Ended with no points.")
    return phrase("Unfinished, with %n point(s).", "", view.score)
