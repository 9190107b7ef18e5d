"""Starting and ending the Qt application."""

import gc
import locale
import os
import sys

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from felek.gui.platform.assets import art_path
from felek.gui.platform.garbage import GarbageCollector
from felek.gui.platform.interrupts import QuitOnSignals
from felek.gui.platform.language import use_language
from felek.gui.platform.launch import Launch
from felek.gui.platform.settings import Settings
from felek.gui.window.failures import FailureReporter
from felek.gui.window.main_window import MainWindow

# Room for every card at two sizes on a 4K screen.
_PIXMAP_CACHE_KB = 24 * 1024
# Qt would draw every letter of over 64 pixels from its outline, and on a 4K board most are.
_LARGEST_CACHED_LETTER = 256
AFTER_FIRST_PAINT_MS = 150


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", str(_LARGEST_CACHED_LETTER))
        # Unlike the native styles, Fusion follows the palette on every system.
        super().__init__([*arguments, "-style", "Fusion"])
        # PySide makes `setInterval` of `interval` with C's `toupper`, which in a Turkish locale
        # leaves an i as it is. Qt has just taken that locale from the environment.
        neutral = {"win32": "C", "darwin": "UTF-8"}.get(sys.platform, "C.UTF-8")
        locale.setlocale(locale.LC_CTYPE, neutral)
        self.setApplicationName("Felek")
        self.setDesktopFileName("felek")
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)


def run(launch: Launch) -> int:
    settings = Settings(launch)
    application = _start_qt(settings)
    QTimer.singleShot(AFTER_FIRST_PAINT_MS, QuitOnSignals(application).wake_on_signals)
    sys.excepthook = reporter = FailureReporter()
    try:
        main_window = open_window(launch, settings)
    except Exception as error:
        # Someone who started Felek from a menu has no terminal to read this in.
        reporter(type(error), error, error.__traceback__)
        application.exec()
        return 1
    reporter.window = main_window.window
    # At log-off, Windows may end the program before the event loop has returned.
    application.aboutToQuit.connect(main_window.shut_down)
    return application.exec()


def open_window(launch: Launch, settings: Settings) -> MainWindow:
    """Show the window at once, and set up the rest when it has been painted."""
    # Until `GarbageCollector` takes over, nothing may collect on another thread.
    gc.disable()
    main_window = MainWindow(launch, settings)
    main_window.show()

    def finish_launch() -> None:
        QApplication.setWindowIcon(QIcon(art_path("felek")))
        main_window.finish_launch()
        GarbageCollector(main_window)

    QTimer.singleShot(AFTER_FIRST_PAINT_MS, main_window, finish_launch)
    return main_window


def _start_qt(settings: Settings) -> QApplication:
    def explain_fatal(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        # Only a failed start needs it.
        from felek.system.diagnosis import explain_platform_failure

        if kind is QtMsgType.QtFatalMsg:
            use_language(settings.language.value)
            print(
                f"felek: {explain_platform_failure(message)}",
                file=sys.stderr,
                flush=True,
            )
            # Qt aborts as soon as this returns, and no exception gets past it.
            os._exit(1)

    if sys.platform == "win32":
        import ctypes

        # Else the task bar files the window under Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Felek")
    qInstallMessageHandler(explain_fatal)
    application = Application(["felek"])
    qInstallMessageHandler(None)
    return application
