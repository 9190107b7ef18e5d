"""Playing the games of a pair. The referee holds the cards, and a player sees only its view."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import cycle
from threading import Event
from typing import NamedTuple, Self

from felek.classroom import limits
from felek.classroom.pairing import Fault, Pairing, PlayedGame, add_fault
from felek.classroom.problem import Cancelled, PlayerFault, Problem
from felek.classroom.process import PlayerProcess
from felek.classroom.submissions import Submission
from felek.classroom.turns import KnownTurns, Turn, TurnFinder
from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.numerals import number
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.system.processes import usable_cores

Pair = tuple[Submission, Submission]


class Terms(NamedTuple):
    """`games` is for each pair."""

    rules: Rules = Rules.TACTICAL
    games: int = limits.USUAL_GAMES
    seed: int = 1

    def deals(self) -> list[DuelSetup]:
        """Every pair gets the same ones."""
        if not 0 < self.games <= limits.GAMES or self.games % len(SEATS):
            reason = phrase(
                "A pair plays each deal from both seats, so its games are an even number "
                "from 2 to {limit}."
            )
            raise Refusal(reason.format(limit=number(limits.GAMES)))
        first = Chance(self.seed, "tournament").choice(GAME_NUMBERS[: -limits.GAMES])
        numbers = range(first, first + self.games // len(SEATS))
        return [DuelSetup.shuffled(each, rules=self.rules) for each in numbers]


class Referee:
    """Use it in a `with`, which ends every process. Setting `cancelled` raises `Cancelled`."""

    def __init__(self, terms: Terms, cancelled: Event | None = None) -> None:
        self._terms, self._deals = terms, terms.deals()
        self._known: KnownTurns = {}
        self._cancelled = cancelled or Event()
        self._processes: dict[Submission, PlayerProcess] = {}
        self._strikes: Counter[Submission] = Counter()
        self._cores = usable_cores()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss(*self._processes)

    def admit(self, *players: Submission) -> dict[Submission, Problem]:
        """Load their files. Gives those that cannot play, with the reason."""
        refused = {}
        for player in players:
            try:
                if player.file:
                    self._processes[player] = PlayerProcess(player.file, self._cancelled)
            except PlayerFault as fault:
                refused[player] = fault.problem
        self._wake(players)
        for player in filter(self._processes.__contains__, players):
            try:
                self._processes[player].load()
            except PlayerFault as fault:
                refused[player] = fault.problem
                self.dismiss(player)
        return refused

    def _wake(self, players: Iterable[Submission]) -> None:
        """Start their processes side by side, and before anybody's time is running."""
        processes = [self._processes[each] for each in players if each in self._processes]
        for process in processes:
            process.launch()
        for process in processes:
            # It is started again when it is needed, and a second failure counts.
            with suppress(PlayerFault):
                process.await_start()

    def dismiss(self, *players: Submission) -> None:
        """End their processes until they next play."""
        for process in filter(None, map(self._processes.get, players)):
            process.end()

    def is_out(self, player: Submission) -> bool:
        return self._strikes[player] >= limits.STRIKES

    def play(
        self, pairs: Iterable[Pair], settled: Callable[[int], object] = lambda games: None
    ) -> list[Pairing]:
        """Several pairs play at once, but each player meets its opponents in the order given.

        So the number of cores changes no result. `settled` is told of each further few games.
        """
        pairings = [Pairing(pair, self._deals) for pair in pairs]
        self._wake({p for each in pairings for p in each.players if not self.is_out(p)})
        unfinished = {pairing: self._play_pair(pairing, settled) for pairing in pairings}
        while unfinished:
            for pairing, turns in cycle(
                [(p, unfinished[p]) for p in self._side_by_side(unfinished)]
            ):
                if (carry_on := next(turns, None)) is None:
                    del unfinished[pairing]
                if not carry_on:
                    break
        return pairings

    def _side_by_side(self, pairings: Iterable[Pairing]) -> list[Pairing]:
        """A pair with a slow player has a core to itself, so that it takes time from no other."""
        quick, slow = list[Pairing](), list[Pairing]()
        for pairing in _unblocked(pairings):
            processes = filter(None, map(self._processes.get, pairing.players))
            (quick if all(each.is_quick for each in processes) else slow).append(pairing)
        return quick + slow[: self._cores]

    def _play_pair(self, pairing: Pairing, settled: Callable[[int], object]) -> Iterator[bool]:
        """All their games, or those until one of them is out.

        It pauses with True while a player thinks, and with False if a player's pace has changed.
        """
        games: list[PlayedGame] = []
        while len(games) < self._terms.games and not any(map(self.is_out, pairing.players)):
            if self._cancelled.is_set():
                raise Cancelled
            games.append((yield from self._play_game(pairing, len(games))))
            settled(1)
        settled(self._terms.games - len(games))
        pairing.keep(games)
        # So a pair's result is the same whoever else takes part.
        for process in filter(None, map(self._processes.get, pairing.players)):
            process.forget()

    def _play_game(self, pairing: Pairing, index: int) -> Generator[bool, None, PlayedGame]:
        turns = TurnFinder(pairing.setup(index), self._known)
        processes = list(map(self._processes.get, pairing.seated(index)))
        while isinstance(turn := turns.turn(), Turn):
            side = pairing.side_in(turn.seat, index)
            try:
                process = processes[turn.seat]
                place = (yield from _asking(process, turn)) if process else turns.built_in_choice()
            except PlayerFault as fault:
                player = pairing.players[side]
                add_fault(pairing.faults, Fault(player, fault.problem, pairing, index))
                self._strikes[player] += fault.problem.cause.ends_process
                return PlayedGame(turns.places, 1 if side else -1, faulty=True)
            if turn.best:
                pairing.marks[side].choices += 1
                pairing.marks[side].best += place in turn.best
            turns.places += str(place)
        results = {None: 0, pairing.side_in(0, index): 1}
        return PlayedGame(turns.places, results.get(turn.winner, -1), faulty=False)


def _asking(process: PlayerProcess, turn: Turn) -> Generator[bool, None, int]:
    was_quick = process.is_quick
    process.ask(turn.question)
    yield True
    place = process.answer()
    if process.is_quick != was_quick:
        yield False
    return place


def _unblocked(pairings: Iterable[Pairing]) -> Iterator[Pairing]:
    """Those whose players have no earlier pairing still to finish."""
    busy: set[Submission] = set()
    for pairing in pairings:
        if busy.isdisjoint(pairing.players):
            yield pairing
        busy.update(pairing.players)
