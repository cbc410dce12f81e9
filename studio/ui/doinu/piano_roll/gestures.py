"""What a drag on the piano roll does. Each is worked out afresh from the tune as it was at mouse-down."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt

from studio.doinu import editing
from studio.doinu.tune import Doinu
from studio.ui.doinu.piano_roll.geometry import HEADER, RollGeometry

GRIP = 6  # Pixels.
Chosen = frozenset[int]
Gesture = Callable[[QPointF], tuple[Doinu, Chosen]]


def cursor_at(tune: Doinu, scale: RollGeometry, point: QPointF) -> Qt.CursorShape:
    if _break_at(tune, scale, point) or _on_end(tune, scale, point):
        return Qt.CursorShape.SizeHorCursor
    return Qt.CursorShape.ArrowCursor if scale.area.contains(point) else Qt.CursorShape.PointingHandCursor


def start_gesture(tune: Doinu, scale: RollGeometry, origin: QPointF, chosen: Chosen, snap: int) -> Gesture | None:
    def delay(point: QPointF) -> int:
        return snap * round((scale.ticks(point.x()) - scale.ticks(origin.x())) / snap)

    def move(point: QPointF) -> tuple[Doinu, Chosen]:
        return editing.move(tune, chosen, delay(point), scale.pitch(point.y()) - scale.pitch(origin.y())), chosen

    def select(point: QPointF) -> tuple[Doinu, Chosen]:
        band = QRectF(origin, point).normalized().adjusted(0, 0, 0.1, 0.1)
        return tune, chosen | {place for place, note in enumerate(tune.notes) if band.intersects(scale.box(note))}

    if line := _break_at(tune, scale, origin):
        return lambda point: (editing.move_break(tune, line, _nearest_note(tune, scale, point)), chosen)
    if _on_end(tune, scale, origin):
        return lambda point: (editing.resize(tune, chosen, delay(point)), chosen)
    if not scale.area.contains(origin):
        return None
    return move if scale.note_at(tune, origin) in chosen else select


def _nearest_note(tune: Doinu, scale: RollGeometry, point: QPointF) -> int:
    distances = [abs(scale.x(note.start) - point.x()) for note in tune.notes]
    return distances.index(min(distances))


def _break_at(tune: Doinu, scale: RollGeometry, point: QPointF) -> int | None:
    near = (n for n, line in enumerate(tune.lines) if n and abs(scale.x(line[0].start) - point.x()) < GRIP)
    return next(near, None) if point.y() < HEADER else None


def _on_end(tune: Doinu, scale: RollGeometry, point: QPointF) -> bool:
    if (place := scale.note_at(tune, point)) is None:
        return False
    box = scale.box(tune.notes[place])
    return box.right() - point.x() < min(GRIP, box.width() / 3)
