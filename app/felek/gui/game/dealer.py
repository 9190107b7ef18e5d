"""Which game comes on the table."""

from typing import Any, Generic

from felek.core.chance import new_game_number, parse_game_number
from felek.core.record import GameT, Options, Record, Setup
from felek.core.refusal import refusals_to
from felek.gui.game.context import WindowContext
from felek.gui.game.model import GameModel
from felek.gui.platform.launch import Launch
from felek.storage.stored_game import Aid, StoredGame


class Dealer(Generic[GameT]):
    """Chooses the games of one page, for whoever is playing.

    Here and in the model, to `deal` is to begin a new game, and to `resume` is to go on with a
    stored one.
    """

    def __init__(self, model: GameModel[GameT, Any], context: WindowContext) -> None:
        self.model, self.context = model, context

    # What a game may do in its own way

    def parse_number(self, text: str) -> int:
        """The number of a game that can be dealt here, or else a `Refusal`."""
        return parse_game_number(text)

    def setup_for(self, options: Options, number: int | None) -> Setup[GameT]:
        return options.deal(number or new_game_number())

    def prepare_for(self, options: Options) -> None:
        """The user has asked for these players and rules."""

    # New games

    def deal(self, options: Options) -> None:
        """Deal a game with these options, which hold for this run only."""
        self.prepare_for(options)
        self._deal(options)

    def deal_and_remember(self, options: Options) -> None:
        """Deal a game with these options, and remember them for the next run."""
        options = self._with_known_names(options)
        self.context.settings.choices.remember(options)
        self.deal(options)

    def deal_another(self, number: int | None = None) -> None:
        """Deal a game with the options of the one on the table."""
        self._deal(self.model.options, number)

    def deal_same(self) -> None:
        """Begin this game again with the same luck, which makes it practice."""
        self.model.deal(self._own(self.model.shown.setup), Aid.REPEAT)

    def practise_from_replay(self) -> None:
        """Play on, as practice, from the move at which the replay stands."""
        self.model.practise_from(self.context.person.taking_up(self.model.shown.record), Aid.REPEAT)

    def practise_from_file(self, record: Record[GameT]) -> None:
        self.model.practise_from(self.context.person.taking_up(record), Aid.FILE)

    # Stored games

    def set_first_game(self, launch: Launch) -> None:
        """Resume the stored game that the command line describes, or else deal one."""
        mode, person = self.model.mode, self.context.person
        options = launch.options and self._with_known_names(launch.options)
        if options:
            self.prepare_for(options)
        game = person.latest_with(mode, options) if options else person.waiting(mode)
        if not self._restore(game) or launch.number:
            self._deal(options or self.context.settings.choices.in_use(mode), launch.number)

    def resume_own(self, options: Options) -> bool:
        """Go on with the person's unfinished game that has these options, if they have one."""
        model, person = self.model, self.context.person
        is_theirs = person.is_offered(model.live.setup)
        if is_theirs and model.options == options and model.live.is_unfinished:
            model.close_replay()
            return True
        game = person.waiting(model.mode, options)
        if game and not self.context.history.is_elsewhere(game):
            with refusals_to(self.context.show_notice):
                model.resume(game.key)
                return True
        return False

    def seat_person(self) -> None:
        """Give whoever is playing their own game: the one that waits for them, or a new one."""
        model, person = self.model, self.context.person
        if person.is_offered(setup := model.live.setup):
            return
        if model.on_screen and not model.live.is_begun:
            # No move has been made, so the new person can keep the deal that is on screen.
            model.deal_quietly(self._own(setup), model.live.practice)
            return
        model.vacate()
        if not self._restore(person.waiting(model.mode)):
            model.deal_quietly(self._own(self.setup_for(setup.options, None)))

    def forget_history(self) -> None:
        """The history has been cleared. If the game on the table went with it, it begins anew."""
        model, options, game = self.model, self.model.options, self.model.live.stored
        model.forget_replaced()
        if game and not game.ending and not self.context.history.find(game.key):
            model.vacate()
            self.deal(options)

    def _deal(self, options: Options, number: int | None = None) -> None:
        with refusals_to(self.context.show_notice):
            setup = self._own(self.setup_for(options, number))
            self.model.deal(setup, Aid.NUMBER if number else None)

    def _restore(self, game: StoredGame | None) -> bool:
        """Gives whether there is such a game, and it is now on the table."""
        if game and not self.context.history.is_elsewhere(game):
            with refusals_to(self.context.show_notice):
                self.model.resume_quietly(game.key)
                return True
        return False

    def _own(self, setup: Setup[GameT]) -> Setup[GameT]:
        return setup.naming(self.context.person.name)

    def _with_known_names(self, options: Options) -> Options:
        return options.renaming_people(self.context.as_known) if options.friends else options
