"""Bringing the settings of earlier releases up to date. Their wheels move with the library."""

from contextlib import suppress
from pathlib import Path

from felek.core.record import Options
from felek.core.seat import Kind, Seat
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions
from felek.games import MODES
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.settings import Settings
from felek.wheel.setup import WheelOptions


def upgrade(settings: Settings) -> None:
    _upgrade_lists_and_options(settings)
    _upgrade_folders(settings)


def _upgrade_folders(settings: Settings) -> None:
    """Up to 0.3.0, a file dialog opened beside the last thing that the settings named."""
    store = settings.store
    if "folders" in store.childGroups():
        return
    for folder, paths in (
        (LastFolder.GAMES, settings.recent_files.items),
        (LastFolder.PLAYERS, settings.player_files.items),
        (LastFolder.CLASSES, [str(store.value("class_folder", ""))]),
        (LastFolder.PICTURES, [settings.pictures.value]),
    ):
        if any(paths):
            folder.remember(Path(paths[0]))
    store.remove("class_folder")


def _upgrade_lists_and_options(settings: Settings) -> None:
    """Each old key is taken out once its value stands under the new one."""

    def take(key: str) -> list[str]:
        text = settings.store.value(key)
        settings.store.remove(key)
        return text.split("\n") if isinstance(text, str) and text else []

    def take_options(key: str, game: str) -> Options | None:
        variant, names, length = (take(key + part) for part in ("", "_names", "_length"))
        with suppress(ValueError):
            return _options(game, "".join(variant), names, int("".join(length)))
        return None

    if not set(settings.store.childKeys()) & {"friends", "recent", "player_files", *MODES}:
        return
    settings.friends.add(*take("friends"))
    settings.recent_files.add(*take("recent"))
    settings.player_files.add(*(line.partition("\t")[2] for line in take("player_files")))
    chosen = settings.choices.last_mode
    proposed = list(
        filter(None, (take_options(f"last_{game}", game) for game in ("wheel", "duel")))
    )
    dealt = [take_options(mode, MODES[mode].game) for mode in ("wheel", "duel", "watch")]
    for options in [*proposed, *filter(None, dealt)]:
        if options == MODES[options.mode].classic and options not in proposed:
            settings.choices.set_aside(options.mode)
        else:
            settings.choices.remember(options)
    settings.store.setValue("chosen", chosen)


def _options(game: str, variant: str, names: list[str], length: int) -> Options:
    if game == "wheel":
        return WheelOptions.between(names or [""])
    rules, *kinds = variant.split()
    named = zip(kinds, names or ["", ""], strict=True)
    options = DuelOptions(tuple(Seat(Kind(k), name) for k, name in named), Rules(rules), length)
    options.deal(1)  # Refuses a length that no match has.
    return options
