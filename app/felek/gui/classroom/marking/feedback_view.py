"""Showing a student's feedback page in the window, in the colours of the theme."""

from PySide6.QtWidgets import QTextBrowser

from felek.classroom.marks import feedback
from felek.classroom.marks.marking import Assessment, Marksheet
from felek.gui.platform.theme import theme


def show_feedback(view: QTextBrowser, row: Assessment, sheet: Marksheet) -> None:
    inks = theme()
    colours = feedback.Colours(inks.text, inks.muted, inks.good, inks.bad, inks.field, inks.edge)
    view.document().setDefaultStyleSheet(feedback.style(colours))
    view.setHtml(feedback.body(row, sheet))
