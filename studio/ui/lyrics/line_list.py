"""A list of lines of verse, each of which may have a note under it."""

from dataclasses import dataclass

from PySide6.QtCore import QMargins, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from studio.ui.theme import colours

Align = Qt.AlignmentFlag
NOTE_ROLE = Qt.ItemDataRole.UserRole
WRAPPED = Qt.TextFlag.TextWordWrap | Align.AlignTop
PADDING = QMargins(12, 5, 8, 5)
HINT_MARGINS = QMargins(28, 12, 28, 12)
NOTE_SCALE = 0.85
MARKER_WIDTH = 3  # Of the bar beside the chosen line.
CORNER_RADIUS = 6


@dataclass(frozen=True)
class Note:
    text: str
    is_warning: bool = False


class LineList(QListWidget):
    def __init__(self, name: str, hint: str) -> None:
        """`hint` is shown while the list is empty."""
        super().__init__()
        self._hint = hint
        self.setAccessibleName(name)
        self.setItemDelegate(_LineDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)

    def set_hint(self, hint: str) -> None:
        self._hint = hint
        self.viewport().update()

    def add_line(self, text: str, note: Note | None = None) -> None:
        item = QListWidgetItem(text)
        if note:
            item.setData(NOTE_ROLE, note)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, note.text)
        self.addItem(item)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.count() == 0:
            paint_hint(self, self._hint)


def paint_hint(view: QAbstractItemView, hint: str) -> None:
    """Only where all of it fits."""
    area, flags = view.viewport().rect() - HINT_MARGINS, Qt.TextFlag.TextWordWrap | Align.AlignCenter
    with QPainter(view.viewport()) as painter:
        if painter.fontMetrics().boundingRect(area, flags, hint).height() <= area.height():
            painter.setPen(QColor(colours().muted))
            painter.drawText(area, flags, hint)


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        note = index.data(NOTE_ROLE)
        height = self._height(index.data(), self._view.font())
        if note:
            height += self._height(note.text, self._note_font())
        return QSize(self._text_width(), height).grownBy(PADDING)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        theme, bounds = colours(), option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.raised))
            painter.drawRoundedRect(bounds, CORNER_RADIUS, CORNER_RADIUS)
            marker = QRect(bounds.left(), bounds.top(), MARKER_WIDTH, bounds.height())
            painter.fillRect(marker.adjusted(0, PADDING.top(), 0, -PADDING.bottom()), QColor(theme.accent))
        space = bounds - PADDING
        painter.setFont(self._view.font())
        painter.setPen(QColor(theme.text))
        painter.drawText(space, WRAPPED, index.data())
        if note := index.data(NOTE_ROLE):
            painter.setFont(self._note_font())
            painter.setPen(QColor(theme.warning if note.is_warning else theme.muted))
            painter.drawText(space.translated(0, self._height(index.data(), self._view.font())), WRAPPED, note.text)
        painter.restore()

    def _text_width(self) -> int:
        return self._view.viewport().width() - PADDING.left() - PADDING.right()

    def _height(self, text: str, font: QFont) -> int:
        return QFontMetrics(font).boundingRect(QRect(0, 0, self._text_width(), 0), WRAPPED, text).height()

    def _note_font(self) -> QFont:
        font = self._view.font()
        font.setPixelSize(round(NOTE_SCALE * self._view.fontInfo().pixelSize()))
        return font
