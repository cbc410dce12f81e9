"""Where unexpected errors are written down."""

import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from studio.runtime.folders import log_folder
from studio.runtime.i18n import tr


def ensure_console() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # As under pythonw.
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115


def report_unexpected(error: BaseException) -> str:
    """Logs the traceback and returns a message for the user."""
    path, where = log_folder() / "kantu.log", ""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            traceback.print_exception(error, file=log)
        where = tr(" Details are in {0}.", path)
    return tr("Something went wrong: {0}.{1}", traceback.format_exception_only(error)[0].strip()[:200], where)
