"""Asking before the window closes on an export, a download or a training run."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from studio.runtime.i18n import tr
from studio.ui.services import Services
from studio.ui.widgets import ask
from studio.ui.worker import Scope, Task

POLL_MS = 100


class QuitGuard:
    def __init__(self, services: Services, window: QWidget) -> None:
        self._services = services
        self._window = window
        self._waiting = QTimer(window, interval=POLL_MS)
        self._waiting.timeout.connect(self._close_if_done)
        for worker in services.workers:
            worker.failed.connect(self._stay_open)

    def may_quit(self) -> bool:
        """If the answer is to wait, the window closes by itself when the work is done."""
        self._waiting.stop()
        activities = [task.progress[1] for task in self._services.workers.protected_tasks() if task.progress]
        if not activities:
            return True
        wait, stop = tr("Quit when it is done"), tr("Stop it and quit")
        choices = {wait: QMessageBox.ButtonRole.AcceptRole, stop: QMessageBox.ButtonRole.DestructiveRole}
        choice = ask(self._window, tr("This is not finished yet: {0}.", "; ".join(activities)), choices)
        if choice == wait:
            self._waiting.start()
        return choice == stop

    def _close_if_done(self) -> None:
        if not self._services.workers.protected_tasks():
            self._window.close()

    def _stay_open(self, failed: Task) -> None:
        """So that the user reads why."""
        if failed.scope is Scope.PROTECTED:
            self._waiting.stop()
