"""A file that does not load is told which Python tried it."""

import sysconfig

import pytest

from tests.players import write

PYTHON = f"(Python {sysconfig.get_python_version()})"


@pytest.mark.parametrize("line", ["from typing import not_yet", "x = = 1", "Node"])
def test_a_load_error_names_the_version(felek, tmp_path, line):
    file = write(tmp_path, "ada", before=f"{line}\n")
    assert PYTHON in felek("check", file).out
