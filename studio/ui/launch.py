"""The checks that come before Qt is loaded."""

import ctypes.util
import os
import sys
from pathlib import Path

from studio import ui
from studio.runtime.errors import Refusal
from studio.runtime.system import install_command


def open_window(files: list[Path], device: str | None) -> None:
    for file in files:
        if not file.exists():
            raise Refusal(f"{file} is neither a file nor a command. See kantu --help.")
    _check_screen()
    try:
        run_app = ui.run_app
    except ImportError as error:
        raise Refusal(
            f"Qt cannot start: {error}.\nRun python3 packaging/run.py, which installs what it needs."
        ) from error
    run_app(files, device)


def _check_screen() -> None:
    """Qt aborts, rather than raising, when it cannot reach a screen."""
    if (
        sys.platform != "linux"
        or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb"
        or os.environ.get("WAYLAND_DISPLAY")
    ):
        return
    if not os.environ.get("DISPLAY"):
        raise Refusal("There is no screen to open the window on. See kantu --help for the commands that need none.")
    if not ctypes.util.find_library("xcb-cursor"):
        raise Refusal(f"Qt needs the xcb-cursor library. Run: {install_command('xcb-cursor')}")
