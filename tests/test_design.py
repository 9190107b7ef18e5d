"""The shape of the code, where a tool cannot check it."""

import importlib
import pkgutil

import felek.gui


def window_classes():
    for module in pkgutil.walk_packages(felek.gui.__path__, "felek.gui."):
        # Qt's audio may be missing.
        if not module.name.endswith(("effects", "sound_process")):
            members = vars(importlib.import_module(module.name)).values()
            yield from (m for m in members if isinstance(m, type) and m.__module__ == module.name)


def depth(cls):
    own = [base for base in cls.__bases__ if base.__module__.startswith("felek.")]
    return max((1 + depth(base) for base in own), default=0)


def test_no_class_of_the_window_stands_more_than_two_below_another():
    depths = {cls.__name__: depth(cls) for cls in window_classes()}
    assert depths["PuzzlePage"] == 2
    assert [name for name in depths if depths[name] > 2] == []
