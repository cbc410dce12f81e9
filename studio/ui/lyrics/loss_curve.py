"""A training run's loss, as it falls."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from studio.runtime.i18n import tr
from studio.ui.theme import colours

SMOOTHING = 0.25
MOST_POINTS = 600
SMALLEST_SPAN = 0.1  # Bits, from the bottom of the plot to its top.


class LossCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(150)
        self.setAccessibleName(tr("How the learning goes"))
        self.clear()

    def clear(self) -> None:
        self.training: list[tuple[float, float]] = []
        self.held_out: list[tuple[float, float]] = []
        self.update()

    def add(self, progress: float, loss: float, held_out: float | None) -> None:
        last = self.training[-1][1] if self.training else loss
        self.training.append((progress, last + SMOOTHING * (loss - last)))
        if held_out is not None:
            self.held_out.append((progress, held_out))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.rect()).adjusted(12, 30, -12, -12)
        values = [value for _, value in self.training + self.held_out] or [0.0]
        low, span = min(values), max(max(values) - min(values), SMALLEST_SPAN)

        def position(point: tuple[float, float]) -> QPointF:
            return area.bottomLeft() + QPointF(
                area.width() * min(point[0], 1), -area.height() * (point[1] - low) / span
            )

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.line))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            if not self.training:
                painter.setPen(QColor(theme.muted))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, tr("A curve falls here as it learns."))
                return
            for points, colour, name, side in (
                (self.training, theme.muted, tr("Distance from your songs"), Qt.AlignmentFlag.AlignLeft),
                (self.held_out, theme.accent, tr("From a few kept aside as a test"), Qt.AlignmentFlag.AlignRight),
            ):
                painter.setPen(QPen(QColor(colour), 2))
                painter.drawPolyline([position(point) for point in points[:: len(points) // MOST_POINTS + 1]])
                figure = f": {points[-1][1]:.2f}" if points else ""
                painter.drawText(area.adjusted(0, -22, 0, 0), side, name + figure)
            if self.held_out:
                painter.drawEllipse(position(min(self.held_out, key=lambda point: point[1])), 5, 5)
