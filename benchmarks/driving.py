"""Driving the real window from a benchmark."""

import gc
import time

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from studio.ui.window import Window

PATIENCE = 900  # Seconds.


def start_window():
    """As the app starts it, frozen objects included."""
    QApplication(["kantu"])
    window = Window()
    window.warmed_up.connect(gc.freeze)
    window.show()
    wait(window.settings_dialog.devices.count)
    return window


def wait(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the window never got there"
        QApplication.processEvents()
        time.sleep(0.01)


def wait_for_work(window):
    wait(lambda: not any(worker.tasks for worker in window.services.workers))


def drop(window, *files):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file) for file in files])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(30, 30), *how))
