"""Animation only catches the screen up with a move already made, so it can end at any moment."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from felek.gui.platform.launch import Speed
from felek.gui.platform.settings import Observable

_TIME_FACTORS = {Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.45}
# Time to read a table that moves on by itself, which even Instant needs.
READING_MS = {Speed.SLOW: 2200, Speed.NORMAL: 1200, Speed.FAST: 600, Speed.INSTANT: 400}


class Step(NamedTuple):
    """Call `frame` with the progress from 0 to 1, over `milliseconds` at normal speed."""

    milliseconds: int
    frame: Callable[[float], object] = lambda progress: None
    easing: QEasingCurve | QEasingCurve.Type = QEasingCurve.Type.Linear


# An animation is a generator: what stands between two steps runs between them.
Animation = Iterator[Step]


class Animator(QObject):
    """Runs one animation at a time. At Instant it runs none of it."""

    finished = Signal()

    def __init__(self, speed: Observable[Speed], parent: QObject) -> None:
        super().__init__(parent)
        self._speed = speed
        self._animation: Animation | None = None
        self._step: Step | None = None
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._show_frame)
        self._clock.finished.connect(self._advance)
        speed.changed.connect(self.finish)

    @property
    def running(self) -> bool:
        return self._animation is not None

    def run(self, animation: Animation) -> None:
        self.finish()
        self._animation = animation
        if self._speed.value is Speed.INSTANT:
            self.finish()
        else:
            self._advance()

    def finish(self) -> None:
        """Drop what is left of the animation. Whoever hears `finished` draws the end state."""
        if self.running:
            self._animation = self._step = None
            self._clock.stop()
            self.finished.emit()

    def _advance(self) -> None:
        self._step = None
        step = next(self._animation, None) if self._animation else None
        if step is None:
            self.finish()
            return
        self._clock.setDuration(round(step.milliseconds * _TIME_FACTORS[self._speed.value]))
        self._clock.setEasingCurve(step.easing)
        self._clock.start()
        self._step = step
        self._show_frame(0.0)

    def _show_frame(self, progress: float) -> None:
        if self._step:
            self._step.frame(progress)
