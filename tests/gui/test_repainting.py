"""A frame repaints only what has changed, and a cheaper picture shows the same thing."""

from statistics import fmean

import pytest
from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QRectF
from PySide6.QtWidgets import QApplication

from felek.duel.species import Pikachu
from felek.duel.view import Face
from felek.gui.duel.plaque import Plaque
from felek.gui.duel.spots import Pile, Spot
from felek.gui.platform.theme import Tone
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.backdrop import Felt
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.overlay import Overlay, Sprite
from felek.wheel.rules import CLASSIC

CARD = Face.of(Pikachu())


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)
        widget.window().update()
        self.taken()

    def eventFilter(self, watched, event):
        self.count += event.type() is QEvent.Type.Paint
        return False

    def taken(self):
        QApplication.processEvents()
        count, self.count = self.count, 0
        return count


@pytest.fixture
def on_felt(qtbot):
    felt = Felt(None)
    felt.setBaseSize(600, 400)
    felt.resize(600, 400)
    qtbot.addWidget(felt)
    with qtbot.waitActive(felt):
        felt.show()

    def place(cls):
        widget = cls(felt)
        widget.setGeometry(300, 100, 200, 200)
        widget.show()
        return widget

    return place


@pytest.mark.parametrize(
    ("cls", "show"),
    [
        (FitLabel, lambda label, new: label.say("Ada", Tone.ACCENT if new else Tone.PLAIN)),
        (Pile, lambda pile, new: pile.show_cards([CARD if new else None])),
        (Spot, lambda spot, new: spot.show_cards([CARD], won=new)),
        (Spot, lambda spot, new: [setattr(spot, "owner", str(new)), spot.show_cards()]),
        (Plaque, lambda plaque, new: [setattr(plaque, "leads", new), plaque.show_score(0, [])]),
    ],
)
def test_a_widget_is_repainted_only_when_it_shows_something_new(on_felt, cls, show):
    show(widget := on_felt(cls), False)
    paints = Paints(widget)
    show(widget, False)
    assert paints.taken() == 0
    show(widget, True)
    assert paints.taken() == 1


def test_neither_a_sprite_nor_the_focus_repaints_what_is_elsewhere(on_felt):
    felt = (pile := on_felt(Pile)).parentWidget()
    overlay = Overlay(felt)
    overlay.show_sprites()
    felt.clearFocus()
    paints = Paints(pile)
    for sprites in ([Sprite(QRectF(0, 0, 50, 50), lambda painter: None)], []):
        overlay.show_sprites(sprites)
        assert paints.taken() == 0
    for change in (felt.setFocus, felt.clearFocus):
        change()
        assert paints.taken() == 0


@pytest.mark.parametrize("side", [500, 1500])
@pytest.mark.parametrize("step", [0.1, 5])
def test_a_turning_wheel_has_its_segments_where_a_resting_one_has(qtbot, side, step):
    def colours():
        image, hub = wheel.grab().toImage(), wheel.mapFromScene(QPointF())
        spokes = (QLineF.fromPolar(side * 0.11, angle).p2().toPoint() for angle in range(0, 360, 9))
        return [value for spoke in spokes for value in image.pixelColor(hub + spoke).getRgb()]

    def changed():
        return fmean(abs(a - b) > 12 for a, b in zip(colours(), resting, strict=True))

    qtbot.addWidget(wheel := WheelGraphicsView())
    wheel.resize(side, side)
    wheel.rest(CLASSIC.segments, 22.5, lit=True)
    resting = colours()
    wheel.rest(CLASSIC.segments, 200, lit=True)
    assert changed() > 0.5
    wheel.turn_to(22.5 - step)
    wheel.turn_to(22.5)
    assert changed() < 0.1
