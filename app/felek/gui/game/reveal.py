"""What Reveal costs: it is help, which makes a game practice."""

from typing import Any

from felek.core.refusal import refusals_to
from felek.gui.game.context import WindowContext
from felek.gui.game.model import GameModel
from felek.storage.ownership import is_at_stake, note_help
from felek.storage.stored_game import Aid, StoredGame


class RevealRule:
    """Reveal is help for the game on screen, even if only its replay is shown.

    A game is *at stake* while it is under way and still counts.
    """

    def __init__(self, model: GameModel[Any, Any], context: WindowContext) -> None:
        self._model, self._context, self._reveal = model, context, context.settings.reveal
        # The keys of the games whose replays have been revealed already.
        self._revealed: set[str] = set()

    def follow_game(self) -> None:
        """Reveal must not be left on from another page or game, where it would spoil a result."""
        model = self._model
        if model.on_screen and (self._replay_at_stake if model.replay else model.live.at_stake):
            self._reveal.set(False)
        self.note_use()

    def note_use(self) -> None:
        if not (self._model.on_screen and self._reveal.value):
            return
        if not self._model.replay:
            self._model.live.use(Aid.REVEAL)
        elif game := self._replay_at_stake:
            with refusals_to(self._refuse):
                self._note_use_in_replay(game)
                self._revealed.add(game.key)

    @property
    def _replay_at_stake(self) -> StoredGame | None:
        game = self._model.replayed
        return game if game and is_at_stake(game) and game.key not in self._revealed else None

    def _note_use_in_replay(self, game: StoredGame) -> None:
        live, history = self._model.live, self._context.history
        if live.stored and live.stored.key == game.key:
            live.use(Aid.REVEAL)
        elif (now := history.find(game.key)) and is_at_stake(now):
            note_help(history, game, Aid.REVEAL)
            if live.stored and not live.game.over:
                live.save()  # So that the next start still goes back to the game on the table.

    def _refuse(self, reason: str) -> None:
        self._reveal.set(False)
        self._context.show_notice(reason)
