"""A wheel game in a saved file. A spin and its guess are two moves, but one entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from felek.core.fields import at, missing, read_as, read_word
from felek.core.file_form import FileForm, SavedGame, write_seats
from felek.core.game import Move
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import in_every_language, phrase
from felek.wheel.game import WheelGame, WheelSetup
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.rules import CLASSIC, check_player_count

_SEGMENTS = {segment.keyword: segment for segment in CLASSIC.segments}


@dataclass(kw_only=True)
class SavedWheel(SavedGame):
    spins: Sequence[Any] = ()
    stopped: bool = False


@dataclass
class SavedSpin:
    segment: Any = None
    drawn: Sequence[int] = ()
    guess: Sequence[int] = ()
    stop: bool = False


class WheelFileForm(FileForm):
    def write(self, record: Record[WheelGame]) -> dict[str, Any]:
        if record.setup.start().view().rules != CLASSIC:
            raise Refusal("only a game on the classic wheel can be saved")
        several = len(record.setup.seats) > 1
        spins: list[dict[str, Any]] = []
        for move in record.moves:
            match move:
                case Spin(segment, drawn):
                    spins.append({"segment": segment.keyword, "drawn": list(drawn)})
                case Guess(numbers):
                    spins[-1]["guess"] = list(numbers)
                case Stop() if several:
                    spins.append({"stop": True})
        keys: dict[str, Any] = {"players": write_seats(record.setup.seats), "spins": spins}
        return keys | ({"format": 2} if several else {"stopped": Stop() in record.moves})

    def read(self, data: object) -> Record[WheelGame]:
        saved = read_as(SavedWheel, data)
        with at("players"):
            count = check_player_count(1 if saved.players is None else len(saved.players))
        setup = WheelSetup(saved.game_number(), saved.seats(WheelSetup.seats * count))
        game = setup.start()
        moves: list[Move] = []
        for number, entry in enumerate(saved.spins, start=1):
            with at(phrase("spin {number}").format(number=number)):
                moves += _play(game, read_as(SavedSpin, entry), number == len(saved.spins))
        if saved.stopped:
            with at("stopped"):
                game.apply(Stop())
            moves.append(Stop())
        return Record(setup, tuple(moves))


def _play(game: WheelGame, saved: SavedSpin, is_last: bool) -> list[Move]:
    """Make the moves of one entry, and give them."""
    if saved.stop:
        if saved != SavedSpin(stop=True):
            raise Refusal(phrase("A turn is a spin or a stop, not both."))
        game.apply(Stop())
        return [Stop()]
    if saved.segment is None:
        raise missing("segment")
    with at("segment"):
        segment = read_word(saved.segment, _SEGMENTS, _as_the_wheel_shows_them)
    if segment.hits and not saved.drawn:
        raise missing("drawn")
    # Away from a prize no score depends on the numbers, so the game may draw them itself.
    game.apply(spin := Spin(segment, tuple(saved.drawn) or game.next_spin().drawn))
    if not saved.guess:
        if segment.hits and not is_last:
            raise missing("guess")
        return [spin]
    with at("guess"):
        game.apply(guess := Guess(tuple(saved.guess)))
    return [spin, guess]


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
