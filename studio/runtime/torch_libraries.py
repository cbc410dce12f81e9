"""Loading torch's native libraries while other threads keep running."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path


def preload() -> None:
    """`import torch` holds the interpreter for half a second while they load. A foreign call does not."""
    package = importlib.util.find_spec("torch")
    if sys.platform != "linux" or not package or not package.origin:
        return
    folder = Path(package.origin).parent / "lib"
    dlopen = ctypes.CDLL(None).dlopen
    # As torch opens them. If either fails, its own import tries again and says why.
    dlopen(os.fsencode(folder / "libtorch_global_deps.so"), os.RTLD_NOW | os.RTLD_GLOBAL)
    dlopen(os.fsencode(folder / "libtorch.so"), os.RTLD_NOW)
