"""Under Wine, run the tests and then try the installer that `build_windows.py` made.

    python3 scripts/try_windows.py [suite | installer] [PYTEST_ARGUMENT ...]

Without either word it does both. See docs/installing.md.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).with_name("packaging")))

import host
import wine

# What each part gives to pytest. The trial's name keeps it out of the suite.
_PARTS = {"suite": [], "installer": ["tests/system/windows_trial.py"]}


def main(arguments: list[str]) -> int:
    parts = [arguments.pop(0)] if arguments and arguments[0] in _PARTS else list(_PARTS)
    if "installer" in parts and not host.INSTALLER.exists():
        sys.exit(f"There is no {host.INSTALLER}. First run: python3 scripts/build_windows.py")
    with wine.started():
        pytest: list[str | Path] = [wine.new_environment("dev"), "-m", "pytest", "-q", "-rfEs"]
        statuses = [wine.call(*pytest, *_PARTS[part], *arguments) for part in parts]
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
