"""What the lab can measure. An experiment plays real numbered games and names their endings."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from inspect import isabstract
from typing import ClassVar

from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.deck import PokemonDeck
from felek.duel.game import SEATS, DuelGame
from felek.duel.odds import duel_odds
from felek.duel.players import Player
from felek.duel.setup import PLAYER_CLASSES, Rules, check_kinds, deal_duel
from felek.wheel.game import STARTING_SCORE, WheelGame
from felek.wheel.moves import Guess
from felek.wheel.odds import ANY_GUESS, check_target, reach_chance

_KINDS = {cls: kind for kind, cls in PLAYER_CLASSES.items()}
_DUEL_OUTCOMES = {0: "win", None: "draw", 1: "loss"}


class Experiment(ABC):
    outcomes: ClassVar[tuple[str, ...]]

    @abstractmethod
    def play(self, numbers: Iterable[int]) -> Iterator[str]:
        """Play each of these games to its end, and give one of `outcomes` for it."""

    @abstractmethod
    def exact(self) -> dict[str, float] | None:
        """The true chance of each outcome, where it is known."""


class DuelExperiment(Experiment):
    """Duels between two players, each a `Kind` or a `Player` subclass, as the first sees them."""

    outcomes = tuple(_DUEL_OUTCOMES.values())

    def __init__(
        self,
        rules: Rules = Rules.CLASSIC,
        players: Sequence[Kind | type[Player]] = (Kind.RANDOM, Kind.RANDOM),
    ) -> None:
        self.rules = Rules(rules)
        self.players = tuple(players)
        self._classes = [_class_of(player) for player in players]
        self._kinds = [_KINDS[cls] for cls in self._classes if cls in _KINDS]
        if len(players) != len(SEATS):
            raise Refusal(phrase("A duel takes two players."))
        if Kind.HUMAN in self._kinds:
            raise Refusal(phrase("Only computer players can be simulated."))
        check_kinds(self.rules, self._kinds)

    def play(self, numbers: Iterable[int]) -> Iterator[str]:
        # As at a real table, the same cards serve every game: making ten anew is slow.
        cards = PokemonDeck().cards
        for number in numbers:
            players = [cls() for cls in self._classes]
            yield self._finish(deal_duel(number, players, self.rules, PokemonDeck(cards)))
            for card in cards:
                card.used = False

    def _finish(self, game: DuelGame) -> str:
        while not game.over:
            move = game.next_round()
            if move is None:
                raise Refusal("choose_card() must give a card of the hand, not None")
            game.apply(move)
        return _DUEL_OUTCOMES[game.winner]

    def exact(self) -> dict[str, float] | None:
        if len(self._kinds) < len(SEATS):
            return None
        return dict(zip(self.outcomes, map(float, duel_odds(self.rules, self._kinds)), strict=True))


def _class_of(player: Kind | type[Player]) -> type[Player]:
    cls = PLAYER_CLASSES.get(player) if isinstance(player, str) else player
    if not (isinstance(cls, type) and issubclass(cls, Player)) or isabstract(cls):
        raise Refusal(f"a player is a Kind or a Player subclass with choose_card(), not {player!r}")
    return cls


class WheelExperiment(Experiment):
    """Games of a player who spins until the score is `target` or more, or 0."""

    outcomes = ("reached", "missed")

    def __init__(self, target: int) -> None:
        self.target = check_target(target)

    def play(self, numbers: Iterable[int]) -> Iterator[str]:
        return (self._finish(WheelGame(number)) for number in numbers)

    def _finish(self, game: WheelGame) -> str:
        while game.score < self.target:
            if game.over:
                return "missed"
            spin = game.next_spin()
            game.apply(spin)
            if spin.segment.is_prize:
                game.apply(Guess(ANY_GUESS))
        return "reached"

    def exact(self) -> dict[str, float]:
        chance = reach_chance(STARTING_SCORE, self.target)
        return {"reached": chance, "missed": 1 - chance}
