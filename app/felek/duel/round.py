"""The rules of a round. The game and the solver both play by these, and by nothing else."""

from functools import cache

SEATS = (0, 1)
HAND_SIZE = 3
POINTS_PER_ROUND = 5


def higher(first: int, second: int) -> int | None:
    """Give the seat with the higher damage or score, or None if the two are equal."""
    if first == second:
        return None
    return 0 if first > second else 1


@cache
def points(first_damage: int, second_damage: int) -> tuple[int, ...]:
    """Give the points that each seat scores when cards with these damages meet."""
    winner = higher(first_damage, second_damage)
    return tuple([POINTS_PER_ROUND if seat == winner else 0 for seat in SEATS])


def players_draw(pile_size: int) -> bool:
    """After a round the players draw, first seat first, only if the pile has a card for each."""
    return pile_size >= len(SEATS)


def other(seat: int) -> int:
    """Give the seat of the opponent."""
    return 1 - seat


def next_leader(leader: int) -> int:
    """In a tactical duel the players take turns to lead."""
    return other(leader)


@cache
def rounds_left(hand_size: int, pile_size: int) -> int:
    """Count the rounds to come. A duel goes on while the players hold a card."""
    if hand_size and players_draw(pile_size):
        return 1 + rounds_left(hand_size, pile_size - len(SEATS))
    return hand_size
