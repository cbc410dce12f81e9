"""A song's spectrogram with its parts and bars, from which any of them can be dragged onto the mashup."""

from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QDrag, QMouseEvent, QPainter, QPen

from studio.audio.sound import clock
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Side
from studio.runtime.i18n import tr
from studio.ui.mashup.spectrogram import ON_PICTURE, RULER, STRIP, Spectrogram, is_drag, part_names
from studio.ui.theme import colours, tint

PASSAGE_TYPE = "application/x-kantu-passage"
CLOCK_STEPS = 1, 5, 15, 30, 60, 120, 300  # Seconds between the ruler's times.
CLOCK_WIDTH = 60  # Pixels.
EDGE = 4  # Pixels either side of the line between two parts, in which a drag moves it.


@dataclass(frozen=True)
class Passage:
    """Bars of a song, chosen on its deck."""

    side: Side
    start: float  # Seconds.
    end: float
    is_part: bool = False  # A whole part is cut to the section that it lands in; chosen bars land whole.

    def as_mime(self) -> QMimeData:
        data = QMimeData()
        data.setData(PASSAGE_TYPE, msgspec.json.encode(self))
        return data

    @staticmethod
    def from_mime(data: QMimeData) -> Passage:
        return msgspec.json.decode(bytes(data.data(PASSAGE_TYPE).data()), type=Passage)


class SongView(Spectrogram):
    edge_moved = Signal(int, float)  # The part whose start was dragged, and to when.
    song_wanted = Signal()  # It was clicked while empty.

    def __init__(self, side: Side, hint: str) -> None:
        super().__init__(hint)
        self.side = side
        self.song: AnalysedSong | None = None
        self.chosen: Passage | None = None
        self._bar_lines: NDArray[np.float64] = np.zeros(0)
        self._lit: list[tuple[float, float]] = []
        self._pressed: QPointF | None = None
        self._is_marking = False
        self._held_edge: int | None = None
        self._edge_ghost: float | None = None
        self.setMinimumHeight(90)

    @property
    def is_empty(self) -> bool:
        return self.song is None

    def show_song(self, song: AnalysedSong | None) -> None:
        has_same_bars = song and self.song and song.grid is self.song.grid
        self.song = song
        self.choose(self.chosen if has_same_bars else None)
        if song:
            self._bar_lines = np.union1d(song.grid.covering(song.seconds).downbeats, [song.seconds])
            self.set_length(song.seconds)

    def choose(self, passage: Passage | None) -> None:
        self.chosen = passage
        self.viewport().update()

    def choose_part(self, index: int) -> None:
        if self.song and self.song.parts:
            part = self.song.parts[min(max(index, 0), len(self.song.parts) - 1)]
            self.choose(Passage(self.side, part.start, part.end, is_part=True))

    def part_at(self, seconds: float) -> int:
        return sum(part.start <= seconds for part in self.song.parts[1:]) if self.song else 0

    def step_part(self, direction: int) -> None:
        self.choose_part(self.part_at(self.chosen.start) + direction if self.chosen else 0)
        if self.chosen:
            self.reveal(self.chosen.start)

    def move_edges(self, start_bars: int, end_bars: int) -> None:
        if self.chosen:
            first, last = self._line_near(self.chosen.start), self._line_near(self.chosen.end)
            self._choose_bars(first + start_bars, last + end_bars)

    def light(self, spans: list[tuple[float, float]]) -> None:
        if spans != self._lit:
            self._lit = spans
            self.viewport().update()

    def _line_near(self, seconds: float) -> int:
        return int(np.abs(self._bar_lines - seconds).argmin())

    def _edge_at(self, point: QPointF) -> int | None:
        """The part that starts there, if it is not the first."""
        parts = self.song.parts if self.song and point.y() < STRIP else []
        return next((n for n in range(1, len(parts)) if abs(self.x_of(parts[n].start) - point.x()) <= EDGE), None)

    def _choose_bars(self, first: int, last: int) -> None:
        """From one bar line to another."""
        first, last = max(first, 0), min(last, len(self._bar_lines) - 1)
        if first < last:
            self.choose(Passage(self.side, float(self._bar_lines[first]), float(self._bar_lines[last])))

    def _hover(self, point: QPointF) -> None:
        is_edge = self._edge_at(point) is not None
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if is_edge else Qt.CursorShape.ArrowCursor)
        tip = tr("Drag a part onto the mashup, or drag over the picture to choose bars and then drag those")
        if self.song and self.song.parts and point.y() < STRIP:  # A short part has no room for its name.
            part = self.song.parts[self.part_at(self.time_at(point.x()))]
            tip = f"{tr(part.kind)}, {clock(part.start)}–{clock(part.end)}\n{tip}"
        self.setToolTip(tip)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        self._pressed = point if self.song and event.button() == Qt.MouseButton.LeftButton else None
        self._is_marking = False
        self._held_edge = None if self._pressed is None else self._edge_at(point)
        if point.y() < STRIP:
            self.choose_part(self.part_at(self.time_at(point.x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            self._hover(event.position())
            return
        if self._held_edge is not None:
            self._edge_ghost = float(self._bar_lines[self._line_near(self.time_at(event.position().x()))])
            self.viewport().update()
            return
        if not (self._is_marking or is_drag(self._pressed, event.position())):
            return
        pressed_at, chosen = self.time_at(self._pressed.x()), self.chosen
        on_chosen_bars = chosen and not chosen.is_part and chosen.start <= pressed_at < chosen.end
        if chosen and not self._is_marking and (self._pressed.y() < STRIP or on_chosen_bars):
            self._pressed = None
            drag = QDrag(self)
            drag.setMimeData(chosen.as_mime())
            drag.exec(Qt.DropAction.CopyAction)
            return
        self._is_marking = True
        first, last = np.searchsorted(self._bar_lines, sorted((pressed_at, self.time_at(event.position().x()))))
        self._choose_bars(int(first) - 1, int(last))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.song and event.button() == Qt.MouseButton.LeftButton:
            self.song_wanted.emit()
        elif self._held_edge is not None and self._edge_ghost is not None:
            self.edge_moved.emit(self._held_edge, self._edge_ghost)
        elif self._pressed is not None and not self._is_marking:
            if self._pressed.y() < STRIP and self.chosen:
                self.sought.emit(self.chosen.start)
            else:
                self.choose(None)
                self.sought.emit(self.time_at(self._pressed.x()))
        self._pressed = self._held_edge = self._edge_ghost = None
        self.viewport().update()

    def paint(self, painter: QPainter) -> None:
        assert self.song
        area = self.row(STRIP + 1, self.viewport().height() - STRIP - 1 - RULER)
        self.paint_picture(painter, area)
        self.paint_lines(painter, self.song.grid.times, area, tint(ON_PICTURE, 0.25))
        self.paint_lines(painter, self.song.grid.downbeats, area, tint(ON_PICTURE, 0.6))
        self._paint_clock(painter, area)
        series, blocks = colours().series, []
        for part in self.song.parts:
            is_chosen = self.chosen == Passage(self.side, part.start, part.end, is_part=True)
            colour = tint(series[(ord(part.label[0]) - ord("A")) % len(series)], 0.6 if is_chosen else 0.28)
            blocks.append((part.start, part.end, part_names(part.kind), colour))
        self.paint_strip(painter, blocks)
        painter.setBrush(tint(ON_PICTURE, 0.25))
        painter.setPen(QPen(QColor(ON_PICTURE), 1, Qt.PenStyle.DashLine))
        painter.drawRects([self.box(start, end, area) for start, end in self._lit])
        if self.chosen:
            painter.setPen(QPen(QColor(ON_PICTURE), 2))
            painter.drawRect(self.box(self.chosen.start, self.chosen.end, area))
        if self._edge_ghost is not None:
            painter.fillRect(QRectF(self.x_of(self._edge_ghost) - 1, 0, 2, area.bottom()), QColor(colours().accent))

    def _paint_clock(self, painter: QPainter, area: QRectF) -> None:
        painter.setPen(QColor(colours().muted))
        step = next((step for step in CLOCK_STEPS if step / self.span * area.width() > CLOCK_WIDTH), CLOCK_STEPS[-1])
        last = self.time_at(area.width() - CLOCK_WIDTH / 2)
        for seconds in range(int(self.first) // step * step, int(last) + 1, step):
            painter.drawText(round(self.x_of(seconds)), round(area.bottom()) + RULER - 3, clock(seconds))
