"""A wheel game in a saved file. A spin is one entry, with its guess or its question."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from felek.core.fields import at, at_key, missing, read_as, read_word, wrong
from felek.core.file_form import FileForm, SavedGame, write_seats
from felek.core.game import Move
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import in_every_language, phrase
from felek.wheel.files.design import check_place, read_wheel, write_wheel
from felek.wheel.files.picker_file import read_picks, write_picks
from felek.wheel.files.show_file import host_moves, read_show, write_show
from felek.wheel.game import WheelGame
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.picker.game import PickerGame
from felek.wheel.rules import (
    CLASSIC,
    CLASSIC_BY_KEYWORD,
    WheelRules,
    check_player_count,
    check_players,
)
from felek.wheel.segments import Segment
from felek.wheel.setup import ALONE, PickerSetup, WheelSetup, wheel_of
from felek.wheel.show.game import Ask, Judge, ShowAnswer, ShowGame
from felek.wheel.show.setup import ShowSetup


@dataclass(kw_only=True)
class SavedWheel(SavedGame):
    wheel: Any = None
    show: Any = None
    spins: Sequence[Any] = ()
    stopped: bool = False


@dataclass
class SavedSpin:
    segment: Any = None
    place: int | None = None
    drawn: Sequence[int] = ()
    guess: Sequence[int] = ()
    stop: bool = False


@dataclass
class SavedShowSpin(SavedSpin):
    question: int | None = None
    shown: bool = False
    right: bool | None = None


class WheelFileForm(FileForm):
    items_per_line: ClassVar = {"earlier": 6}

    def write(self, record: Record[Any]) -> dict[str, Any]:
        setup, rules = record.setup, wheel_of(record)
        if rules.is_picker:
            return {"wheel": write_wheel(rules), "spins": write_picks(record.moves)}
        keys: dict[str, Any] = {} if rules == CLASSIC else {"wheel": write_wheel(rules)}
        keys["players"] = write_seats(setup.seats)
        if isinstance(setup, ShowSetup):
            keys["show"] = write_show(setup)
        elif len(setup.seats) == 1:
            spun = [move for move in record.moves if not isinstance(move, Stop)]
            stopped = len(spun) < len(record.moves)
            return keys | {"spins": _write_spins(spun, rules), "stopped": stopped}
        return keys | {"spins": _write_spins(record.moves, rules)}

    def read(self, data: object) -> Record[Any]:
        saved = read_as(SavedWheel, data)
        with at_key("players"):
            count = check_player_count(1 if saved.players is None else len(saved.players))
        with at_key("wheel"):
            rules = CLASSIC if saved.wheel is None else read_wheel(saved.wheel)
        if rules.is_picker and saved.show is None:
            return _read_picker(saved, rules)
        setup = WheelSetup(saved.game_number(), saved.seats(ALONE * count), rules)
        if saved.show is not None:
            with at_key("show"):
                setup = read_show(saved.show, setup.seats, rules).deal(setup.number)
        game = setup.start()
        moves: list[Move] = []
        for number, entry in enumerate(saved.spins, start=1):
            with at(phrase("spin {number}").format(number=number)):
                is_last = number == len(saved.spins)
                if isinstance(game, ShowGame):
                    moves += _play_in_show(game, rules, read_as(SavedShowSpin, entry), is_last)
                else:
                    moves += _play(game, rules, read_as(SavedSpin, entry), is_last)
        if saved.stopped:
            with at_key("stopped"):
                game.apply(Stop())
            moves.append(Stop())
        return Record(setup, tuple(moves))


def _write_spins(moves: Sequence[Move], rules: WheelRules) -> list[dict[str, Any]]:
    names: dict[Segment, dict[str, Any]] = {
        segment: {"place": place} for place, segment in enumerate(rules.segments, start=1)
    }
    if rules == CLASSIC:
        names |= {segment: {"segment": keyword} for keyword, segment in CLASSIC_BY_KEYWORD.items()}
    spins: list[dict[str, Any]] = []
    for move in moves:
        match move:
            case Ask(segment, question):
                spins.append(names[segment] | {"question": question + 1})
            case Spin(segment, drawn):
                spins.append(names[segment] | {"drawn": list(drawn)})
            case Guess(numbers):
                spins[-1]["guess"] = list(numbers)
            case ShowAnswer():
                spins[-1]["shown"] = True
            case Judge(right):
                spins[-1]["right"] = right
            case Stop():
                spins.append({"stop": True})
    return spins


def _read_picker(saved: SavedWheel, rules: WheelRules) -> Record[PickerGame]:
    if saved.stopped:
        raise wrong("stopped", phrase("A picker keeps no score, so it has no stop."))
    with at_key("players"):
        check_players(len(saved.players or ALONE), rules)
    return read_picks(PickerSetup(saved.game_number(), ALONE, rules), saved.spins)


def _play(game: WheelGame, rules: WheelRules, saved: SavedSpin, is_last: bool) -> list[Move]:
    """Make the moves of one entry, and give them."""
    if saved.stop:
        if saved != type(saved)(stop=True):
            raise Refusal(phrase("A turn is a spin or a stop, not both."))
        game.apply(Stop())
        return [Stop()]
    segment = _segment(saved, rules)
    if segment.hits_needed and not saved.drawn:
        raise missing("drawn")
    # Away from a prize no score depends on the numbers, so the game may draw them itself.
    game.apply(spin := Spin(segment, tuple(saved.drawn) or game.next_spin().drawn))
    if not saved.guess:
        if segment.hits_needed and not is_last:
            raise missing("guess")
        return [spin]
    with at_key("guess"):
        game.apply(guess := Guess(tuple(saved.guess)))
    return [spin, guess]


def _play_in_show(
    game: ShowGame, rules: WheelRules, saved: SavedShowSpin, is_last: bool
) -> list[Move]:
    if saved.stop:
        return _play(game, rules, saved, is_last)
    segment = _segment(saved, rules)
    if saved.question is None:
        if game.asks_on(segment) or saved.shown or saved.right is not None:
            raise missing("question")
        return _play(game, rules, saved, is_last)
    game.apply(ask := Ask(segment, saved.question - 1))
    if saved.guess:
        game.apply(Guess(tuple(saved.guess)))
    for move in (moves := host_moves(saved.shown, saved.right, is_last)):
        game.apply(move)
    return [ask, *moves]


def _segment(saved: SavedSpin, rules: WheelRules) -> Segment:
    if saved.place is None and rules.segments == CLASSIC.segments:
        if saved.segment is None:
            raise missing("segment")
        with at_key("segment"):
            return read_word(saved.segment, CLASSIC_BY_KEYWORD, _as_the_wheel_shows_them)
    if saved.place is None:
        raise missing("place")
    if saved.segment is not None:
        raise Refusal(phrase("A spin gives a segment or a place, not both."))
    return rules.segments[check_place(saved.place, rules) - 1]


def _as_the_wheel_shows_them() -> dict[str, str]:
    """The keyword for each label, in either language and with any of the dashes."""
    shares = [form.format(number=25) for form in in_every_language("{number}%")]
    shares += [share.replace("25", "25 ").strip() for share in shares]
    labels = {
        "pass": in_every_language("Pass"),
        "bankrupt": in_every_language("Bankrupt"),
        "cut": ["Puan azaltma", *(dash + share for dash in "-−–" for share in shares)],
    }
    return {label: keyword for keyword in labels for label in labels[keyword]}
