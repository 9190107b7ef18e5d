"""Under Wine, run the tests and then try what `build_windows.py` made.

    python3 scripts/try_windows.py [suite | installer | zip] [PYTEST_ARGUMENT ...]

Without any of these words it does all three. See docs/packaging.md.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).with_name("packaging")))

import host
import wine

# What each part gives to pytest. The trials' names keep them out of the suite.
_PARTS = {
    "suite": [],
    "installer": ["tests/system/windows_trial.py"],
    "zip": ["tests/system/zip_trial.py"],
}
_TRIED = {"installer": host.INSTALLER, "zip": host.WINDOWS_ARCHIVE}


def main(arguments: list[str]) -> int:
    parts = [arguments.pop(0)] if arguments and arguments[0] in _PARTS else list(_PARTS)
    for part, file in _TRIED.items():
        if part in parts and not file.exists():
            sys.exit(f"There is no {file}. First run: python3 scripts/build_windows.py")
    with wine.started():
        pytest: list[str | Path] = [wine.new_environment("dev"), "-m", "pytest", "-q", "-rfEs"]
        statuses = [wine.call(*pytest, *_PARTS[part], *arguments) for part in parts]
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
