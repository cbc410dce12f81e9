"""Starting and leaving the application."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from studio.runtime.errors import Refusal
from studio.runtime.folders import ASSETS
from studio.runtime.log import log_standard_error, report_unexpected
from studio.ui.services import open_settings
from studio.ui.theme import apply_theme
from studio.ui.translation import SETTING, install_translation
from studio.ui.window import Window


def run_app(files: list[Path], device: str | None) -> None:
    window = show_window(device)
    sys.excepthook = lambda kind, error, trace: window.services.notice.say(_explained(error))
    signal.signal(signal.SIGINT, lambda *_: window.close())
    log_standard_error()
    window.opener.open(files)
    QApplication.exec()
    window.shut_down(1.0)
    # Everything is saved. A worker may still be inside an import or a model load, which cannot be
    # interrupted and would abort an ordinary exit; and unloading torch takes most of a second.
    os._exit(0)


def show_window(device: str | None) -> Window:
    app = QApplication(["kantu"])
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    install_translation(app, str(open_settings().value(SETTING, "")))
    app.setStyle("Fusion")
    apply_theme(app, app.styleHints().colorScheme())
    app.styleHints().colorSchemeChanged.connect(lambda scheme: apply_theme(app, scheme))
    sys.setswitchinterval(0.001)  # A busy worker hands the interpreter to the window and the player sooner.
    window = Window(device)
    # Each full collection would stall on all of torch's objects, both while they are imported and afterwards.
    gc.disable()
    window.warmed_up.connect(gc.freeze)
    window.warmed_up.connect(gc.enable)
    window.show()
    return window


def _explained(error: BaseException) -> str:
    return str(error) if isinstance(error, Refusal) else report_unexpected(error)
