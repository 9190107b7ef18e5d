import json
import multiprocessing
from types import SimpleNamespace

import pytest

from felek.cli.main import main


@pytest.fixture
def felek(capfd):
    """Runs a command. What a player's process writes to the terminal would be caught too."""

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        assert not multiprocessing.active_children()
        out, err = capfd.readouterr()
        data = json.loads(out) if out and "--json" in arguments else None
        return SimpleNamespace(status=status, out=out, err=err, data=data)

    return run


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ödev 1").mkdir()
    return tmp_path / "ödev 1"
