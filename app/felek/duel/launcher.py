"""The options of `felek duel`."""

from argparse import ArgumentParser, Namespace

from felek.core.launcher import Launcher
from felek.core.refusal import Refusal
from felek.core.text import phrase


class DuelLauncher(Launcher):
    def add_arguments(self, parser: ArgumentParser) -> None:
        add, manner = parser.add_argument, phrase("how the computer plays a tactical duel")
        add("--watch", action="store_true", help=phrase("watch two computers duel"))
        add("--rules", choices=["classic", "tactical"], help=phrase("the rules of the duel"))
        add("--opponent", choices=["random", "perfect"], help=manner)

    def read(self, given: Namespace) -> tuple[str, dict[str, str]] | None:
        wishes = {key: vars(given)[key] for key in ("watch", "rules", "opponent")}
        wishes = {key: value for key, value in wishes.items() if value}
        if not wishes:
            return None
        if given.game != "duel":
            reason = phrase("--{option} goes with the duel, as in: felek duel --{option}")
            raise Refusal(reason.format(option=next(iter(wishes))))
        if given.opponent == "perfect" and wishes.setdefault("rules", "tactical") != "tactical":
            raise Refusal(phrase("Only the tactical rules have a perfect player."))
        return "watch" if wishes.pop("watch", False) else "duel", wishes
