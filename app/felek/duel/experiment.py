"""What the lab can measure of the duel, and its exact odds in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from felek.core.experiment import Experiment
from felek.core.grid import Grid
from felek.core.refusal import Refusal
from felek.core.report import Report, chance_grid
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.analysis.odds import duel_odds, first_leader_edge
from felek.duel.analysis.position import DECK_LIMIT
from felek.duel.deck import PokemonDeck
from felek.duel.players import Player
from felek.duel.proxy import PlayerProxy
from felek.duel.report import kind_name, rules_name
from felek.duel.roster import BUILT_IN, seat_for
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.duel.setup import shuffle_for

if TYPE_CHECKING:
    from felek.core.chain import Chain


class DuelExperiment(Experiment):
    """Duels between two players, each a `Kind` or a `Player` subclass, as the first sees them."""

    def __init__(
        self,
        rules: Rules = Rules.CLASSIC,
        players: Sequence[Kind | type[Player]] = (Kind.RANDOM, Kind.RANDOM),
    ) -> None:
        self.rules = Rules(rules)
        self._seats = [seat_for(player) for player in players]
        self._classes = [BUILT_IN[each] if isinstance(each, str) else each for each in players]
        self.kinds = [seat.kind for seat in self._seats]
        if len(players) != len(SEATS):
            raise Refusal(phrase("A duel takes two players."))
        if Kind.HUMAN in self.kinds:
            raise Refusal(phrase("Only computer players can be simulated."))
        self.rules.check(self.kinds)

    @property
    def title(self) -> str:
        first, second = (seat.name or kind_name(seat.kind) for seat in self._seats)
        words = phrase("Duel, {rules} rules: {first} against {second}")
        return words.format(rules=rules_name(self.rules), first=first, second=second)

    @property
    def outcomes(self) -> dict[str, str]:
        return {"win": phrase("First wins"), "draw": phrase("Draw"), "loss": phrase("Second wins")}

    def play(self, numbers: Iterable[int]) -> Iterator[str]:
        # As at a real table, the same cards serve every game: making them anew is slow.
        cards, rules = PokemonDeck().cards, self.rules
        for number in numbers:
            players = [self._player(place) for place in SEATS]
            deck = shuffle_for(number, PokemonDeck(cards))
            game = rules.duel(number, players, deck, rules.first_leader(number))
            while not game.over and (move := game.next_move()):
                game.apply(move)
            yield str(game.standings()[0].outcome)
            for card in cards:
                card.used = False

    def _player(self, place: int) -> Player:
        """Someone's own class sits behind a proxy, so that it cannot cheat."""
        seat, cls = self._seats[place], self._classes[place]
        return PlayerProxy(0, seat.name, make_player=cls) if seat.kind is Kind.CUSTOM else cls()

    def chain(self) -> "Chain[str] | None":
        # NumPy is slow to load.
        from felek.duel.analysis.duel_chain import duel_chain

        if Kind.CUSTOM in self.kinds or len(PokemonDeck()) > DECK_LIMIT:
            return None
        return duel_chain(*self.kinds)


def odds_report(pairing: DuelExperiment) -> Report:
    odds = duel_odds(pairing.rules, pairing.kinds)
    chances = dict(zip(pairing.outcomes.values(), odds, strict=True))
    parts: list[str | Grid] = [pairing.title, chance_grid(phrase("Outcome"), chances)]
    if set(pairing.kinds) == {Kind.PERFECT}:
        edge = phrase("Win - loss for the player who leads first: {value}")
        parts += ["", edge.format(value=first_leader_edge())]
    return Report(parts, odds._asdict())
