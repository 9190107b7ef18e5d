"""The wheel game's live objects. The drawn numbers are described only if the view shows them."""

from felek.core.game import Onlooker, Viewer
from felek.core.inspection import ObjectView, describe, hidden, listing, method
from felek.wheel.game import WheelGame


def describe_wheel(game: WheelGame, viewer: Viewer = Onlooker.SPECTATOR) -> list[ObjectView]:
    """What the Objects panel shows to `viewer`."""
    spin = game.view(viewer).open_spin
    secrets = [hidden("numbers")] if spin and spin.drawn is None else []
    segments = [ObjectView("", repr(segment)) for segment in game.wheel.segments]
    methods = [method(game.draw, name) for name in ("generate", "enter_guess")]
    return [
        describe("game", game),
        describe("wheel", game.wheel, listing("segments", segments), method(game.wheel, "spin")),
        describe("draw", game.draw, *secrets, *methods),
    ]
