"""The options of `felek wheel`."""

from argparse import ArgumentParser, Namespace

from felek.core.launcher import Launcher
from felek.core.lineup import fill_names, split_names
from felek.wheel.rules import check_player_count


class WheelLauncher(Launcher):
    def add_arguments(self, parser: ArgumentParser) -> None:
        """It needs only `--players`, which the games share."""

    def read(self, given: Namespace) -> tuple[str, dict[str, str]] | None:
        if given.game != "wheel" or given.players is None:
            return None
        names = split_names(given.players)
        check_player_count(len(names))
        return "wheel", {"names": "\n".join(fill_names(names))}
