"""Who can sit down at a duel: the built-in players, and any other subclass of `Player`."""

from inspect import isabstract

from felek.core.refusal import Refusal
from felek.core.seat import NAME_LIMIT, Kind, Seat
from felek.duel.analysis.perfect_player import PerfectPlayer
from felek.duel.guest import GuestPlayer
from felek.duel.players import ComputerPlayer, HumanPlayer, Player, ThriftyPlayer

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
    cls = BUILT_IN.get(player) if isinstance(player, str) else player
    if not (isinstance(cls, type) and issubclass(cls, Player)) or isabstract(cls):
        raise Refusal(f"a player is a Kind or a Player subclass with choose_card(), not {player!r}")
    return Seat(_KINDS[cls]) if cls in _KINDS else Seat(Kind.CUSTOM, _name_of(cls), cls)


def player_for(seat: Seat, id: int, name: str) -> Player:
    if seat.kind in BUILT_IN:
        return BUILT_IN[seat.kind](id, name)
    return GuestPlayer(id, name, invite=seat.own_class)


def seated(player: Player) -> Player:
    """The player itself if it is built in, and otherwise a `GuestPlayer` that stands for it."""
    if type(player) in _KINDS or type(player) is GuestPlayer:
        return player
    return GuestPlayer(name=_name_of(type(player)), invite=lambda: player)


def _name_of(cls: type) -> str:
    return cls.__name__[:NAME_LIMIT]
