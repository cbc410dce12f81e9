"""A section's chords, above the piano roll and in step with it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from studio.runtime.i18n import tr
from studio.song.composition.composition import ChordSpan
from studio.ui.doinu.piano_roll.roll import PianoRoll
from studio.ui.theme import colours


class ChordLane(QWidget):
    picked = Signal(object, QPoint)  # A span, and where on the screen its menu belongs.

    def __init__(self, roll: PianoRoll) -> None:
        super().__init__()
        self._roll = roll
        self.spans: Sequence[ChordSpan] = ()
        self._origin = 0.0  # The song's time at the roll's first bar line.
        self._current = 0
        self.setAccessibleName(tr("Chords"))
        self.setToolTip(tr("Click a chord to hear others in its place"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(self.fontMetrics().height() + 14)
        roll.horizontalScrollBar().valueChanged.connect(lambda: self.update())
        roll.horizontalScrollBar().rangeChanged.connect(lambda: self.update())

    def display(self, spans: Sequence[ChordSpan], origin: float) -> None:
        self.spans, self._origin = spans, origin
        self._make_current(self._current)

    def box(self, span: ChordSpan) -> QRectF:
        left, right = self._x(span.start), self._x(span.end)
        return QRectF(left, 1, right - left - 2, self.height() - 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, span in enumerate(self.spans):
            if self.box(span).contains(event.position()):
                self._make_current(index)
                self.picked.emit(span, event.globalPosition().toPoint())
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.spans:
            self._make_current(self._current + (1 if event.key() == Qt.Key.Key_Right else -1))
            self._roll.reveal(self.spans[self._current].start - self._origin)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.spans:
            span = self.spans[self._current]
            self.picked.emit(span, self.mapToGlobal(self.box(span).bottomLeft().toPoint()))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), self._roll.time_area()
        visible = QRectF(area.left(), 0, area.width() + 2, self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setBold(True)
            painter.setFont(font)
            for index, span in enumerate(self.spans):
                box = self.box(span).intersected(visible)
                is_current = self.hasFocus() and index == self._current
                painter.setPen(QPen(QColor(theme.text if is_current else theme.line)))
                painter.setBrush(QColor(theme.raised))
                painter.drawRoundedRect(box, 5, 5)
                painter.setPen(QColor(theme.text))
                if not box.isEmpty():
                    painter.drawText(box.adjusted(6, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, str(span.chord))

    def _make_current(self, index: int) -> None:
        self._current = max(0, min(index, len(self.spans) - 1))
        self.setAccessibleDescription(str(self.spans[self._current].chord) if self.spans else "")
        self.update()

    def _x(self, quarters: float) -> float:
        if self._roll.tune:
            return self._roll.frameWidth() + self._roll.x_of(quarters - self._origin)
        area, start, end = self._roll.time_area(), self.spans[0].start, self.spans[-1].end
        return area.left() + area.width() * (quarters - start) / (end - start)
