"""Which duel comes on the table."""

from felek.core.record import Options, Setup
from felek.duel.game import DuelGame
from felek.duel.view import DuelView
from felek.gui.duel.file_players import FilePlayers
from felek.gui.game.context import WindowContext
from felek.gui.game.dealer import Dealer
from felek.gui.game.model import GameModel


class DuelDealer(Dealer[DuelGame]):
    """Seats a player from a file only if the user has asked for that file to be run."""

    def __init__(
        self, model: GameModel[DuelGame, DuelView], context: WindowContext, files: FilePlayers
    ) -> None:
        super().__init__(model, context)
        self._files = files

    def prepare_for(self, options: Options) -> None:
        self._files.run(options)

    def setup_for(self, options: Options, number: int | None) -> Setup[DuelGame]:
        return super().setup_for(self._files.playable(options), number)
