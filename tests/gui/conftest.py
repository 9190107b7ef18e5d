import gc

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from felek.gui.duel.card_art import use_pictures
from felek.gui.platform.language import use_language
from felek.gui.platform.launch import Language
from tests.gui.board import CORNER, WindowsBoard, X11Board
from tests.gui.driver import Driver


@pytest.fixture
def settings_file(tmp_path):
    folder = tmp_path / "config"
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    (folder / "felek").mkdir(parents=True)
    return folder / "felek" / "felek.ini"


@pytest.fixture
def lucky(monkeypatch):
    """Every new game is number 42, as if by chance: the wheel opens with 250, the duel is won."""
    monkeypatch.setattr("felek.gui.game.dealer.new_game_number", lambda: 42)


@pytest.fixture
def start(qtbot, qapp, settings_file, monkeypatch):
    """Open a window with these command-line arguments. The last one opened is closed first."""
    running = []
    monkeypatch.setattr("felek.gui.window.application.AFTER_FIRST_PAINT_MS", 0)

    def close_all():
        while running:
            running.pop().quit()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(*arguments, speed="instant", beside=False):
        if not beside:
            close_all()
        words = [*map(str, arguments), *(["--speed", speed] if speed else [])]
        running.append(Driver(qtbot, words))
        return running[-1]

    yield start
    close_all()
    gc.unfreeze()
    gc.enable()
    use_language(Language.ENGLISH)
    use_pictures({})


@pytest.fixture(params=[X11Board, WindowsBoard])
def board(request, start):
    yield (board := request.param())
    board.lift_hand()
    while popup := QApplication.activePopupWidget():
        popup.close()


@pytest.fixture(params=["one finger", "resting hand"])
def begin(request, start, board):
    def begin(*arguments, keys=()):
        """On X11 a hand can only rest on the dialog: a touch behind it is ended as it opens."""
        felek = start(*arguments)
        felek.press(*keys)
        if request.param == "resting hand":
            on_dialog = felek.dialog and not isinstance(board, WindowsBoard)
            board.rest_hand(felek.dialog if on_dialog else felek.page.widget, CORNER)
        return felek

    return begin


@pytest.fixture
def slow_double_tap():
    """Two taps make a double tap, however busy the machine is."""
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(10_000)
    yield
    QApplication.setDoubleClickInterval(usual)
