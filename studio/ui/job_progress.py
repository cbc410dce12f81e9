"""The progress of whatever the workers are doing, and its Cancel button."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from studio.runtime.i18n import tr
from studio.ui.widgets import ElidedLabel, button, row
from studio.ui.worker import Task, Worker


class JobProgress(QWidget):
    def __init__(self, workers: list[Worker]) -> None:
        super().__init__()
        self._workers = workers
        self._text, self._bar = ElidedLabel("muted"), QProgressBar(textVisible=False)
        self._text.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._bar.setFixedWidth(130)
        self.cancel_button = button(tr("Cancel"), self.cancel, "Esc")
        self.setLayout(row(self._text, self._bar, self.cancel_button, grow=self._text))
        # Polling lets a job report as often as it likes without flooding the event queue.
        timer = QTimer(self, interval=60)
        timer.timeout.connect(self._refresh)
        timer.start()
        self._refresh()

    def cancel(self) -> None:
        """Stops only the task that is shown, so that Esc over some lyrics spares an export."""
        for worker, task in self._shown():
            worker.cancel(task.slot)
        self._refresh()

    def _shown(self) -> list[tuple[Worker, Task]]:
        return [(worker, task) for worker in self._workers for task in worker.tasks.values() if task.progress][:1]

    def _refresh(self) -> None:
        fraction, text = next((task.progress for _, task in self._shown() if task.progress), (0.0, ""))
        self._text.setText(text)
        self._bar.setRange(0, 1000 if fraction or not text else 0)
        self._bar.setValue(round(1000 * fraction))
        self._bar.setVisible(bool(text))
        self.cancel_button.setVisible(bool(text))
