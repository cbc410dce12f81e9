"""Driving the real window from a benchmark."""

import time
from itertools import pairwise
from statistics import median

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from studio.ui.app import show_window

PATIENCE = 900  # Seconds.


def start_window():
    window = show_window(device=None)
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


def timed(act, until=lambda: True):
    """The seconds that it took, and those of the longest stall."""
    turns = [time.perf_counter()]
    act()
    while True:
        turns.append(time.perf_counter())
        QApplication.processEvents()
        if until():
            turns.append(time.perf_counter())
            return turns[-1] - turns[0], max(later - earlier for earlier, later in pairwise(turns))
        time.sleep(0.002)


def report(name, *timings):
    seconds, stalls = zip(*timings, strict=True)
    spread = f" (slowest {max(seconds):.3f} s)" if len(seconds) > 1 else ""
    print(f"{name}: {median(seconds):.3f} s{spread}, longest stall {1000 * max(stalls):.0f} ms", flush=True)
