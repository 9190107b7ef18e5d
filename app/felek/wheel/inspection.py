"""The wheel game's live objects. The drawn numbers are described only once they were guessed at."""

from felek.core.game import Onlooker, Viewer
from felek.core.inspection import ObjectView, describe, hidden, listing, method
from felek.wheel.game import WheelGame
from felek.wheel.picker.game import PickerGame
from felek.wheel.wheel import Wheel


def describe_wheel(game: WheelGame, viewer: Viewer = Onlooker.SPECTATOR) -> list[ObjectView]:
    """What the Objects panel shows to `viewer`."""
    view = game.view(viewer)
    guessed = not view.open_spin and all(last.guess for last in view.results[-1:])
    secrets = [] if guessed or viewer is Onlooker.REVEAL else [hidden("numbers")]
    methods = [method(game.draw, name) for name in ("generate", "enter_guess")]
    return [
        describe("game", game),
        _describe_segments(game.wheel),
        describe("draw", game.draw, *secrets, *methods),
    ]


def describe_picker(game: PickerGame) -> list[ObjectView]:
    return [describe("game", game), _describe_segments(game.wheel)]


def _describe_segments(wheel: Wheel) -> ObjectView:
    segments = [ObjectView("", repr(segment)) for segment in wheel.segments]
    return describe("wheel", wheel, listing("segments", segments), method(wheel, "spin"))
