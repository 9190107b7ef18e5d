"""The exact cost of a player's choices: every position that it can meet is put to it once."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from zlib import crc32

from felek.classroom.marks.lines import ROUNDS, Deal, Line
from felek.classroom.marks.scene import Scene, Slip
from felek.classroom.problem import PlayerFault, Problem
from felek.classroom.process.wire import question
from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import CERTAIN, best_cards, card_value, value

FULL_MARK = 100
# The mean cost of a random player's game: the perfect player's P(win) − P(loss) against it.
# `duel_odds` takes a second to work this out, so a test does that instead.
RANDOM_COST = Fraction(10_760_941, 32_659_200)

# For each round, what the player's choices there cost on average, in parts of `CERTAIN`.
_Costs = tuple[int, ...]
_Questions = tuple[bytes, ...]

_NOTHING = (0,) * ROUNDS
# Any fixed luck is a little kind or unkind to a player that goes by chance. This is the first that
# leaves such players about a mark from their mean, or less. Changing it changes marks.
_LOT = 4


class Walk:
    """It follows each draw and each of the perfect opponent's best cards, with their true weights.

    `ask` is given the questions for the player's turns of one game, and gives the place of the card
    for the last of them. It may raise `PlayerFault`.
    """

    def __init__(self, ask: Callable[[Sequence[bytes]], int]) -> None:
        self.deals_done = 0
        self._ask = ask
        self._total: _Costs = _NOTHING
        self._known: dict[Position, _Costs] = {}
        self._slips: dict[object, Slip] = {}
        self._worst: dict[int, tuple[int, Line]] = {}

    def add(self, deal: Deal) -> None:
        costs = self._costs(Line.of(deal), ())
        self._total = tuple(map(sum, zip(self._total, costs, strict=True)))
        self.deals_done += 1

    def marks_lost(self) -> list[Fraction]:
        """In each round. A random player loses the full mark."""
        scale = FULL_MARK / (RANDOM_COST * CERTAIN * self.deals_done)
        return [scale * cost for cost in self._total]

    def faults(self) -> list[Slip]:
        return sorted(self._slips.values(), key=lambda slip: -slip.times)

    def blunders(self) -> list[Scene]:
        """The costliest choice of each round that had a costly one."""
        return [line.scene() for _, (_, line) in sorted(self._worst.items())]

    def _costs(self, line: Line, asked: _Questions) -> _Costs:
        """From here on. The first line that reaches a position stands for all that do."""
        position = line.position()
        if (costs := self._known.get(position)) is None:
            self._known[position] = costs = self._work_out(line, position, asked)
        return costs

    def _work_out(self, line: Line, position: Position, asked: _Questions) -> _Costs:
        if not position.hand or value(position) == -CERTAIN:
            return _NOTHING
        if line.drawing:
            return _mean([self._costs(each, asked) for each in line.draws()])
        if line.to_move == line.deal.seat:
            return self._players_turn(line, position, asked)
        best = best_cards(position)
        cards = [card for card in line.hands[line.to_move] if card.damage in best]
        return _mean([self._costs(line.after(card), asked) for card in cards])

    def _players_turn(self, line: Line, position: Position, asked: _Questions) -> _Costs:
        deal, now = line.deal, len(line.results)
        asked = *asked, question(_lot_of(position), deal.seat, line.view())
        try:
            card = line.hands[deal.seat][self._ask(asked)]
        except PlayerFault as fault:
            self._note_fault(fault.problem, line)
            cost, later = value(position) + CERTAIN, _NOTHING
        else:
            cost, sequel = value(position) - card_value(position, card.damage), line.after(card)
            if cost > self._worst.get(now, (0,))[0]:
                self._worst[now] = cost, sequel
            later = self._costs(sequel, asked)
        return (*later[:now], cost, *later[now + 1 :]) if cost else later

    def _note_fault(self, problem: Problem, line: Line) -> None:
        slip = self._slips.get(problem.kind) or Slip(problem, line.scene(), 0)
        self._slips[problem.kind] = slip._replace(times=slip.times + 1)


def _lot_of(position: Position) -> int:
    """The player's luck there. Luck for a whole deal would tilt all of its lines the same way."""
    return crc32(str(tuple(position)).encode(), _LOT)


def _mean(costs: list[_Costs]) -> _Costs:
    """It leaves no remainder, since every chance in a duel is a whole number of parts."""
    if len(costs) == 1:
        return costs[0]
    return tuple([sum(of_round) // len(costs) for of_round in zip(*costs, strict=True)])
