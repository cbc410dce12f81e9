"""The entry point of `kantu`: a command if one is named, otherwise the window."""

import os
import sys
from argparse import Namespace

from studio import ui
from studio.cli.console import run
from studio.cli.options import parse
from studio.runtime.log import ensure_console, trace_crashes


def main(arguments: list[str] | None = None) -> int:
    # Idle OpenMP and BLAS threads otherwise spin, taking the core that playback or the stretcher needs.
    os.environ.setdefault("GOMP_SPINCOUNT", "20000")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    ensure_console()
    trace_crashes()
    options = parse(sys.argv[1:] if arguments is None else arguments)
    return run(options.action or _open_window, options)


def _open_window(options: Namespace) -> None:
    ui.open_window(options.files, options.device)


if __name__ == "__main__":
    sys.exit(main())
