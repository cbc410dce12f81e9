"""The progress of whatever the workers are doing, and its Cancel button."""

from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from studio.runtime.i18n import tr
from studio.ui.widgets import ElidedLabel, button, row
from studio.ui.worker import Scope, Task, Worker
from studio.ui.worker_pool import Workers


class JobProgress(QWidget):
    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self._workers = workers
        self._text, self._bar = ElidedLabel("muted"), QProgressBar(textVisible=False)
        self._text.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._bar.setFixedWidth(130)
        self.cancel_button = button(tr("Cancel"), self._cancel_shown)
        self.setLayout(row(self._text, self._bar, self.cancel_button, grow=self._text))
        # Polling lets a job report as often as it likes without flooding the event queue.
        timer = QTimer(self, interval=60)
        timer.timeout.connect(self._refresh)
        timer.start()
        self._refresh()

    def cancel_unprotected(self) -> None:
        """On Esc, which is too easily pressed to cost anyone an export or a training run."""
        shown = self._shown()
        if shown and shown[1].scope is not Scope.PROTECTED:
            self._cancel_shown()

    def _cancel_shown(self) -> None:
        if shown := self._shown():
            worker, task = shown
            worker.cancel(task.slot)
        self._refresh()

    def _shown(self) -> tuple[Worker[Any], Task] | None:
        """Long, protected work gives way to what the user is waiting for."""
        asked_for = [(worker, task) for worker in self._workers for task in worker.tasks.values() if task.progress]
        return min(asked_for, key=lambda each: each[1].scope is Scope.PROTECTED, default=None)

    def _refresh(self) -> None:
        shown = self._shown()
        fraction, text = (shown and shown[1].progress) or (0.0, "")
        self._text.setText(text)
        self._bar.setRange(0, 1000 if fraction or not text else 0)
        self._bar.setValue(round(1000 * fraction))
        self._bar.setVisible(bool(text))
        self.cancel_button.setVisible(bool(text))
