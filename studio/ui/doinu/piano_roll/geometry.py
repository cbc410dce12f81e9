"""Between the piano roll's pixels and the tune's notes."""

from bisect import bisect_right
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, Note

# Pixels, left of the notes, above them and below them.
KEYBOARD = 56
HEADER = 34
RULER = 22
FEWEST_ROWS = 16


def pitches_for(tune: Doinu) -> range:
    low, high = min(note.pitch for note in tune.notes), max(note.pitch for note in tune.notes)
    spare = max(2, (FEWEST_ROWS - (high - low)) // 2)
    return range(low - spare, high + spare + 1)


@dataclass(frozen=True)
class RollGeometry:
    area: QRectF
    pitches: range
    first: float  # Quarter notes from the tune's first note to the left edge.
    span: float

    def x(self, quarters: float) -> float:
        return self.area.left() + (quarters - self.first) / self.span * self.area.width()

    def quarters(self, x: float) -> float:
        return (x - self.area.left()) / self.area.width() * self.span + self.first

    def ticks(self, x: float) -> float:
        return self.quarters(x) * TICKS_PER_QUARTER

    def pitch(self, y: float) -> int:
        return self.pitches[-1] - int((y - self.area.top()) / self.area.height() * len(self.pitches) // 1)

    def row(self, pitch: int, left: float, right: float) -> QRectF:
        height = self.area.height() / len(self.pitches)
        return QRectF(left, self.area.top() + (self.pitches[-1] - pitch) * height, right - left, height)

    def box(self, note: Note) -> QRectF:
        return self.row(note.pitch, self.x(note.start), self.x(note.end))

    def tab(self, line: tuple[Note, ...]) -> QRectF:
        return QRectF(self.x(line[0].start), 6, self.x(line[-1].end) - self.x(line[0].start) - 2, HEADER - 10)

    def note_at(self, tune: Doinu, point: QPointF) -> int | None:
        boxes = enumerate(map(self.box, tune.notes))
        return next((place for place, box in boxes if box.adjusted(0, -2, 0, 2).contains(point)), None)

    def line_at(self, tune: Doinu, x: float) -> int:
        return bisect_right([line[0].start for line in tune.lines[1:]], self.quarters(x))
