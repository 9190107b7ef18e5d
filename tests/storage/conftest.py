import pytest

from tests.games import open_history


@pytest.fixture
def reports():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "history.sqlite3"


@pytest.fixture
def window(path, reports):
    """Makes a `History` as one more open window has it."""
    opened = []

    def window():
        opened.append(open_history(path, reports.append))
        return opened[-1]

    yield window
    for history in opened:
        history.close()


@pytest.fixture
def history(window):
    return window()
