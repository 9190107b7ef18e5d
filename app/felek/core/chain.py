"""An experiment as a Markov chain: every state, and the chance of each step between two.

A game derives the chain by asking its own rules. The exact figures and the sampler read only
the chain, so neither knows a rule.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from hashlib import blake2b
from math import lcm
from typing import Any, Generic, TypeVar

import numpy
from numpy.typing import NDArray

State = TypeVar("State", bound=Hashable)
Ending = TypeVar("Ending", bound=Hashable)
Indices = NDArray[numpy.int64]

# Games are always walked in whole blocks, so that a shorter run is the start of a longer one.
BLOCK = 2**15
_HALF_WORD = 32
_WHOLE = 2**_HALF_WORD


class Chain(Generic[Ending]):
    """Chances are whole-number weights. A game ends in a state with no sequels, or after `steps`.

    `ending` names the result of a game that ends in a state. Row 0 is the choice of a start.
    """

    def __init__(
        self,
        starts: Mapping[State, int],
        sequels: Callable[[State], Mapping[State, int]],
        ending: Callable[[State], Ending],
        steps: int,
    ) -> None:
        rows, states = _explore(starts, sequels)
        self._steps = steps + 1
        self._weights = [weights for _, weights in rows]
        self._sizes = numpy.array([len(weights) for weights in self._weights])
        self._offsets = numpy.cumsum(self._sizes) - self._sizes
        self._targets = _joined((row for row, _ in rows), numpy.int64)
        labels: dict[Ending, int] = {}
        named = [labels.setdefault(ending(state), len(labels)) for state in states]
        self.endings, self._labels = list(labels), numpy.array([0, *named])

    @cached_property
    def distribution(self) -> dict[Ending, float]:
        """The exact chance of each ending that is possible."""
        totals = numpy.bincount(self._labels, self._flow[0])
        return self._named(totals / totals.sum())

    @cached_property
    def visits(self) -> dict[Ending, float]:
        """How often, on average, a game goes on from where it would have had each ending."""
        return self._named(numpy.bincount(self._labels[1:], self._flow[1][1:]))

    @cached_property
    def _flow(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """For each state, the chance of ending in it, and the mean number of steps from it."""
        chances = _joined(map(_shares, self._weights), float)
        final, mass = self._sizes == 0, numpy.zeros(len(self._sizes))
        mass[0], passing = 1, mass.copy()
        for _ in range(self._steps):
            flow = numpy.repeat(mass, self._sizes) * chances
            if not flow.any():
                break
            passing += mass
            mass = mass * final + numpy.bincount(self._targets, flow, len(mass))
        return mass, passing * ~final

    @cached_property
    def fractions(self) -> dict[Ending, Fraction]:
        """`distribution` with no rounding. It suits only a chain whose games are short."""
        targets = numpy.split(self._targets, self._offsets[1:])
        # The chance of being in each row, in parts of `whole`.
        parts, whole = Counter({0: 1}), 1
        for _ in range(self._steps):
            scale = lcm(*{sum(self._weights[row]) or 1 for row in parts})
            before, parts, whole = parts, Counter(), whole * scale
            for row, part in before.items():
                weights = self._weights[row] or (1,)
                for target, weight in zip(targets[row].tolist() or [row], weights, strict=True):
                    parts[target] += part * weight * scale // sum(weights)
        totals = Counter[Ending]()
        for row, part in parts.items():
            totals[self.endings[self._labels[row]]] += part
        return {ending: Fraction(total, whole) for ending, total in totals.items()}

    def walk(self, bits: numpy.random.BitGenerator) -> Indices:
        """Play a block of games, each step by step, and give the place of each one's ending."""
        cutoffs, aliases = self._aliases
        ends = numpy.zeros(BLOCK, numpy.int64)
        games, states = numpy.arange(BLOCK), ends.copy()
        sizes = self._sizes.take(states)
        for _ in range(self._steps):
            # Only raw bits are the same in every version of NumPy.
            luck = bits.random_raw(len(games))
            high, low = (luck >> _HALF_WORD).view(numpy.int64), luck & (_WHOLE - 1)
            cells = self._offsets.take(states) + (high * sizes >> _HALF_WORD)
            cells += aliases.take(cells) * (low >= cutoffs.take(cells))
            states = self._targets.take(cells)
            sizes = self._sizes.take(states)
            if not sizes.all():
                ends[games], going = states, numpy.flatnonzero(sizes)
                games, states, sizes = games.take(going), states.take(going), sizes.take(going)
            if not len(games):
                break
        ends[games] = states
        return self._labels[ends]

    def count(self, places: Indices) -> Counter[Ending]:
        return Counter(self._named(numpy.bincount(places)))

    def _named(self, figures: NDArray[Any]) -> dict[Ending, Any]:
        return {self.endings[n]: figure for n, figure in enumerate(figures.tolist()) if figure}

    @cached_property
    def _aliases(self) -> tuple[NDArray[numpy.uint64], Indices]:
        cutoffs, aliases = zip(*map(_alias_row, self._weights), strict=True)
        return (
            _joined(cutoffs, numpy.uint64),
            _joined(aliases, numpy.int64),
        )


class Sampler(Generic[Ending]):
    """An endless run of games, which the seed alone decides."""

    def __init__(self, chain: Chain[Ending], seed: int) -> None:
        self._chain = chain
        self._bits = numpy.random.PCG64(int.from_bytes(blake2b(b"%d" % seed).digest()))
        self._ahead: Indices = numpy.zeros(0, numpy.int64)

    def take(self, games: int) -> Counter[Ending]:
        """How the next so many games end."""
        while len(self._ahead) < games:
            self._ahead = numpy.concatenate([self._ahead, self._chain.walk(self._bits)])
        taken, self._ahead = self._ahead[:games], self._ahead[games:]
        return self._chain.count(taken)


def _joined(rows: Iterable[Iterable[float]], kind: type) -> NDArray[Any]:
    return numpy.fromiter(itertools.chain.from_iterable(rows), kind)


def _explore(
    starts: Mapping[State, int], sequels: Callable[[State], Mapping[State, int]]
) -> tuple[list[tuple[list[int], tuple[int, ...]]], list[State]]:
    """The targets and weights of each row, and the state of each row but the first."""
    states: list[State] = []

    class Numbering(dict[State, int]):
        def __missing__(self, state: State) -> int:
            states.append(state)
            return self.setdefault(state, len(states))

    def following() -> Iterator[Mapping[State, int]]:
        yield starts
        for state in states:
            # A state that only leads back to itself is as good as an ending.
            yield {} if len(after := sequels(state)) == 1 and state in after else after

    number = Numbering().__getitem__
    return [(list(map(number, row)), tuple(row.values())) for row in following()], states


@lru_cache(maxsize=1024)
def _shares(weights: tuple[int, ...]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(maxsize=1024)
def _alias_row(weights: tuple[int, ...]) -> tuple[list[int], list[int]]:
    """Walker's method: pick a cell evenly, and keep it below its cutoff or else take its alias.

    An alias is given as the distance to it.
    """
    full, fills = sum(weights), [weight * len(weights) for weight in weights]
    aliases = list(range(len(weights)))
    short = [cell for cell in aliases if fills[cell] < full]
    tall = [cell for cell in aliases if fills[cell] > full]
    while short:
        cell = short.pop()
        aliases[cell] = donor = tall[-1]
        fills[donor] -= full - fills[cell]
        if fills[donor] <= full:
            tall.pop()
        if fills[donor] < full:
            short.append(donor)
    return [fill * _WHOLE // full for fill in fills], [to - cell for cell, to in enumerate(aliases)]
