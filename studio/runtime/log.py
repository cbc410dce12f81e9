"""Where unexpected errors and crashes are written down."""

import faulthandler
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from studio.runtime.folders import log_folder
from studio.runtime.i18n import tr

LARGEST_LOG = 2_000_000  # Bytes. A larger one is set aside, in place of the one before.
STANDARD_ERROR = 2


def ensure_console() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # As under pythonw.
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115


def log_path() -> Path:
    return log_folder() / "kantu.log"


def trace_crashes() -> None:
    """From now on a crash inside a library, which no exception reports, writes each thread's stack to the log."""
    with suppress(OSError):
        faulthandler.enable(_open_log())


def log_standard_error() -> None:
    """Python and Qt write their last words there as they abort, and a window has nobody to read them."""
    with suppress(OSError), _open_log() as log:
        os.dup2(log.fileno(), STANDARD_ERROR)


def report_unexpected(error: BaseException) -> str:
    """Logs the traceback and returns a message for the user."""
    where = ""
    with suppress(OSError), _open_log() as log:
        traceback.print_exception(error, file=log)
        where = tr(" Details are in {0}.", log_path())
    return tr("Something went wrong: {0}.{1}", traceback.format_exception_only(error)[0].strip()[:200], where)


def _open_log() -> TextIO:
    path = log_path()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(OSError):
        if path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    return path.open("a", encoding="utf-8", errors="replace")
