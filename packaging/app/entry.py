"""What the self-contained app runs first: it points the libraries at the bundled copies."""

import ctypes.util
import multiprocessing
import runpy
import sys
from pathlib import Path

BUNDLE = Path(sys._MEIPASS)
system_library = ctypes.util.find_library


def find_library(name):
    found = (file for pattern in (f"lib{name}.*", f"lib{name}-*.dll") for file in sorted(BUNDLE.glob(pattern)))
    return str(next(found, "")) or system_library(name)


multiprocessing.freeze_support()
ctypes.util.find_library = find_library
if sys.argv[1:4] == ["-P", "-m", "studio.runtime.hub"]:  # A download starts the interpreter, which is this program.
    del sys.argv[1:4]
    runpy.run_module("studio.runtime.hub", run_name="__main__")
else:
    from studio.__main__ import main

    sys.exit(main())
