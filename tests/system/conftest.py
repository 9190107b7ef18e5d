import sys
from pathlib import Path

# The packaging scripts import one another by their bare names.
sys.path.append(str(Path(__file__).parents[2] / "scripts/packaging"))
