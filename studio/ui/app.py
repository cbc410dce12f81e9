"""Starting and leaving the application."""

import ctypes.util
import gc
import os
import signal
import sys
from pathlib import Path

from studio.runtime.errors import Refusal
from studio.runtime.folders import ASSETS
from studio.runtime.log import report_unexpected
from studio.runtime.system import install_command


def open_window(files: list[Path], device: str | None) -> None:
    for file in files:
        if not file.exists():
            raise Refusal(f"{file} is neither a file nor a command. See kantu --help.")
    _check_screen()
    try:
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise Refusal(
            f"Qt cannot start: {error}.\nRun python3 packaging/run.py, which installs what it needs."
        ) from error
    from studio.ui.services import open_settings
    from studio.ui.theme import apply_theme
    from studio.ui.translation import SETTING, install_translation
    from studio.ui.window import Window

    app = QApplication(["kantu"])
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    install_translation(app, str(open_settings().value(SETTING, "")))
    app.setStyle("Fusion")
    apply_theme(app, app.styleHints().colorScheme())
    app.styleHints().colorSchemeChanged.connect(lambda scheme: apply_theme(app, scheme))
    sys.setswitchinterval(0.001)  # A busy worker hands the interpreter to the window and the player sooner.
    window = Window(device)
    sys.excepthook = lambda kind, error, trace: window.services.notice.say(report_unexpected(error))
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.warmed_up.connect(gc.freeze)  # Each full collection would otherwise stall on all of torch's objects.
    window.show()
    window.open_files(files)
    app.exec()
    window.shut_down(1.0)
    # Everything is saved. A worker may still be inside an import or a model load, which cannot be
    # interrupted and would abort an ordinary exit; and unloading torch takes most of a second.
    os._exit(0)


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
        raise Refusal(f"Qt needs the xcb-cursor library. Run: {install_command('xcb-util-cursor')}")
