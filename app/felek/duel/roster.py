"""Who can sit down at a duel: the built-in players, and any other subclass of `Player`."""

from inspect import isabstract

from felek.core.refusal import Refusal
from felek.core.seat import NAME_LIMIT, Kind, Seat
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.game import DuelGame, Play
from felek.duel.players import ComputerPlayer, HumanPlayer, Player, ThriftyPlayer
from felek.duel.proxy import PlayerProxy

BUILT_IN: dict[Kind, type[Player]] = {
    Kind.HUMAN: HumanPlayer,
    Kind.RANDOM: ComputerPlayer,
    Kind.THRIFTY: ThriftyPlayer,
    Kind.PERFECT: PerfectPlayer,
}
# From the weakest to the strongest, which is the order of the ladder.
COMPUTERS = tuple(kind for kind in BUILT_IN if kind is not Kind.HUMAN)

_KINDS = {cls: kind for kind, cls in BUILT_IN.items()}


def seat_for(player: Kind | type[Player]) -> Seat:
    """A class that is not built in gets a custom seat, which bears its name."""
    cls = BUILT_IN.get(player) if isinstance(player, str) else player
    if not (isinstance(cls, type) and issubclass(cls, Player)) or isabstract(cls):
        raise Refusal(f"a player is a Kind or a Player subclass with choose_card(), not {player!r}")
    return Seat(_KINDS[cls]) if cls in _KINDS else Seat(Kind.CUSTOM, cls.__name__[:NAME_LIMIT])


def player_for(seat: Seat, id: int, name: str) -> Player:
    """A record holds no code, so the player of a custom seat never chooses by itself."""
    if seat.kind in BUILT_IN:
        return BUILT_IN[seat.kind](id, name)
    return PlayerProxy(id, name)


def move_of_person(game: DuelGame, place: int) -> Play:
    """Have the person whose turn it is select the card in `place`, and ask them for their move."""
    player = game.players[game.to_move[0]]
    assert isinstance(player, HumanPlayer)
    player.select(place)
    move = game.next_move()
    assert move
    return move
