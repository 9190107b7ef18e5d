"""Open forms in the real Qt Designer, and save them with no edit.

A form that is committed as Designer saves it gives a small diff after a small edit. With no
arguments this takes every form. It names those that Designer changed, and then exits with 1.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

SCRIPTS = Path(__file__).resolve().parent
_SECONDS_ALLOWED = 120


def save_in_designer(forms: list[Path]) -> None:
    with TemporaryDirectory() as settings:
        environment = os.environ | {
            "PYSIDE_DESIGNER_PLUGINS": str(SCRIPTS / "designer"),
            # Designer's own Python must find PySide6 to run that plug-in.
            "PYTHONPATH": sysconfig.get_path("platlib"),
            "QT_QPA_PLATFORM": "offscreen",
            "XDG_CONFIG_HOME": settings,
        }
        designer = Path(sysconfig.get_path("scripts"), "pyside6-designer")
        result = subprocess.run(
            [designer, *forms], env=environment, capture_output=True, timeout=_SECONDS_ALLOWED
        )
    if result.returncode:
        sys.exit(f"Designer failed:\n{result.stderr.decode(errors='replace')}")


def main() -> int:
    forms = [*map(Path, sys.argv[1:])] or sorted(SCRIPTS.parent.glob("ui/**/*.ui"))
    before = {form: form.read_bytes() for form in forms}
    save_in_designer(forms)
    changed = [form for form in forms if form.read_bytes() != before[form]]
    for form in changed:
        print(f"Designer changed {form}")
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
