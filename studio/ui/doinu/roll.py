"""The piano roll."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from studio.audio.keys import pitch_name
from studio.doinu.melody import Doinu
from studio.ui.theme import Colours, colours, tint

KEYBOARD, HEADER, FOOTER = 52, 42, 22
BLACK_KEYS = {1, 3, 6, 8, 10}
FEWEST_ROWS = 18
Align = Qt.AlignmentFlag


@dataclass(frozen=True)
class Scale:
    """Between pixels and (quarter notes from the first note, pitch)."""

    area: QRectF
    tune: Doinu
    pitches: range

    @staticmethod
    def fitting(tune: Doinu, bounds: QRectF) -> "Scale":
        low, high = min(note.pitch for note in tune.notes), max(note.pitch for note in tune.notes)
        spare = max(2, (FEWEST_ROWS - (high - low)) // 2)
        return Scale(bounds.adjusted(KEYBOARD, HEADER, -8, -FOOTER), tune, range(low - spare, high + spare + 1))

    def x(self, quarters: float) -> float:
        return self.area.left() + (quarters + self.tune.lead_in) / self.tune.length * self.area.width()

    def quarters(self, x: float) -> float:
        return (x - self.area.left()) / self.area.width() * self.tune.length - self.tune.lead_in

    def row(self, pitch: int, left: float, right: float) -> QRectF:
        height = self.area.height() / len(self.pitches)
        return QRectF(left, self.area.top() + (self.pitches[-1] - pitch) * height, right - left, height)


class PianoRoll(QWidget):
    sought = Signal(float)  # Quarter notes.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Piano roll")
        self.setMinimumHeight(240)
        self.tune: Doinu | None = None
        self.playhead: float | None = None
        self._backdrop: tuple[object, QPixmap] | None = None

    def display(self, tune: Doinu | None, playhead: float | None) -> None:
        if tune is not self.tune or playhead != self.playhead:
            self.tune, self.playhead = tune, playhead
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tune:
            self.sought.emit(max(0.0, Scale.fitting(self.tune, QRectF(self.rect())).quarters(event.position().x())))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, ratio = colours(), self.devicePixelRatioF()
        depends_on = self.tune, self.size(), ratio, theme
        if not self._backdrop or self._backdrop[0] != depends_on:  # Only the playhead is drawn every frame.
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self._paint_backdrop(painter, theme)
            self._backdrop = depends_on, pixmap
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])
            if self.tune and self.playhead is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                scale = Scale.fitting(self.tune, QRectF(self.rect()))
                painter.setPen(QPen(QColor(theme.text), 2))
                x = min(scale.x(self.playhead), scale.area.right())
                painter.drawLine(QLineF(x, HEADER, x, scale.area.bottom()))
                for note in self.tune.notes:
                    if note.start <= self.playhead < note.end:
                        painter.drawRoundedRect(scale.row(note.pitch, scale.x(note.start), scale.x(note.end)), 4, 4)

    def _paint_backdrop(self, painter: QPainter, theme: Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.surface))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        if not self.tune:
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                self.rect(), Align.AlignCenter, "Choose a neurri and press New (Ctrl+Enter) to hear a doinu."
            )
            return
        scale = Scale.fitting(self.tune, QRectF(self.rect()))
        _paint_keys(painter, scale, theme)
        _paint_bars(painter, scale, theme)
        _paint_lines(painter, scale, theme)


def _paint_keys(painter: QPainter, scale: Scale, theme: Colours) -> None:
    for pitch in scale.pitches:
        key, black = scale.row(pitch, 8, KEYBOARD - 2), pitch % 12 in BLACK_KEYS
        painter.fillRect(key.adjusted(0, 0.5, 0, -0.5), QColor("#423d4d" if black else "#e9e5de"))
        painter.fillRect(scale.row(pitch, KEYBOARD, scale.area.right()), tint("#000000", 0.07 * black))
        if not black or pitch % 12 == scale.tune.key.tonic:
            painter.setPen(QColor("#e9e5de" if black else "#55505e"))
            painter.drawText(key.adjusted(0, 0, -4, 0), Align.AlignRight | Align.AlignVCenter, pitch_name(pitch))


def _paint_bars(painter: QPainter, scale: Scale, theme: Colours) -> None:
    tune = scale.tune
    bars = round(tune.length / tune.bar_length)
    for bar in range(bars + 1):
        x = scale.x(bar * tune.bar_length - tune.lead_in)
        painter.setPen(QColor(theme.line))
        painter.drawLine(QLineF(x, HEADER, x, scale.area.bottom()))
        if bar < bars and bar % (1 + int(26 * bars / scale.area.width())) == 0:
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(x + 2, scale.area.bottom(), 40, FOOTER), Align.AlignVCenter, str(bar + 1))


def _paint_lines(painter: QPainter, scale: Scale, theme: Colours) -> None:
    """A colour for each puntu, a band for each line, and the notes."""
    tune, puntu = scale.tune, 0
    for number, (line, rhymes) in enumerate(zip(tune.lines, tune.neurri.rhyming, strict=True), start=1):
        colour = theme.series[puntu % len(theme.series)]
        puntu += rhymes
        left, right = scale.x(line[0].start), scale.x(line[-1].end)
        painter.fillRect(
            QRectF(left, HEADER, right - left - 2, scale.area.height()), tint(colour, 0.10 if rhymes else 0.05)
        )
        tab = QRectF(left, 10, right - left - 2, HEADER - 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(colour, 0.22))
        painter.drawRoundedRect(tab, 6, 6)
        painter.setBrush(QColor(colour))
        for note in line:
            painter.drawRoundedRect(
                scale.row(note.pitch, scale.x(note.start), scale.x(note.end)).adjusted(0.6, 1, -0.6, -1), 4, 4
            )
        count = f"{len(line)}{'a' * rhymes}"
        painter.setPen(QColor(theme.text))
        painter.drawText(tab, Align.AlignCenter, f"Line {number} · {count}" if tab.width() > 90 else count)
