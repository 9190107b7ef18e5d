"""Build all four packages into dist/, and write their checksums beside them.

    python3 scripts/build_packages.py

It runs on Debian 12. See docs/packaging.md.
"""

import sys
from hashlib import sha256
from pathlib import Path

sys.path.insert(0, str(Path(__file__).with_name("packaging")))

import host


def main() -> None:
    # If a build fails, no list may be left that vouches for the packages of an earlier one.
    host.CHECKSUMS.unlink(missing_ok=True)
    for script in ("build_deb.py", "build_windows.py"):
        host.run(sys.executable, host.ROOT / "scripts" / script)
    packages = sorted(host.DIST.glob(f"felek[-_]{host.VERSION}[-_]*"))
    lines = (f"{sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in packages)
    host.CHECKSUMS.write_text("".join(lines), "utf-8")
    print(host.CHECKSUMS)


if __name__ == "__main__":
    main()
