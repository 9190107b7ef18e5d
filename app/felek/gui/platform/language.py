"""Switching the language of the running program."""

from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QPixmapCache

from felek.core import text
from felek.gui.platform.assets import translation_path
from felek.gui.platform.launch import Language

# Qt's own Turkish lacks the first two, and gives the keys names that no keyboard shows.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QShortcut", "Ctrl")
QT_TRANSLATE_NOOP("QShortcut", "Shift")
QT_TRANSLATE_NOOP("QShortcut", "Return")
QT_TRANSLATE_NOOP("QShortcut", "Backspace")

_installed: list[QTranslator] = []


def use_language(language: Language) -> None:
    """Forms retranslate themselves. Text that code has set is its owner's to set again."""
    if language is Language.SYSTEM:
        language = _system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    for translator in _translators(language):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
    QLocale.setDefault(QLocale(language.value))
    text.use_language(language)
    QPixmapCache.clear()


def _system_language() -> Language:
    spoken = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((Language(code) for code in spoken if code in text.LANGUAGES), Language.ENGLISH)


@cache
def _translators(language: Language) -> tuple[QTranslator, QTranslator]:
    ours, qts = QTranslator(), QTranslator()
    ours.load(translation_path(language))
    qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    # The last one installed is asked first.
    return qts, ours
