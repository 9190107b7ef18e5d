"""A duel in a saved file. The two cards of a round are two moves, but one entry."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from felek.core.fields import at, at_key, read_as, read_word, wrong
from felek.core.file_form import FileForm, SavedGame, write_seats
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.game import DuelGame, Play
from felek.duel.match import Match
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.duel.setup import AGAINST_COMPUTER, DuelOptions, DuelSetup, from_the_deal
from felek.duel.species import species_by_name


@dataclass(kw_only=True)
class SavedDuel(SavedGame):
    rules: Any = Rules.CLASSIC
    first: Any = 0
    deck: list[Any]
    rounds: Sequence[Any] = ()
    led: Any = None
    match: Any = None
    puzzle: int | None = None


@dataclass
class SavedMatch:
    best_of: int
    winners: Sequence[Any] = ()


class DuelFileForm(FileForm):
    # The deck's first line is both hands, and its second the pile.
    items_per_line: ClassVar = {"players": 2, "deck": 6}

    def write(self, record: Record[DuelGame]) -> dict[str, Any]:
        setup = record.setup
        assert isinstance(setup, DuelSetup)
        tactical = setup.rules is Rules.TACTICAL
        plays = [move for move in from_the_deal(record).moves if isinstance(move, Play)]
        rounds = zip(plays[::2], plays[1::2], strict=False)
        keys: dict[str, Any] = {
            "rules": str(setup.rules),
            **({"first": setup.first} if tactical else {}),
            "players": write_seats(setup.seats),
            "deck": list(setup.deck),
            # The first seat's card comes first, whoever laid theirs first.
            "rounds": [[a.card, b.card] if a.seat == 0 else [b.card, a.card] for a, b in rounds],
        }
        # A computer's face-down card is left out: the game's number gives it again.
        if len(plays) % 2 and (tactical or plays[-1].seat in setup.people):
            keys["led"] = plays[-1].card
        if setup.match:
            keys["match"] = {"best_of": setup.match.length, "winners": list(setup.match.winners)}
        if setup.given is not None:
            keys["puzzle"] = len(setup.given)
        return keys

    def read(self, data: object) -> Record[DuelGame]:
        saved = read_as(SavedDuel, data)
        setup = _setup(saved)
        game = setup.start()
        moves: list[Play] = []
        for number, entry in enumerate(saved.rounds, start=1):
            with at(phrase("round {number}").format(number=number)):
                if not isinstance(entry, list) or len(entry) != len(SEATS):
                    raise Refusal(phrase("A round takes one card from each player."))
                cards = list(map(_card, entry))
                moves += [_lay(game, cards) for _ in SEATS]
        if saved.led is not None:
            with at_key("led"):
                moves.append(_lay(game, [_card(saved.led)] * len(SEATS)))
        if (given := saved.puzzle) is None:
            return Record(setup, tuple(moves))
        if not 0 <= given <= len(moves) or setup.options != DuelOptions.tactical(Kind.PERFECT):
            reason = phrase(
                "A puzzle is one tactical duel against the perfect player, with some cards given."
            )
            raise wrong("puzzle", reason)
        return Record(replace(setup, given=tuple(moves[:given])), tuple(moves[given:]))


def _setup(saved: SavedDuel) -> DuelSetup:
    with at_key("rules"):
        rules = read_word(saved.rules, {rules: rules for rules in Rules})
    with at_key("first"):
        first = read_word(saved.first, {str(seat): seat for seat in SEATS})
    with at_key("deck"):
        deck = tuple(map(_card, saved.deck))
    leader = first if rules is Rules.TACTICAL else 0
    with at_key("match"):
        match = None if saved.match is None else _match(read_as(SavedMatch, saved.match))
    seats = saved.seats(AGAINST_COMPUTER)
    return DuelSetup(saved.game_number(), seats, deck, rules, leader, match)


def _match(saved: SavedMatch) -> Match:
    match = Match(saved.best_of)
    match.check()
    for winner in saved.winners:
        match = match.after(read_word(winner, {"0": 0, "1": 1, "null": None}))
        match.check()
    return match


def _card(value: object) -> str:
    return read_word(value, {name: name for name in species_by_name()})


def _lay(game: DuelGame, cards: list[str]) -> Play:
    """Play the card of the seat whose turn it is. In a finished game, `apply` refuses it."""
    seat = next(iter(game.to_move), 0)
    game.apply(move := Play(seat, cards[seat]))
    return move
