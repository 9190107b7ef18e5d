"""Playing the games of a pair. The referee holds the cards, and a player sees only its view."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from math import inf
from typing import NamedTuple, Self

from felek.classroom.problem import Cancelled, PlayerFault, Problem
from felek.classroom.process.loading import PlayerClass
from felek.classroom.process.player_process import PlayerProcess
from felek.classroom.progress import Progress
from felek.classroom.refereeing.pairing import Fault, Pairing, PlayedGame, add_fault
from felek.classroom.refereeing.turns import KnownTurns, Turn, TurnFinder
from felek.classroom.submissions.submission import Submission
from felek.duel.round import SEATS
from felek.duel.setup import DuelSetup
from felek.system.processes import usable_cores

Pair = tuple[Submission, Submission]
# Hears of each game of a pairing, and of what its first player's worst choice there cost.
GameListener = Callable[[Pairing, int, float], object]

# A player is named as slow once it has taken so long in all, and so long for a mean move.
_SLOW_SECONDS, _SLOW_MOVE_SECONDS = 2, 0.002


class Patience(NamedTuple):
    """A player plays no more after so many time-outs or deaths, or so many seconds in all."""

    strikes: float = inf
    seconds: float = inf


class Referee:
    """Use it in a `with`, which ends every process. A cancelled `progress` raises `Cancelled`."""

    def __init__(self, deals: Sequence[DuelSetup], patience: Patience, progress: Progress) -> None:
        self._deals, self._games = deals, len(deals) * len(SEATS)
        self._patience, self._progress, self._cancelled = patience, progress, progress.cancelled
        self._known: KnownTurns = {}
        self._processes: dict[Submission, PlayerProcess] = {}
        self._strikes: Counter[Submission] = Counter()
        self._cores = usable_cores()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss(*self._processes)

    def admit(self, *players: Submission, class_name: str = "") -> dict[Submission, Problem]:
        """Load their files. Gives those that cannot play, with the reason."""
        self.dismiss(*players)
        refused = {}
        for player in players:
            try:
                if player.file:
                    process = PlayerProcess(player.file, self._cancelled, player.folder, class_name)
                    self._processes[player] = process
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
        return self._strikes[player] >= self._patience.strikes

    def is_out_of_time(self, player: Submission) -> bool:
        process = self._processes.get(player)
        return process is not None and process.seconds >= self._patience.seconds

    def classes_of(self, player: Submission) -> list[PlayerClass]:
        return self._processes[player].classes if player in self._processes else []

    def used_solver(self, player: Submission) -> bool:
        return player in self._processes and self._processes[player].used_solver

    def play(self, pairs: Iterable[Pair], on_game: GameListener | None = None) -> list[Pairing]:
        """Several pairs play at once, but each file meets its opponents in the order given.

        So the number of cores changes no result.
        """
        pairings = [Pairing(pair, self._deals) for pair in pairs]
        self._wake({p for each in pairings for p in each.players if not self.is_out(p)})
        unfinished = {each: self._play_pair(each, on_game) for each in pairings}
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

    def _play_pair(self, pairing: Pairing, on_game: GameListener | None) -> Iterator[bool]:
        """All their games, or those until one of them may play no more.

        It pauses with True while a player thinks, and with False if a player's pace has changed.
        """
        games: list[PlayedGame] = []
        while len(games) < self._games and all(map(self._may_play, pairing.players)):
            if self._cancelled.is_set():
                raise Cancelled
            costs: list[float] = []
            games.append((yield from self._play_game(pairing, len(games), costs)))
            if on_game:
                on_game(pairing, len(games) - 1, max(costs, default=0))
            self._name_the_slow(pairing)
            self._progress.advance(1)
        self._progress.advance(self._games - len(games))
        pairing.keep(games)
        # So a pair's result is the same whoever else takes part.
        for process in filter(None, map(self._processes.get, pairing.players)):
            process.forget()

    def _may_play(self, player: Submission) -> bool:
        return not self.is_out(player) and not self.is_out_of_time(player)

    def _name_the_slow(self, pairing: Pairing) -> None:
        for player in pairing.players:
            if (process := self._processes.get(player)) and player.name not in self._progress.slow:
                usual = max(_SLOW_SECONDS, process.answers * _SLOW_MOVE_SECONDS)
                if process.seconds > usual:
                    self._progress.slow += (player.name,)

    def _play_game(
        self, pairing: Pairing, index: int, costs: list[float]
    ) -> Generator[bool, None, PlayedGame]:
        seated = pairing.seated(index)
        kinds = tuple([player.kind for player in seated])
        turns = TurnFinder(self._deals[index // len(SEATS)], kinds, self._known)
        processes = list(map(self._processes.get, seated))
        while isinstance(turn := turns.turn(), Turn):
            side, process = pairing.side_in(turn.seat, index), processes[turn.seat]
            try:
                place = (yield from _asking(process, turn)) if process else turn.choice
            except PlayerFault as fault:
                player = pairing.players[side]
                add_fault(pairing.faults, Fault(player, fault.problem, pairing, index))
                self._strikes[player] += fault.problem.cause.ends_process
                return PlayedGame(turns.places, 1 if side else -1, faulty=True)
            if any(turn.costs):
                pairing.choices[side].count += 1
                pairing.choices[side].best += not turn.costs[place]
            if not side:
                costs.append(turn.costs[place])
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
    """Those whose files have no earlier pairing still to finish."""
    busy: set[Submission] = set()
    for pairing in pairings:
        if busy.isdisjoint(pairing.players):
            yield pairing
        busy.update(player for player in pairing.players if player.file)
