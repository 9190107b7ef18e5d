"""The rules of a game can be read, and imported, without the program around them."""

import subprocess
import sys

import pytest

CORE = {"bilingual", "chance", "game", "packaged", "refusal", "seat", "text"}
RULES = {
    "duel": {"deck", "game", "match", "players", "pokemon", "round", "rules", "species"}
    | {"shown", "tactical", "view"},
    "wheel": {"game", "moves", "number_draw", "rules", "segments", "view", "wheel"},
}


@pytest.mark.parametrize("game", RULES)
def test_importing_the_rules_loads_only_them_and_core(game):
    rules = {f"felek.{game}.{name}" for name in RULES[game]}
    script = f"import sys, {', '.join(rules)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    modules = {name for name in loaded if name.startswith("felek.") and name.count(".") > 1}
    assert modules - {f"felek.core.{name}" for name in CORE} == rules
    assert not {"PySide6", "numpy", "msgspec", "sqlite3", "argparse"} & set(loaded)
