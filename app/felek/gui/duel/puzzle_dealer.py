"""Which puzzle comes on the table."""

from felek.core.record import Options
from felek.duel.game import DuelGame
from felek.duel.puzzles import check_puzzle_number, puzzle_setup, puzzles
from felek.duel.setup import DuelSetup
from felek.gui.game.dealer import Dealer
from felek.storage.statistics import solved_puzzles


class PuzzleDealer(Dealer[DuelGame]):
    def solved(self) -> set[int]:
        """The numbers of the puzzles that whoever is playing has solved."""
        solved = self.context.history.read(solved_puzzles, None) or set()
        return {number for name, number in solved if name == self.context.person.name}

    def parse_number(self, text: str) -> int:
        return check_puzzle_number(super().parse_number(text))

    def setup_for(self, options: Options, number: int | None) -> DuelSetup:
        """Without a number, the next puzzle that is unsolved."""
        present, solved = self.model.live.setup, self.solved()
        numbers = list(range(1, len(puzzles()) + 1))
        after = present.number if present.is_exercise else 0
        following = numbers[after:] + numbers[:after]
        return puzzle_setup(number or next((n for n in following if n not in solved), following[0]))
