"""A zoomable spectrogram with a playhead: what a song's view and the mashup's have in common. Time is in seconds."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, qRgb
from PySide6.QtWidgets import QFrame

from studio.audio.sound import RATE
from studio.audio.spectrum import PICTURE_HIGHEST, PICTURE_HOP, Picture, mel
from studio.mashup.analysis.structure import BREAK, BRIDGE, CHORUS, INTRO, OUTRO, VERSE
from studio.runtime.i18n import tr, translatable
from studio.ui.theme import colours, tint
from studio.ui.timeline import Timeline

# Pixels.
STRIP = 20  # The height of the named parts or sections above the picture.
RULER = 17
CLOSEST_LINES = 12
DRAG_DISTANCE = 8
PLAYHEAD_REACH = 6
NAME_MARGIN = 2

SHORT_NAMES = {
    INTRO: translatable("in."),
    VERSE: translatable("ver."),
    CHORUS: translatable("cho."),
    BRIDGE: translatable("bri."),
    BREAK: translatable("brk."),
    OUTRO: translatable("out."),
}
STRIP_TYPE = 0.9  # Of the usual size, so that more names fit.
TAPS = 3  # Slices to a column of the picture.
REDRAW_MILLISECONDS = 200  # Between two drawings of a picture that is still filling in.
ON_PICTURE = "#ffffff"
# Even steps along the colour map by Nathaniel Smith and Stéfan van der Walt (CC0).
MAGMA = "000004", "1d1147", "51127c", "832681", "b73779", "e75263", "fc8961", "fec488", "fcfdbf"


class Spectrogram(Timeline):
    sought = Signal(float)

    def __init__(self, hint: str) -> None:
        super().__init__()
        self.hint = hint
        self.picture: Picture | None = None
        self.playhead: float | None = None
        self._image: tuple[object, QImage] | None = None
        self._redraw = QTimer(self, singleShot=True, interval=REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(lambda: self.show_picture(self.picture))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)

    def show_picture(self, picture: Picture | None) -> None:
        self.picture, self._image = picture, None
        self.viewport().update()

    def update_picture(self, picture: Picture) -> None:
        """For one that changes many times a second."""
        self.picture = picture
        if not self._redraw.isActive():
            self._redraw.start()

    def move_playhead(self, seconds: float | None) -> None:
        if seconds == self.playhead:
            return
        before, self.playhead = self.playhead, seconds
        if seconds and before and self.x_of(before) <= self.viewport().width() < self.x_of(seconds):
            self.scroll_to(seconds)
        for time in (before, seconds):
            x = round(self.x_of(time or 0))
            self.viewport().update(QRect(x - PLAYHEAD_REACH, 0, 2 * PLAYHEAD_REACH + 1, self.height()))

    def zoom_at_playhead(self, factor: float) -> None:
        self.zoom(factor, min(max(self.x_of(self.playhead or 0), 0), self.viewport().width()))

    def xs_of(self, times: NDArray[np.float64]) -> list[float]:
        return list(((times - self.first) / self.span * self.viewport().width()).tolist())

    def box(self, start: float, end: float, row: QRectF) -> QRectF:
        """Those seconds of a row."""
        left = self.x_of(start)
        return QRectF(left, row.top(), self.x_of(end) - left, row.height())

    def row(self, top: float, height: float) -> QRectF:
        return QRectF(0, top, self.viewport().width(), height)

    @property
    def is_empty(self) -> bool:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        """All but the playhead."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if self.is_empty:
                self._paint_hint(painter)
                return
            self.paint(painter)
            if self.playhead is not None:
                self._paint_playhead(painter, self.x_of(self.playhead))

    def paint_picture(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, QColor("black"))
        if self.picture is None or area.height() < 1:
            return
        per_second = RATE / PICTURE_HOP
        last = min(self.first + self.span, self.picture.shape[1] / per_second)
        shown = slice(int(self.first * per_second), int(last * per_second) + 1)
        target = self.box(self.first, last, area)
        size = (target.size() * self.devicePixelRatioF()).toSize()
        if size.isEmpty():
            return
        if not self._image or self._image[0] != (size, shown):
            image = _coloured(self.picture[:, shown], size.width())
            self._image = (size, shown), image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        painter.drawImage(target, self._image[1])
        painter.setPen(QColor(ON_PICTURE))
        for hertz, name in ((1000, "1 kHz"), (8000, "8 kHz")):
            height = area.height() * float(mel(hertz) / mel(PICTURE_HIGHEST))
            baseline = round(area.bottom() - height) + 8
            painter.fillRect(painter.fontMetrics().boundingRect(name).translated(4, baseline), tint("#000000", 0.55))
            painter.drawText(4, baseline, name)

    def paint_lines(self, painter: QPainter, times: NDArray[np.float64], area: QRectF, colour: QColor) -> None:
        """Unless they would crowd."""
        shown = times[(times >= self.first) & (times <= self.first + self.span)]
        if CLOSEST_LINES * len(shown) < area.width():
            painter.setPen(colour)
            painter.drawLines([QLineF(x, area.top(), x, area.bottom()) for x in self.xs_of(shown)])

    def paint_strip(self, painter: QPainter, blocks: Iterable[tuple[float, float, list[str], QColor]]) -> None:
        """Each block is its start, end, names from the fullest to the shortest, and colour."""
        painter.save()
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * STRIP_TYPE)
        painter.setFont(font)
        for start, end, names, colour in blocks:
            box = self.box(max(start, self.first), end, self.row(0, STRIP - 1)).adjusted(0, 0, -1, 0)
            if box.width() > 0:
                painter.fillRect(box, colour)
                paint_name(painter, box, names)
        painter.restore()

    def _paint_hint(self, painter: QPainter) -> None:
        area = self.viewport().rect()
        painter.setPen(QPen(QColor(colours().line), 2, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 8, 8)
        painter.setPen(QColor(colours().muted))
        painter.drawText(
            area.adjusted(16, 0, -16, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint
        )

    def _paint_playhead(self, painter: QPainter, x: float) -> None:
        """White, edged in black, so that it shows on the picture and on both themes."""
        painter.setPen(QColor("black"))
        painter.setBrush(QColor("white"))
        painter.drawRect(QRectF(x - 1.5, STRIP, 3, self.viewport().height() - STRIP))
        reach = PLAYHEAD_REACH - 1
        painter.drawPolygon([QPointF(x - reach, STRIP), QPointF(x + reach, STRIP), QPointF(x, STRIP + 2 * reach)])


def paint_name(painter: QPainter, box: QRectF, names: Iterable[str], plate: QColor | None = None) -> None:
    """The first of the names that fits whole, if any does. `plate` is the colour of a patch behind it."""
    for name in names:
        patch = QRectF(
            box.left(), box.top(), painter.fontMetrics().horizontalAdvance(name) + 2 * NAME_MARGIN, box.height()
        )
        if patch.width() <= box.width():
            if plate:
                painter.fillRect(patch, plate)
            painter.setPen(QColor(colours().text))
            painter.drawText(patch, Qt.AlignmentFlag.AlignCenter, name)
            return


def part_names(kind: str) -> list[str]:
    """In full, and shortened for a narrow part. Letters would be taken for the songs' own, or for chords."""
    return [tr(kind), tr(SHORT_NAMES.get(kind, kind))]


def is_drag(pressed: QPointF, now: QPointF) -> bool:
    return (now - pressed).manhattanLength() > DRAG_DISTANCE


@cache
def _colour_table() -> list[int]:
    stops = np.array([list(bytes.fromhex(colour)) for colour in MAGMA])
    places = np.linspace(0, 255, len(stops))
    channels = (np.interp(np.arange(256), places, channel).round().astype(int).tolist() for channel in stops.T)
    return [qRgb(*colour) for colour in zip(*channels, strict=True)]


def _coloured(picture: Picture, width: int) -> QImage:
    """At most `width` columns, each the mean of a few slices, so that a long song costs no more to draw."""
    levels = picture[::-1]
    if picture.shape[1] > width:
        taps = np.linspace(0, picture.shape[1] - 1, width * TAPS).round().astype(int).reshape(width, TAPS)
        total = np.zeros((len(picture), width), np.uint16)
        for slices in taps.T:
            total += picture.take(slices, 1)
        levels = (total[::-1] // TAPS).astype(np.uint8)
    image = QImage(levels.tobytes(), levels.shape[1], levels.shape[0], levels.shape[1], QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table())
    return image.convertToFormat(QImage.Format.Format_RGB32)
