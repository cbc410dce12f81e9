"""A card with a title, a spectrogram and a playhead, for a song or for the mashup."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from studio.audio.player import Clip
from studio.audio.sound import clock
from studio.audio.spectrum import PICTURE_HIGHEST, Picture, mel
from studio.ui.theme import colours, tint
from studio.ui.transport import Transport
from studio.ui.widgets import ElidedLabel, button, column, dropped_files, label, row

RULER = 20


class Spectrogram(QWidget):
    sought = Signal(float)

    def __init__(self, hint: str) -> None:
        super().__init__()
        self.hint = hint
        self.setMinimumHeight(90)
        self.picture: Picture | None = None
        self._seconds, self._bars = 0.0, np.zeros(0)
        self._playhead: float | None = None
        self._image: QImage | None = None

    def display(self, picture: Picture | None, seconds: float, bars: NDArray[np.float64]) -> None:
        self.picture, self._seconds, self._bars, self._image = picture, seconds, bars, None
        self.update()

    def move_playhead(self, seconds: float | None) -> None:
        for place in (self._playhead, seconds) if seconds != self._playhead and self._seconds else ():
            self.update(QRect(round(self._x(place or 0)) - 3, 0, 7, self.height()))
        self._playhead = seconds

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.picture is not None:
            self.sought.emit(event.position().x() / self.width() * self._seconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.picture is None:
                painter.setPen(QPen(QColor(colours().line), 2, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 8, 8)
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.hint)
                return
            area = QRectF(0, 0, self.width(), self.height() - RULER)
            size = (area.size() * self.devicePixelRatioF()).toSize()
            if self._image is None or self._image.size() != size:
                self._image = _coloured(self.picture, size.width()).scaled(
                    size, mode=Qt.TransformationMode.SmoothTransformation
                )
            painter.drawImage(area, self._image)
            self._paint_scales(painter, area)
            if self._playhead is not None:
                painter.fillRect(QRectF(self._x(self._playhead) - 1, 0, 2, area.height()), QColor("white"))

    def _x(self, seconds: float) -> float:
        return seconds / self._seconds * self.width()

    def _paint_scales(self, painter: QPainter, area: QRectF) -> None:
        painter.setPen(tint("#ffffff", 0.85))
        for hertz, name in ((1000, "1 kHz"), (8000, "8 kHz")):
            painter.drawText(4, round(area.height() * (1 - float(mel(hertz) / mel(PICTURE_HIGHEST)))) + 4, name)
        painter.setPen(QColor(colours().muted))
        painter.drawLines([QLineF(x, area.bottom(), x, area.bottom() + 4) for x in map(self._x, self._bars)])
        step = next((step for step in (5, 15, 30, 60, 120) if self._x(step) > 60), 300)
        for seconds in range(0, int(self._seconds * (1 - 36 / self.width())) + 1, step):
            painter.drawText(round(self._x(seconds)), self.height() - 2, clock(seconds))


def _coloured(picture: Picture, width: int) -> QImage:
    """Averaged down to about `width` columns first, so that a long song costs no more to draw."""
    import pyqtgraph  # Only now, as it would delay the first paint.

    group = max(1, picture.shape[1] // width)
    columns = picture[::-1, : picture.shape[1] // group * group].reshape(len(picture), -1, group)
    levels = columns.sum(2, dtype=np.uint32) // group
    table: Any = pyqtgraph.colormap.get("magma").getLookupTable(nPts=256, alpha=True)
    image: QImage = pyqtgraph.functions.ndarray_to_qimage(table[levels], QImage.Format.Format_RGBA8888)
    return image.copy()


class Deck(QFrame):
    dropped = Signal(list)
    chosen = Signal()  # The user played it.

    def __init__(self, name: str, hint: str, transport: Transport, *buttons: QPushButton) -> None:
        super().__init__()
        self.setObjectName("card")
        self._transport = transport
        self.clip: Clip | None = None
        self.caption, self.facts, self.spectrogram = ElidedLabel(), label(), Spectrogram(hint)
        self.play_button = button("Play", self._toggle)
        self.play_button.setAccessibleName(f"Play {name}")
        heading = row(label(name, "title"), self.caption, self.facts, self.play_button, *buttons, grow=self.caption)
        self.setLayout(column(heading, self.spectrogram, grow=self.spectrogram, margin=10))
        self.spectrogram.sought.connect(self._play)
        transport.moved.connect(self._follow)
        self._follow()

    def display(
        self,
        clip: Clip | None,
        caption: str = "",
        facts: str = "",
        picture: Picture | None = None,
        bars: NDArray[np.float64] | None = None,
    ) -> None:
        self.clip = clip
        self.caption.setText(caption)
        self.facts.setText(facts)
        self.spectrogram.display(picture, clip.seconds if clip else 0, np.zeros(0) if bars is None else bars)
        self._follow()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(dropped_files(event))

    @property
    def _playing(self) -> bool:
        return self._transport.player.playing and self._transport.player.clip is self.clip

    def _toggle(self) -> None:
        if self._playing:
            self._transport.toggle()
        else:
            self._play(None)

    def _play(self, at: float | None) -> None:
        self._transport.cue(self.clip, play=True, at=at)
        self.chosen.emit()

    def _follow(self) -> None:
        self.play_button.setText("Stop" if self._playing else "Play")
        self.play_button.setEnabled(self.clip is not None)
        self.spectrogram.move_playhead(self._transport.position_in(self.clip))
