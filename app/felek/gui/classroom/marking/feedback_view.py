"""Showing a student's feedback page in the window, in the colours of the theme."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser

from felek.classroom.marks import feedback
from felek.classroom.marks.assessment import Assessment, Marksheet
from felek.classroom.marks.scene import Scene
from felek.core.text import phrase
from felek.gui.classroom.marking.replay import Replay
from felek.gui.platform.theme import GOLD, INK, theme

# Only a link's own line can be pressed, so tall spaces make it large enough for a finger.
_PADDING = '<span style="font-size: xx-large; vertical-align: middle">&nbsp;&nbsp;&nbsp;</span>'


class FeedbackView:
    """Each fault and costly choice has a Watch button, which calls `watch`."""

    def __init__(self, browser: QTextBrowser, watch: Callable[[Replay], object]) -> None:
        self._browser, self._watch = browser, watch
        self._player = ""
        self._examples: list[tuple[Scene, str]] = []
        browser.anchorClicked.connect(self._follow)

    def show(self, row: Assessment, sheet: Marksheet) -> None:
        inks = theme()
        colours = feedback.Colours(
            inks.text, inks.muted, inks.good, inks.bad, inks.field, inks.edge
        )
        self._player, self._examples = row.student, []
        self._browser.document().setDefaultStyleSheet(feedback.style(colours))
        self._browser.setHtml(feedback.body(row, sheet, self._button))

    def _button(self, scene: Scene, caption: str) -> str:
        self._examples.append((scene, caption))
        link, words = f"watch:{len(self._examples) - 1}", escape(phrase("Watch"))
        look = f"color: {INK}; font-weight: bold; text-decoration: none"
        return (
            f'<table cellspacing="6"><tr><td bgcolor="{GOLD}" style="padding-bottom: 8px">'
            f'<a href="{link}" style="{look}">{_PADDING}{words}{_PADDING}</a></td></tr></table>'
        )

    def _follow(self, link: QUrl) -> None:
        scene, caption = self._examples[int(link.path())]
        self._watch(Replay(scene.record(self._player), 0, caption))
