"""A wheel game in words, for `felek show` and the history."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from felek.core.category import Category
from felek.core.chance import Chance
from felek.core.grid import Grid
from felek.core.record import Options, Record
from felek.core.refusal import Refusal
from felek.core.report import Report, Reporter
from felek.core.seat import names_of
from felek.core.text import phrase
from felek.wheel.game import WheelGame
from felek.wheel.picker.view import PickerView, what_is_left
from felek.wheel.rules import CLASSIC_BY_KEYWORD, WheelRules, wheel_name
from felek.wheel.segments import Segment
from felek.wheel.setup import WheelOptions, wheel_of
from felek.wheel.show.game import ShowView
from felek.wheel.show.setup import ShowOptions, team_names
from felek.wheel.view import SpinResult, WheelView, listed, verdict

# In the history, the keyword for the rules of any show.
_SHOW = "show"


class WheelReporter(Reporter):
    def category(self, options: Options) -> Category:
        assert isinstance(options, WheelOptions)
        if isinstance(options, ShowOptions):
            return Category.of(options.seats, _SHOW, options.rules.name)
        if not options.has_own_rules:
            return Category.of(options.seats)
        return Category.of(options.seats, _fingerprint(options.rules), options.rules.name)

    def title(self, category: Category | None = None) -> str:
        rules, name, players, *_ = category or Category()
        if rules == _SHOW:
            return show_title(name)
        several = phrase("Wheel for {players}").format(players=players)
        title = several if players > 1 else phrase("Wheel")
        return title if rules == "classic" else f"{title}: {name or phrase('Own wheel')}"

    def keywords(self, category: Category) -> str:
        rules, name, players, *_ = category
        several = f"{players} players" if players > 1 else ""
        return several if rules == "classic" else f"{several}|{rules}|{name}"

    def hint(self, record: Record[WheelGame], led: str | None) -> Report:
        raise Refusal(phrase("Only a tactical duel has hints, and this is a wheel game."))

    def show(self, record: Record[Any]) -> Report:
        setup, view = record.setup, record.replay().view()
        if isinstance(view, PickerView):
            return _show_picker(view, setup.number)
        if isinstance(view, ShowView):
            title = phrase("{game}, game {number}")
            title = title.format(game=show_title(wheel_of(record).name), number=setup.number)
            return _report_show(view, title, team_names(setup.seats))
        title = phrase("Wheel, game {number}, {name}")
        heading = (
            *(phrase("Spin", "noun"), phrase("Segment"), phrase("Drawn", "numbers")),
            *(phrase("Guess"), phrase("Hits"), phrase("Change"), phrase("Score")),
        )
        names = names_of(setup.seats)
        rows = [_row(*each) for each in enumerate(view.results, start=1)]
        title = title.format(number=setup.number, name=", ".join(names))
        if len(names) == 1:
            data = {"game": "wheel", "over": view.over, "scores": [s.score for s in view.results]}
            return Report([title, Grid(heading, rows), _outcome(view)], data)
        rows = [(*row, names[spin.seat]) for row, spin in zip(rows, view.results, strict=True)]
        return _with_standings([title, Grid((*heading, phrase("Player")), rows)], view, names)


def show_title(name: str) -> str:
    return ": ".join(filter(None, (phrase("Class show"), name)))


def _with_standings(parts: list[str | Grid], view: WheelView, names: Sequence[str]) -> Report:
    standing = ", ".join(f"{name} {score}" for name, score in zip(names, view.scores, strict=True))
    scores = list(_everyones_scores(view))
    data = {"game": "wheel", "over": view.over, "scores": scores, "winners": view.winners}
    return Report([*parts, standing, verdict(view, names)], data)


def _report_show(view: ShowView, title: str, names: Sequence[str]) -> Report:
    heading = (
        *(phrase("Round"), phrase("Team"), phrase("Segment"), phrase("Change")),
        *(phrase("Score"), phrase("Result"), phrase("Question"), phrase("Answer")),
    )
    words = {True: phrase("Right"), False: phrase("Wrong"), None: ""}
    asked = {each.spin: (words[each.right], each.text, each.answer or "") for each in view.asked}
    turns: list[tuple[object, ...]] = [
        (names[spin.seat], _word(spin.segment), _change(spin), spin.score) for spin in view.results
    ]
    if view.open_spin:
        turns.append((names[view.turn], _word(view.open_spin.segment), "", view.score))
    rows = [
        (spin // len(names) + 1, *turn, *asked.get(spin, ("", "", "")))
        for spin, turn in enumerate(turns)
    ]
    return _with_standings([title, Grid(heading, rows)], view, names)


def _show_picker(view: PickerView, number: int) -> Report:
    title = phrase("{game}, game {number}").format(game=wheel_name(view.rules), number=number)
    names = view.names
    picks = [(number, names[place]) for number, place in enumerate(view.picks, start=1)]
    parts: list[str | Grid] = [title, Grid((phrase("Spin", "noun"), phrase("Label")), picks)]
    if view.absent:
        absent = ", ".join(names[place] for place in sorted(view.absent))
        parts.append(phrase("Absent on {day}: {names}").format(day=view.day, names=absent))
    if view.rules.remove:
        parts.append(what_is_left(view))
    return Report(parts, {"game": "wheel", "over": view.over, "picks": view.labels})


@lru_cache(maxsize=4)
def _fingerprint(rules: WheelRules) -> str:
    """Equal for wheels that play alike. Stored games bear it, so it must never change."""
    plain = [(s.kind, getattr(s, "amount", 0), s.hits_needed, s.weight) for s in rules.segments]
    return f"{Chance(1, repr([plain, [rules.start, rules.numbers, rules.draw]])).below(2**32):08x}"


def _everyones_scores(view: WheelView) -> Iterator[list[int]]:
    scores = [view.rules.start] * len(view.scores)
    for spin in view.results:
        scores[spin.seat] = spin.score
        yield list(scores)


def _row(number: int, spin: SpinResult) -> tuple[object, ...]:
    hits = spin.hits if spin.guess else ""
    numbers = listed(spin.drawn), listed(spin.guess)
    return number, _word(spin.segment), *numbers, hits, _change(spin), spin.score


def _change(spin: SpinResult) -> object:
    return f"{spin.change:+}" if spin.change else 0


def _word(segment: Segment) -> str:
    """A word that a file may hold too, and that any console can print."""
    words = {"pass": phrase("pass"), "cut": phrase("cut"), "bankrupt": phrase("bankrupt")}
    first = CLASSIC_BY_KEYWORD.get(segment.keyword)
    name = segment.name.replace("−", "-")
    return words.get(segment.keyword, name) if segment == first else name


def _outcome(view: WheelView) -> str:
    if view.open_spin:
        words = phrase("Unfinished: spin {number} landed on {prize} and waits for a guess.")
        return words.format(number=view.spin_count, prize=view.open_spin.segment.name)
    if any(view.stopped):
        return phrase("Stopped with %n point(s).", "", view.score)
    if view.over:
        return phrase("Ended with no points.")
    return phrase("Unfinished, with %n point(s).", "", view.score)
