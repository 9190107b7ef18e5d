"""The game between a tournament's top two that is shown to the room."""

from collections.abc import Sequence

from felek.classroom.flags import Flag
from felek.classroom.refereeing.pairing import Pairing
from felek.classroom.submissions.submission import Submission
from felek.classroom.tournament.results import Placing, Results
from felek.core.chance import GAME_NUMBERS, Chance
from felek.core.seat import Kind
from felek.duel.round import POINTS_PER_ROUND

_GAMES_TO_PICK_FROM = 100


def finalists_of(results: Results) -> tuple[Submission, Submission] | None:
    """The champion and the second. A player that Felek chose for is never one of them.

    The built-in players are only a yardstick, so two students go before them.
    """
    flags, seed = results.remarks.flags, results.terms.seed
    field = [each for each in results.standings if Flag.SOLVER not in flags.get(each.player, ())]
    own = [each for each in field if each.player.kind is Kind.CUSTOM]
    if len({each.player.student for each in own}) > 1:
        champion = _best(own, seed)
        others = [each for each in own if each.player.student != champion.student]
    elif len(field) > 1:
        champion = _best(field, seed)
        others = [each for each in field if each.player != champion]
    else:
        return None
    return champion, _best(others, seed)


def _best(placings: Sequence[Placing], seed: int) -> Submission:
    """A tie goes by the games among those who are tied, then by best choices, and then by lot."""
    tied = [each for each in placings if each.rank == placings[0].rank]

    def merit(placing: Placing) -> tuple[int, float, int]:
        among_them = sum(placing.against[each.player].net for each in tied if each is not placing)
        lot = Chance(seed, f"final {placing.player.name}").choice(GAME_NUMBERS)
        return among_them, placing.choices.share or 0, lot

    return max(tied, key=merit).player


def final_of(results: Results) -> tuple[Pairing, int] | None:
    """If there is one, a game that the champion won, and that was open until its last round."""
    if not (finalists := finalists_of(results)):
        return None
    champion, second = finalists
    pairing = results.pairing(champion, second)
    games, won = pairing.games(), 1 if pairing.players[0] == champion else -1

    def merit(index: int) -> tuple[bool, int, bool]:
        game = games[index]
        if game.faulty:
            return False, game.result * won, False
        *_, before_last, _ = pairing.record(index, game).replay().view().results
        lead = abs(before_last.scores[0] - before_last.scores[1])
        return True, game.result * won, lead <= POINTS_PER_ROUND

    indices = range(min(len(games), _GAMES_TO_PICK_FROM))
    return (pairing, max(indices, key=merit)) if games else None
