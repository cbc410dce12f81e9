"""The candidates, as small rolls."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from studio.doinu.candidates import Candidates
from studio.runtime.i18n import tr
from studio.ui.doinu.jobs import CANDIDATES
from studio.ui.doinu.piano_roll.painting import paint_thumbnail
from studio.ui.theme import colours

HEIGHT = 84
STAR = 26  # The side of the corner that keeps a tune, in pixels.


class CandidateStrip(QListWidget):
    picked = Signal(int)
    starred = Signal(int)
    turned = Signal(int)  # Pages back or on.
    dragged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.candidates = Candidates()
        self.setAccessibleName(tr("Candidates"))
        self.setToolTip(tr("← and → play the next tune, K keeps it, ↑ and ↓ turn the page. Drag one out as MIDI."))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setFixedHeight(HEIGHT)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Card(self))
        self.setDragEnabled(True)
        self.currentRowChanged.connect(lambda place: self.picked.emit(place) if place >= 0 else None)

    def display(self, candidates: Candidates) -> None:
        self.candidates = candidates
        self.blockSignals(True)
        names = [tune.caption for tune in candidates.shown]
        if names != [self.item(place).text() for place in range(self.count())]:
            self.clear()
            self.addItems(names)
        self.setCurrentRow(candidates.place)
        self.blockSignals(False)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, index = event.position().toPoint(), self.indexAt(event.position().toPoint())
        card = self.visualRect(index)
        if index.isValid() and point.x() > card.right() - STAR and point.y() < card.top() + STAR:
            self.starred.emit(index.row())
            return
        if index.isValid() and index.row() == self.currentRow():
            self.picked.emit(index.row())
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_K and self.count():
            self.starred.emit(self.currentRow())
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.turned.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        self.dragged.emit()


class _Card(QStyledItemDelegate):
    def __init__(self, strip: CandidateStrip) -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(self._strip.viewport().width() // CANDIDATES, self._strip.viewport().height())

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        theme, candidates = colours(), self._strip.candidates
        tune, card = candidates.shown[index.row()], QRectF(option.rect).adjusted(2, 1, -2, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.accent), 2) if index.row() == candidates.place else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.window))
        painter.drawRoundedRect(card, 7, 7)
        paint_thumbnail(painter, card.adjusted(6, 18, -6, -2), tune, theme)
        font, kept = painter.font(), tune in candidates.keepers
        font.setPixelSize(11)
        painter.setFont(font)
        painter.setPen(QColor(theme.muted))
        room = card.adjusted(7, 3, -STAR + 6, 0)
        title = tune.shown_name if tune.number is None else tune.key_and_time
        shown = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, int(room.width()))
        painter.drawText(room, Qt.TextFlag.TextSingleLine, shown)
        font.setPixelSize(16)
        painter.setFont(font)
        painter.setPen(QColor(theme.accent if kept else theme.muted))
        painter.drawText(card.adjusted(0, 0, -5, 0), Qt.AlignmentFlag.AlignRight, "★" if kept else "☆")
        painter.restore()
