import random

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMessageBox

from studio.ui.theme import apply_theme
from studio.ui.window import Window


class User:
    """Drives the real window."""

    def __init__(self, qtbot, window, monkeypatch=None):
        self.qtbot, self.window, self.monkeypatch = qtbot, window, monkeypatch

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            self.qtbot.keyClick(
                QApplication.focusWidget() or self.window, combination.key(), combination.keyboardModifiers()
            )

    def type(self, text):
        for number, line in enumerate(text.split("\n")):
            self.press(*["Return"] * bool(number))
            self.qtbot.keyClicks(QApplication.focusWidget(), line)

    def drop(self, widget, *files):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(file) for file in files])
        self.drop_data(widget, data, QPoint(30, 30))

    def drop_data(self, widget, data, point):
        for event in (QDragEnterEvent, QDropEvent):
            arguments = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(widget, event(QPointF(point), *arguments))

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)

    def wait_for_work(self):
        self.wait_until(lambda: not any(worker.tasks for worker in self.window.services.workers))

    def save_to(self, path):
        self.window.services.ask_save = lambda *_: path

    def answer(self, choice):
        """Presses that button, or Cancel for None, in each question from now on. Returns the list of those asked."""
        asked = []

        def press(box):
            asked.append(box.text())
            wanted = choice() if callable(choice) else choice
            buttons = {button.text(): button for button in box.buttons()}
            buttons[wanted or "Cancel"].click()

        self.monkeypatch.setattr(QMessageBox, "exec", press)
        return asked

    @property
    def project(self):
        return self.window.services.store.project

    @property
    def message(self):
        return self.window.services.notice.text.text()


@pytest.fixture
def window(qtbot, qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(QMessageBox, "exec", lambda box: pytest.fail(f"nobody is there to answer: {box.text()}"))
    random.seed(0)
    apply_theme(qapp, Qt.ColorScheme.Dark)
    window = Window()
    window.setWindowState(Qt.WindowState.WindowNoState)  # It would fill the small screen that tests have.
    window.resize(1280, 720)
    with qtbot.waitActive(window):
        window.show()
    yield window
    assert window.shut_down(60), "a thread outlived the window"
    window.hide()
    window.deleteLater()
    assert not "".join(log.read_text() for log in tmp_path.rglob("kantu.log"))


@pytest.fixture
def user(qtbot, window, monkeypatch):
    return User(qtbot, window, monkeypatch)
