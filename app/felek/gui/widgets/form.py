"""Loading Qt Designer forms at run time."""

from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QWidget

from felek.gui.platform.assets import form_path
from felek.gui.platform.plugins import without_plugins
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.label import FitLabel, Picture
from felek.gui.widgets.panel import Panel
from felek.gui.widgets.zoomed import Zoomed

RootT = TypeVar("RootT", bound=QWidget, covariant=True)


class Form(Generic[RootT]):
    """The widgets of one file in `ui/`.

    A subclass names the file, and annotates each object that the code uses with its name in
    Designer and its class. Loading fills them in, and fails at once if the file lacks one.
    """

    file: str
    promoted: ClassVar[tuple[type[QWidget], ...]] = ()

    def __init__(self, parent: QWidget | None = None) -> None:
        wanted: dict[str, type[Any]] = {
            name: kind
            for cls in type(self).__mro__
            for name, kind in get_annotations(cls).items()
            if isinstance(kind, type) and issubclass(kind, QObject)
        }
        for kind in (*self.promoted, *wanted.values()):
            if kind.__module__.startswith("felek."):
                _Loader.classes[kind.__name__] = kind
        try:
            self.root = cast(RootT, _loader().load(form_path(self.file), parent))
        except RuntimeError as error:
            raise LookupError(
                f"{self.file}.ui cannot be read. {_loader().errorString()}"
            ) from error
        # PySide's connections do not keep this object alive, so its widgets do.
        vars(self.root)["form"] = self
        # PySide keeps a deleted dialog's Python half for as long as its parent lives. A root
        # without a parent belongs to Python, and letting go of it here would delete it twice.
        if parent:
            self.root.destroyed.connect(lambda: vars(self.root).pop("form"))
        for name, kind in wanted.items():
            if (found := self.root.findChild(kind, name)) is None:
                raise LookupError(f"{self.file}.ui has no {kind.__name__} named {name}")
            setattr(self, name, found)
        # Qt tells the children of a widget of a new language, but not those of an action group.
        for group in self.root.findChildren(QActionGroup):
            for action in group.actions():
                action.setParent(self.root)
        for widget in (self.root, *self.root.findChildren(Zoomed)):
            if isinstance(widget, Zoomed):
                widget.remember_design()


class _Loader(QUiLoader):
    """Builds Felek's own widgets, which Designer knows only by name."""

    classes: ClassVar[dict[str, type[QWidget]]] = {
        kind.__name__: kind for kind in (FitLabel, Panel, Picture, GameButton, Zoomed)
    }

    def createWidget(self, kind: str, parent: QWidget | None = None, name: str = "") -> QWidget:
        if kind not in self.classes:
            return super().createWidget(kind, parent, name)
        widget = self.classes[kind](parent)
        widget.setObjectName(name)
        return widget


@cache
def _loader() -> QUiLoader:
    # Designer's plug-ins would pull in a web browser.
    with without_plugins():
        loader = _Loader()
    loader.setLanguageChangeEnabled(True)
    return loader
