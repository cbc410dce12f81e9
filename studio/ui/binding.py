"""Tying a control to one value in the project, both ways."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QEvent, QObject, SignalInstance
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QSpinBox, QWidget

from studio.ui.services import Services

WINDOW_KEYS = ("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+E", "Ctrl+K")


@dataclass(frozen=True)
class _Access:
    read: Callable[[], Any]
    show: Callable[[Any], object]
    changed: SignalInstance
    continuous: bool  # Whether a run of changes, as in typing or dragging, is one undo step.


def bind(services: Services, control: QWidget, path: str) -> None:
    """`path` leads from the project to the value, as in `writing.theme`. The control then saves and undoes."""
    store, access, value_in = services.store, _access_to(control), attrgetter(path)

    def show() -> None:
        if access.read() != value_in(store.project):
            access.show(value_in(store.project))

    def send() -> None:
        if not store.notifying:
            edited = _with_value(store.project, path.split("."), access.read())
            services.edit(edited, gesture=path if access.continuous else None)

    show()
    access.changed.connect(lambda: send())
    store.observe(lambda change: show())
    leave_keys_to_window(control)


def leave_keys_to_window(control: QWidget) -> None:
    """A text field would otherwise take Ctrl+Z for a history of its own, and Ctrl+E for End."""
    control.installEventFilter(_KeyFilter(control))


class _KeyFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        return QKeySequence(event.keyCombination()).toString() in WINDOW_KEYS


def _access_to(control: QWidget) -> _Access:
    match control:
        case QLineEdit():
            return _Access(control.text, control.setText, control.textChanged, continuous=True)
        case QAbstractButton():
            return _Access(control.isChecked, control.setChecked, control.toggled, continuous=False)
        case QAbstractSlider() | QSpinBox():
            return _Access(control.value, control.setValue, control.valueChanged, continuous=True)
        case QComboBox() if control.isEditable():
            return _Access(control.currentText, control.setCurrentText, control.currentTextChanged, continuous=True)
        case QComboBox():
            return _Access(
                control.currentData, partial(_choose, control), control.currentIndexChanged, continuous=False
            )
    raise TypeError(f"{type(control).__name__} holds no value")


def _choose(menu: QComboBox, value: object) -> None:
    """`findData` cannot compare Python's own objects. A value that is not on offer shows as the first."""
    offered = [menu.itemData(index) for index in range(menu.count())]
    menu.setCurrentIndex(offered.index(value) if value in offered else 0)


def _with_value(holder: Any, names: list[str], value: object) -> Any:
    first, *rest = names
    inner = _with_value(getattr(holder, first), rest, value) if rest else value
    return replace(holder, **{first: inner})
