"""The game between a tournament's top two that is shown to the room."""

from felek.classroom.refereeing.pairing import Pairing
from felek.classroom.submissions.submission import Submission
from felek.classroom.tournament.results import Results
from felek.core.seat import Kind
from felek.duel.round import POINTS_PER_ROUND

_GAMES_TO_PICK_FROM = 100


def final_of(results: Results) -> tuple[Pairing, int] | None:
    """If there is one, a game that the champion won, and that was open until its last round.

    The built-in players are only a yardstick, so two students go before them.
    """
    players = [each.player for each in results.standings]
    best_of: dict[str, Submission] = {}
    for player in players:
        if player.kind is Kind.CUSTOM:
            best_of.setdefault(player.student, player)
    if len(players) < 2:
        return None
    champion, second, *_ = best_of.values() if len(best_of) > 1 else players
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
