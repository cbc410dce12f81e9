"""Loading the large native libraries while other threads keep running."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path

# A package, its libraries, and how its own import opens them.
LIBRARIES = (
    ("torch", "lib/libtorch_global_deps.so", ctypes.RTLD_GLOBAL),
    ("torch", "lib/libtorch.so", ctypes.RTLD_LOCAL),
    ("av", "_*.so", ctypes.RTLD_LOCAL),
    ("pedalboard_native", "pedalboard_native.*.so", ctypes.RTLD_LOCAL),
)


def preload() -> None:
    """An import holds the interpreter while they load: half a second for torch. A foreign call does not."""
    if sys.platform != "linux":
        return
    dlopen = ctypes.CDLL(None).dlopen
    for name, pattern, scope in LIBRARIES:
        if (package := importlib.util.find_spec(name)) and package.origin:
            for library in Path(package.origin).parent.glob(pattern):
                dlopen(os.fsencode(library), os.RTLD_NOW | scope)  # If it fails, the import tries again and says why.
