"""The scoreboards and the podium of a game between several players."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.platform.theme import CREAM, DARK_GOLD, GOLD, INK, theme
from felek.gui.wheel.disc import ink_on
from felek.gui.wheel.wording import state_of, wins_text
from felek.gui.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    draw_art,
    draw_box,
    draw_pill,
    draw_text,
    inset,
    part,
    sheen,
    smooth_painter,
    square,
)
from felek.wheel.view import WheelView

_MEDALS = (GOLD, "#c9d0e0", "#d99a62")
_SHORT_NAME = 14


class TeamBoard(QWidget):
    """A tile for each player. That of the one whose turn it is shines.

    `wins` are the games that each has won against these same people. At the end they replace the
    scores, which the podium then has.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.names: Sequence[str] = ()
        self.wins: Sequence[int] = ()
        self.view: WheelView | None = None
        self._shown: object = None

    def show_view(self, view: WheelView) -> None:
        self.view = view
        self.setAccessibleName(", ".join(map(self._spoken, range(len(self.names)))))
        shown = (self.names, self.wins, view.scores, view.stopped, view.turn, view.over)
        if shown != self._shown:
            self._shown = shown
            self.update()

    def _spoken(self, seat: int) -> str:
        assert self.view
        if self.view.over and self.wins:
            return f"{self.names[seat]} {wins_text(self.wins[seat])}"
        return " ".join((self.names[seat], str(self.view.scores[seat]), *self._notes(seat)))

    def _notes(self, seat: int) -> list[str]:
        assert self.view
        notes = state_of(self.view, seat), wins_text(self.wins[seat]) if any(self.wins) else ""
        return list(filter(None, notes))

    def show_score(self, score: int, change: int = 0) -> None:
        """Count up the score of the player who is shown as moving."""
        if view := self.view:
            scores = tuple(
                score if seat == view.turn else old for seat, old in enumerate(view.scores)
            )
            self.show_view(replace(view, scores=scores))

    def paintEvent(self, event: QPaintEvent) -> None:
        columns = 1 if len(self.names) < 4 else 2
        rows = ceil(len(self.names) / columns)
        with smooth_painter(self) as painter:
            for seat in range(len(self.names)):
                row, column = divmod(seat, columns)
                cell = part(
                    QRectF(self.rect()), column / columns, row / rows, 1 / columns, 1 / rows
                )
                self._paint_tile(painter, inset(cell, self.width() / 130), seat, wide=columns == 1)

    def _paint_tile(self, painter: QPainter, tile: QRectF, seat: int, wide: bool) -> None:
        assert self.view
        view, colours, unit = self.view, theme(), self.width() / 372
        lit = seat in view.winners if view.over else seat == view.turn
        fill, edge = (sheen(tile, GOLD), DARK_GOLD) if lit else (colours.panel, colours.edge)
        draw_box(painter, tile, 12 * unit, fill, edge, 2 * unit)
        height = min(tile.height(), 92 * unit)
        if view.over:
            self._paint_wins(painter, tile, seat, wide, height)
            return
        ink = INK if lit else colours.text if view.scores[seat] else colours.muted
        notes = self._notes(seat)
        if wide:
            name = part(tile, 0.04, 0.1, 0.47, 0.5 if notes else 0.8)
            note, score = part(tile, 0.04, 0.58, 0.52, 0.32), part(tile, 0.56, 0, 0.4, 1)
        else:
            name = part(tile, 0.06, 0.04, 0.88, 0.38)
            note, score = part(tile, 0.06, 0.44, 0.46, 0.5), part(tile, 0.53, 0.36, 0.43, 0.62)
        _draw_name(painter, name, self.names[seat], height * (0.4 if wide else 0.32), ink, LEFT)
        lines = [" · ".join(notes)] if wide else notes
        note_ink = colours.good if view.stopped[seat] else colours.muted
        note_ink = INK if lit else colours.bad if view.is_out(seat) else note_ink
        for row, line in enumerate(lines):
            place = part(note, 0, row / len(lines), 1, 1 / len(lines))
            draw_text(painter, place, line, height * 0.24, note_ink, LEFT)
        draw_text(
            painter,
            score,
            str(view.scores[seat]),
            min(score.height() * 0.82, score.width() / 2),
            ink if lit or not view.scores[seat] else colours.accent,
            RIGHT,
        )

    def _paint_wins(
        self, painter: QPainter, tile: QRectF, seat: int, wide: bool, height: float
    ) -> None:
        assert self.view
        lit = seat in self.view.winners
        if wide:
            name, wins = part(tile, 0.04, 0.1, 0.42, 0.8), part(tile, 0.48, 0.1, 0.48, 0.8)
        else:
            name, wins = part(tile, 0.06, 0.08, 0.88, 0.42), part(tile, 0.06, 0.52, 0.88, 0.38)
        _draw_name(
            painter, name, self.names[seat], height * 0.36, INK if lit else theme().text, LEFT
        )
        words, ink = wins_text(self.wins[seat]), INK if lit else theme().accent
        draw_text(painter, wins, words, height * 0.3, ink, RIGHT if wide else LEFT)


class TeamStrip(TeamBoard):
    """A show's teams in a row, each in its colour. The one whose turn it is stands out."""

    colours: Sequence[str] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        slots = max(len(self.names), 3)
        margin = (slots - len(self.names)) / 2
        with smooth_painter(self) as painter:
            for seat in range(len(self.names)):
                cell = part(QRectF(self.rect()), (margin + seat) / slots, 0, 1 / slots, 1)
                self._paint_team(painter, cell, seat)

    def _paint_team(self, painter: QPainter, cell: QRectF, seat: int) -> None:
        assert self.view
        colour, unit = self.colours[seat], cell.height() / 20
        tile, ink = inset(part(cell, 0, 0, 1, 0.9), unit * 1.2), ink_on(colour)
        if lit := seat == self.view.turn:
            draw_box(painter, inset(tile, -unit * 1.2), unit * 3.2, theme().text)
            draw_box(painter, inset(tile, -unit * 0.4), unit * 2.4, theme().panel)
        draw_box(painter, tile, unit * 2, colour)
        words = tile.adjusted(unit, 0, -unit, 0)
        _draw_name(painter, part(words, 0, 0.02, 1, 0.4), self.names[seat], unit * 4.6, ink, CENTRE)
        draw_text(
            painter, part(words, 0, 0.36, 1, 0.58), str(self.view.scores[seat]), unit * 8.6, ink
        )
        if lit:
            tag = part(cell, 0.25, 0.81, 0.5, 0.19)
            draw_pill(painter, tag, phrase("to play"), theme().text, theme().panel)


class Podium(QWidget):
    """Everyone in the order of their scores, with the best in the middle."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.standings: list[tuple[int, str, int]] = []
        self.has_trophy = True
        self._colours: dict[str, str] = {}

    def show_standings(
        self, names: Sequence[str], scores: Sequence[int], colours: Sequence[str] = ()
    ) -> None:
        """Teams that have `colours` keep them."""
        self._colours = dict(zip(names, colours, strict=False))
        places = [1 + sum(other > score for other in scores) for score in scores]
        self.standings = sorted(zip(places, names, scores, strict=True), key=lambda each: each[0])
        self.setAccessibleName(
            ", ".join(f"{place}. {name} {score}" for place, name, score in self.standings)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        stage = part(QRectF(self.rect()), 0.02, 0.04, 0.96, 0.88)
        order = [*self.standings[1::2][::-1], *self.standings[::2]]
        slots, unit = max(len(order), 3), stage.height() / 20
        digits = max((len(str(score)) for *_, score in order), default=1)
        figures = min(unit * 2, stage.width() / slots / (0.85 * digits))
        with smooth_painter(self) as painter:
            for index, (place, name, score) in enumerate(order):
                slot = part(stage, (index + (slots - len(order)) / 2) / slots, 0, 1 / slots, 1)
                share = 0.62 - 0.14 * min(place - 1, 3) if score else 0.14
                step = part(slot, 0.03, 1 - share, 0.94, share)
                medal = _MEDALS[place - 1] if score and place <= len(_MEDALS) else CREAM
                draw_box(painter, step, unit / 2, sheen(step, medal, 120), DARK_GOLD, unit / 12)
                top = QRectF(
                    step.x() + unit / 4, step.y() + unit / 4, step.width() - unit / 2, unit * 2.3
                )
                draw_text(painter, top, str(score), figures, INK)
                if score:
                    draw_text(painter, part(step, 0, 0.6, 1, 0.4), f"{place}.", unit * 1.2, INK)
                label = QRectF(step.x(), step.y() - unit * 2.6, step.width(), unit * 2.4)
                self._paint_name(painter, label, name)
                if score and place == 1 and self.has_trophy:
                    draw_art(
                        painter,
                        square(QRectF(step.x(), slot.y(), step.width(), label.y() - slot.y())),
                        "endings/win",
                    )

    def _paint_name(self, painter: QPainter, label: QRectF, name: str) -> None:
        size, ink = label.height() * 0.54, theme().text
        if colour := self._colours.get(name):
            draw_box(painter, label, size / 3, colour)
            draw_text(painter, inset(label, size / 8), name, size, ink_on(colour), wrap=True)
        else:
            # The margins keep two neighbours from reading as one name.
            _draw_name(painter, part(label, 0.07, 0, 0.86, 1), name, size, ink, CENTRE)


def _draw_name(
    painter: QPainter, rect: QRectF, name: str, size: float, ink: str, align: Qt.AlignmentFlag
) -> None:
    """Whole, and small enough that no word has to be split, nor a short name at all."""
    wrap = len(name) > _SHORT_NAME
    longest = max(map(len, name.split()), default=1)
    size = min(size, rect.width() / (0.66 * longest))
    draw_text(painter, rect, name, size, ink, align, wrap=wrap)
