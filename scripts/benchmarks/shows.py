"""The largest show: six teams, and 300 questions of 400 characters."""

import json
from pathlib import Path

_WORDS = "Bir torbada kırmızı, mavi ve yeşil toplar var. " * 9


def write_show(folder: Path) -> str:
    """Every spin lands on a prize. It gives the file's path."""
    texts = (f"{number} {_WORDS}"[:400] for number in range(300))
    show = {"questions": [{"question": text, "answer": text[:40]} for text in texts]}
    wheel = {"segments": [{"kind": "prize", "amount": 50 * size} for size in range(1, 13)]}
    data = {"format": 3, "game": "wheel", "players": [{}] * 6, "wheel": wheel, "show": show}
    (file := folder / "show.felek").write_text(json.dumps(data))
    return str(file)
