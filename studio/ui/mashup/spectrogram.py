"""A zoomable spectrogram with bars, a band of sections above it, and a playhead."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from studio.audio.sound import clock
from studio.audio.spectrum import PICTURE_HIGHEST, Picture, mel
from studio.ui.theme import colours, tint

RULER, LANE = 18, 20
NARROWEST_VIEW = 4.0  # Seconds.
Modifier = Qt.KeyboardModifier


@dataclass(frozen=True)
class Block:
    start: float
    end: float
    lanes: tuple[tuple[str, int | None], ...]  # A text and the number of its colour, from the top.
    tip: str = ""


@dataclass(frozen=True, eq=False)
class View:
    picture: Picture
    seconds: float
    beats: NDArray[np.float64]
    bars: NDArray[np.float64]
    blocks: tuple[Block, ...]

    def block_at(self, seconds: float) -> int:
        return sum(block.start <= seconds for block in self.blocks[1:])


class Spectrogram(QAbstractScrollArea):
    sought = Signal(float)
    hovered = Signal(object)  # A block's place, or None.
    pulled = Signal(int)  # A block is being dragged away.

    def __init__(self, hint: str) -> None:
        super().__init__()
        self.hint = hint
        self.setMinimumHeight(110)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.view: View | None = None
        self.chosen: int | None = None
        self._lit: list[tuple[float, float]] = []
        self._span = 1.0
        self._playhead: float | None = None
        self._pressed: QPointF | None = None
        self._image: tuple[object, QImage] | None = None

    def display(self, view: View | None) -> None:
        whole = not self.view or self._span >= self.view.seconds
        self.view, self._image = view, None
        self.choose(self.chosen if view else None)
        self._set_span(view.seconds if view and whole else self._span)

    def choose(self, place: int | None) -> None:
        self.chosen = min(max(place, 0), len(self.view.blocks) - 1) if self.view and place is not None else None
        self.viewport().update()

    def light(self, spans: list[tuple[float, float]]) -> None:
        self._lit = spans
        self.viewport().update()

    def move_playhead(self, seconds: float | None) -> None:
        if seconds == self._playhead:
            return
        before, self._playhead = self._playhead, seconds
        if seconds and before and self.x_of(before) <= self.viewport().width() < self.x_of(seconds):
            self.horizontalScrollBar().setValue(round(1000 * seconds))
        for place in (before, seconds):
            self.viewport().update(QRect(round(self.x_of(place or 0)) - 3, 0, 7, self.height()))

    def x_of(self, seconds: float) -> float:
        return (seconds - self.horizontalScrollBar().value() / 1000) / self._span * self.viewport().width()

    def seconds_at(self, x: float) -> float:
        return self.horizontalScrollBar().value() / 1000 + x / self.viewport().width() * self._span

    def zoom(self, factor: float, x: float | None = None) -> None:
        """About that point, or else the playhead."""
        x = min(max(self.x_of(self._playhead or 0), 0), self.viewport().width()) if x is None else x
        held, bar = self.seconds_at(x), self.horizontalScrollBar()
        self._set_span(max(self._span / factor, NARROWEST_VIEW))
        bar.setValue(bar.value() + round(1000 * (held - self.seconds_at(x))))

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, bar = event.angleDelta(), self.horizontalScrollBar()
        if event.modifiers() & Modifier.ControlModifier:
            self.zoom(1.002 ** turn.y(), event.position().x())
        else:
            bar.setValue(bar.value() - round((turn.x() or turn.y()) * self._span))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.view:
            self._pressed = event.position() if event.button() == Qt.MouseButton.LeftButton else None
            self.choose(self.view.block_at(self.seconds_at(event.position().x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self.chosen is not None and (event.position() - self._pressed).manhattanLength() > 10:
            self._pressed = None
            self.pulled.emit(self.chosen)
        elif self.view:
            self.hovered.emit(place := self.view.block_at(self.seconds_at(event.position().x())))
            self.setToolTip(self.view.blocks[place].tip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (point := self._pressed) and self.view and self.chosen is not None:
            on_block = point.y() < self._area(self.view).top()
            self.sought.emit(self.view.blocks[self.chosen].start if on_block else self.seconds_at(point.x()))
        self._pressed = None

    def leaveEvent(self, event: object) -> None:
        self.hovered.emit(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if not (view := self.view):
                painter.setPen(QPen(QColor(colours().line), 2, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(self.viewport().rect().adjusted(1, 1, -1, -1), 8, 8)
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(16, 0, -16, 0), flags, self.hint)
                return
            area = self._area(view)
            painter.drawImage(area, self._picture(view, area))
            self._paint_scales(painter, view, area)
            self._paint_blocks(painter, view)
            painter.setPen(QPen(QColor("white"), 2))
            painter.setBrush(tint("#ffffff", 0.25))
            for start, end in self._lit:
                painter.drawRect(QRectF(self.x_of(start), area.top(), self.x_of(end) - self.x_of(start), area.height()))
            if self._playhead is not None:
                painter.fillRect(QRectF(self.x_of(self._playhead) - 1, area.top(), 2, area.height()), QColor("white"))

    def _area(self, view: View) -> QRectF:
        return QRectF(self.viewport().rect()).adjusted(0, LANE * len(view.blocks[0].lanes) + 2, 0, -RULER)

    def _set_span(self, span: float) -> None:
        self._span, bar = min(span, self.view.seconds) if self.view else 1.0, self.horizontalScrollBar()
        bar.setRange(0, round(1000 * (self.view.seconds - self._span)) if self.view else 0)
        bar.setPageStep(round(1000 * self._span))
        bar.setSingleStep(round(100 * self._span))
        self.viewport().update()

    def _picture(self, view: View, area: QRectF) -> QImage:
        size, per_second = (area.size() * self.devicePixelRatioF()).toSize(), view.picture.shape[1] / view.seconds
        shown = slice(int(self.seconds_at(0) * per_second), int(self.seconds_at(area.width()) * per_second) + 1)
        if not self._image or self._image[0] != (size, shown):
            image = _coloured(view.picture[:, shown], size.width())
            self._image = (size, shown), image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        return self._image[1]

    def _paint_scales(self, painter: QPainter, view: View, area: QRectF) -> None:
        painter.setPen(tint("#ffffff", 0.85))
        for hertz, name in ((1000, "1 kHz"), (8000, "8 kHz")):
            painter.drawText(
                4, round(area.bottom() - area.height() * float(mel(hertz) / mel(PICTURE_HIGHEST))) + 8, name
            )
        first, last = self.seconds_at(0), self.seconds_at(area.width())
        for times, opacity in ((view.beats, 0.25), (view.bars, 0.6)):
            places = [self.x_of(time) for time in times[(times >= first) & (times <= last)]]
            if 12 * len(places) < area.width():
                painter.setPen(tint("#ffffff", opacity))
                painter.drawLines([QLineF(x, area.top(), x, area.bottom()) for x in places])
        painter.setPen(QColor(colours().muted))
        painter.drawLines([QLineF(x, area.bottom(), x, area.bottom() + 4) for x in places])
        step = next((step for step in (1, 5, 15, 30, 60, 120) if step / self._span * area.width() > 60), 300)
        for seconds in range(int(first) // step * step, int(self.seconds_at(area.width() - 30)) + 1, step):
            painter.drawText(round(self.x_of(seconds)), round(area.bottom()) + RULER - 1, clock(seconds))

    def _paint_blocks(self, painter: QPainter, view: View) -> None:
        theme = colours()
        for place, block in enumerate(view.blocks):
            for lane, (text, colour) in enumerate(block.lanes):
                left = max(0, self.x_of(block.start))
                box = QRectF(left, lane * LANE, max(0, self.x_of(block.end) - left - 2), LANE - 1)
                strength = 0.6 if place == self.chosen else 0.28
                painter.fillRect(box, tint(theme.muted if colour is None else theme.series[colour % 6], strength))
                painter.setPen(QColor(theme.text))
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) - 4)
                painter.drawText(box.adjusted(3, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, shown)


def _coloured(picture: Picture, width: int) -> QImage:
    """Averaged down to about `width` columns first, so that a long song costs no more to draw."""
    import pyqtgraph  # Only now, as it would delay the first paint.

    group = max(1, picture.shape[1] // width)
    columns = picture[::-1, : picture.shape[1] // group * group].reshape(len(picture), -1, group)
    levels = columns.sum(2, dtype=np.uint32) // group
    table: Any = pyqtgraph.colormap.get("magma").getLookupTable(nPts=256, alpha=True)
    image: QImage = pyqtgraph.functions.ndarray_to_qimage(table[levels], QImage.Format.Format_RGBA8888)
    return image.copy()
