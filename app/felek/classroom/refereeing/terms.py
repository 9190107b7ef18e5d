"""The terms on which players meet, and the deals that follow from them."""

from typing import NamedTuple

from felek.classroom import limits
from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.numerals import number
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup


class Terms(NamedTuple):
    """`games` is for each pair."""

    rules: Rules = Rules.TACTICAL
    games: int = limits.USUAL_GAMES
    seed: int = 1

    def deals(self, purpose: str = "tournament") -> list[DuelSetup]:
        """Every pair gets the same ones. One seed gives other deals for another `purpose`."""
        if not 0 < self.games <= limits.GAMES or self.games % len(SEATS):
            reason = phrase(
                "A pair plays each deal from both seats, so its games are an even number "
                "from 2 to {limit}."
            )
            raise Refusal(reason.format(limit=number(limits.GAMES)))
        first = Chance(self.seed, purpose).choice(GAME_NUMBERS[: -limits.GAMES])
        numbers = range(first, first + self.games // len(SEATS))
        return [DuelSetup.shuffled(each, rules=self.rules) for each in numbers]
