"""What Python and Felek must be able to read in a player's process."""

import os
import sys
import sysconfig
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from felek.core import packaged
from felek.system import bundle

_MODULE_FOLDERS = "site-packages", "dist-packages", "lib-dynload"
_TABLES = "/usr/share/zoneinfo", "/etc/localtime", "/etc/mime.types", "/dev/urandom"
_OF_THE_C_LIBRARY = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"),
    *("/usr/share/locale", "/sys/devices/system/cpu", "/etc/passwd", "/etc/nsswitch.conf"),
)


def for_python() -> list[str]:
    """Not all of `sys.path`, which may have the folder that Felek was started in."""
    places: list[str | Path] = [Path(packaged.__file__).parents[1], packaged.RESOURCES, *_TABLES]
    if program := bundle.program():
        # The program's own file holds its modules.
        places += [program, vars(sys)["_MEIPASS"]]
    else:
        places += [sysconfig.get_path("stdlib"), Path(sys.base_prefix, "DLLs")]
        places += [each for each in sys.path if Path(each).name in _MODULE_FOLDERS]
        places += [Path(sys.base_prefix, "share", "zoneinfo")]
        if (numpy := find_spec("numpy")) and numpy.origin:
            places.append(Path(numpy.origin).parents[1])
    return [os.path.realpath(each) for each in places]


def for_compiled_modules() -> list[str]:
    """On Linux. They load their libraries without Python's knowing."""
    places = [*_OF_THE_C_LIBRARY, str(Path(sys.base_prefix, "lib"))]
    places += filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":"))
    with suppress(OSError):
        loaded = (
            line.partition("/")[2] for line in Path("/proc/self/maps").read_text().split("\n")
        )
        places += {str(Path("/", each).parent) for each in loaded if ".so" in each}
    return places
