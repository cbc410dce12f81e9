import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QComboBox, QTabBar


def on_screen(widget):
    return widget.rect().translated(widget.mapToGlobal(QPoint()))


@pytest.mark.parametrize("panel", range(3))
def test_a_message_covers_no_control_and_moves_none(qtbot, window, panel):
    window.panels.tabs.setCurrentIndex(panel)
    qtbot.wait(20)
    toast = window.services.notice
    controls = [
        control
        for kind in (QAbstractButton, QComboBox, QTabBar)
        for control in window.findChildren(kind)
        if control.isVisible() and not toast.isAncestorOf(control)
    ]
    before = list(map(on_screen, controls))
    toast.say("A song is stretched by 13%, which is heard: check each BPM, or find a nearer tempo. " * 2)
    qtbot.wait(20)
    assert list(map(on_screen, controls)) == before
    assert toast.isVisible() and not any(map(on_screen(toast).intersects, before))
