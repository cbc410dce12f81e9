"""Small building blocks shared by the panels."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QAction, QDropEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QSlider,
    QWidget,
)

from studio.runtime.i18n import tr
from studio.ui.icons import IconButton

STRETCH = None


def named[AnyWidget: QWidget](widget: AnyWidget, name: str) -> AnyWidget:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text, so that no file name or lyric is taken for markup."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setObjectName(style)
    widget.setWordWrap(wrap)
    return widget


class ElidedLabel(QLabel):
    """One line that shortens itself rather than widen the window."""

    def __init__(self, style: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, self.width())
            painter.drawText(self.rect(), self.alignment(), text)


def button(
    text: str, act: Callable[[], object], tip: str = "", *, primary: bool = False, toggle: bool = False, icon: str = ""
) -> IconButton:
    widget = IconButton(text)
    widget.setObjectName("primary" if primary else "")
    widget.show_icon(icon)
    widget.setToolTip(tip)
    widget.setCheckable(toggle)
    widget.setAutoDefault(True)  # Enter presses it, since Space belongs to the transport.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: act())
    return widget


def sign_button(sign: str, act: Callable[[], object], name: str) -> QPushButton:
    """A narrow one, which says its name on hover and to screen readers."""
    widget = named(button(sign, act, name), name)
    widget.setObjectName("sign")
    return widget


def icon_button(icon: str, act: Callable[[], object], name: str, *, toggle: bool = False) -> IconButton:
    """With no text. It says its name on hover and to screen readers."""
    widget = named(button("", act, name, toggle=toggle, icon=icon), name)
    widget.setObjectName("sign")
    return widget


def slider(name: str, value: int, width: int) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setRange(0, 100)
    widget.setValue(value)
    widget.setSingleStep(5)
    widget.setFixedWidth(width)
    widget.setAccessibleName(name)
    return widget


def choice(name: str, options: Mapping[str, object], tip: str = "") -> QComboBox:
    """A menu of values by their titles."""
    widget = named(QComboBox(), name)
    widget.setToolTip(tip or name)
    for title, value in options.items():
        widget.addItem(title, value)
    return widget


def typed_choice(name: str, hint: str, options: Iterable[str], letters: int) -> QComboBox:
    widget = named(QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert), name)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(letters)
    widget.addItems(list(options))
    widget.setToolTip(hint)
    if field := widget.lineEdit():
        field.setPlaceholderText(name)
    return widget


def menu_button(text: str, actions: list[QAction], icon: str = "") -> QPushButton:
    widget = button(text, lambda: None, icon=icon)
    widget.setObjectName("menu")
    widget.setMenu(menu := QMenu(widget))
    menu.addActions(actions)
    return widget


def action(parent: QWidget, text: str, act: Callable[[], object], *keys: str | QKeySequence.StandardKey) -> QAction:
    result = QAction(text, parent)
    sequences: list[QKeySequence] = []
    for key in keys:
        sequences += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    if "Del" in keys:  # A Mac's delete key sends Backspace.
        sequences.append(QKeySequence("Backspace"))
    result.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
    result.triggered.connect(lambda: act())
    return result


def separator(parent: QWidget) -> QAction:
    line = QAction(parent)
    line.setSeparator(True)
    return line


def _box(
    direction: QBoxLayout.Direction, items: tuple[QWidget | QLayout | None, ...], grow: object, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(8)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grow))
        else:
            layout.addWidget(item, int(item is grow))
    return layout


def row(*items: QWidget | QLayout | None, grow: object = None, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, grow, margin)


def column(*items: QWidget | QLayout | None, grow: object = None, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, grow, margin)


class Notice(QFrame):
    """A message or an offer that stays in view without blocking anything."""

    def __init__(self, *buttons: QPushButton, margins: tuple[int, int, int, int] = (7, 7, 7, 7)) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self.text, *(buttons or [button(tr("Dismiss"), self.hide)]), grow=self.text)
        layout.setContentsMargins(*margins)
        self.setLayout(layout)
        self.hide()

    @Slot(str)
    def say(self, text: str) -> None:
        self.text.setText(text)
        self.show()


def ask(parent: QWidget, question: str, choices: Mapping[str, QMessageBox.ButtonRole]) -> str | None:
    """The choice that was pressed, or None for Cancel."""
    box = QMessageBox(QMessageBox.Icon.Question, "Kantu Studio", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = {box.addButton(text, role): text for text, role in choices.items()}
    cancel = box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(next((b for b in buttons if choices[buttons[b]] == QMessageBox.ButtonRole.AcceptRole), cancel))
    box.exec()
    box.deleteLater()
    return next((text for each, text in buttons.items() if each is box.clickedButton()), None)


def dropped_files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
