"""The mouse on the timeline: choosing, moving, copying and trimming, and drops from the decks."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QMouseEvent

from studio.audio.sound import clock
from studio.mashup.arrangement import clip_edits, section_edits
from studio.mashup.arrangement.plan import Clip, Plan
from studio.mashup.separation.stems import Stem
from studio.runtime.i18n import tr
from studio.ui.mashup.lanes.painting import clip_names, stem_name
from studio.ui.mashup.lanes.selection import Bars, Selection, section_bars
from studio.ui.mashup.lanes.view import LaneView
from studio.ui.mashup.song_view import PASSAGE_TYPE, Passage
from studio.ui.mashup.spectrogram import STRIP, is_drag

EDGE = 6  # Pixels inside a clip, in which a drag trims it.
FINE = Qt.KeyboardModifier.ShiftModifier  # Snaps to beats, not bars; and an edge to quarters of a beat.
COPY = Qt.KeyboardModifier.ControlModifier


class Grip(Enum):
    SECTION = auto()
    PICTURE = auto()  # Or an empty stretch of a lane.
    CLIP = auto()
    START = auto()
    END = auto()


@dataclass
class _Press:
    point: QPointF
    grip: Grip
    held: Selection
    is_dragging: bool = False


def lent_clip(view: LaneView, passage: Passage, stem: Stem, at: int, room: float | None) -> Clip:
    """A passage from a deck, from the beat `at`. A whole part takes no more than `room` beats."""
    track, end = view.track(passage.side), passage.end
    if passage.is_part and room:
        end = min(end, float(track.seconds_at(round(track.beat_at(passage.start)) + room)))
    return clip_edits.taken_from(track, stem, passage.start, end, at)


class Gestures(QObject):
    hovered = Signal(object)  # The clips under the pointer.

    def __init__(self, view: LaneView) -> None:
        super().__init__(view)
        self._view = view
        self._press: _Press | None = None
        view.viewport().setAcceptDrops(True)
        view.viewport().installEventFilter(self)

    def cancel(self) -> bool:
        """Whether there was a drag to give up."""
        was_dragging = bool(self._press and self._press.is_dragging)
        self._press = None
        self._view.show_ghost(None)
        return was_dragging

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and self._view.plan:
            self._on_mouse(event, self._view.plan)
        elif isinstance(event, QDropEvent) and self._view.plan and event.mimeData().hasFormat(PASSAGE_TYPE):
            self._on_drop(event, self._view.plan)
            return True
        elif event.type() == QEvent.Type.DragLeave:
            self._view.show_ghost(None)
        elif event.type() == QEvent.Type.Leave:
            self.hovered.emit([])
        return False

    def _on_mouse(self, event: QMouseEvent, plan: Plan) -> None:
        point, view = event.position(), self._view
        match event.type():
            case QEvent.Type.MouseButtonPress:
                press = self._press_at(point, plan)
                is_left = event.button() == Qt.MouseButton.LeftButton
                self._press = press if is_left else None
                if is_left or press.held:  # The menu is for the bars already chosen.
                    view.choose(press.held)
            case QEvent.Type.MouseButtonDblClick if isinstance(view.chosen, Clip):
                view.sought.emit(float(plan.seconds_at(view.chosen.start)))
            case QEvent.Type.MouseMove if self._press:
                self._press.is_dragging |= is_drag(self._press.point, point)
                if self._press.is_dragging:
                    view.show_ghost(self._landing(self._press, event, plan))
            case QEvent.Type.MouseMove:
                self._hover(self._press_at(point, plan), plan)
            case QEvent.Type.MouseButtonRelease if self._press:
                press = self._press
                self.cancel()
                self._release(press, event, plan)

    def _press_at(self, point: QPointF, plan: Plan) -> _Press:
        beat, lane = self._view.beat_at(point.x()), self._view.lane_at(point.y())
        if point.y() < STRIP:
            return _Press(point, Grip.SECTION, section_bars(plan, plan.section_at(beat)))
        if not (clip := plan.clip_at(beat, lane) if lane else None):
            return _Press(point, Grip.PICTURE, None)
        box = self._view.box_of(clip)
        edge = min(EDGE, box.width() / 4)
        if point.x() < box.left() + edge:
            return _Press(point, Grip.START, clip)
        return _Press(point, Grip.END if point.x() > box.right() - edge else Grip.CLIP, clip)

    def _hover(self, press: _Press, plan: Plan) -> None:
        view, held = self._view, press.held
        is_edge = press.grip in (Grip.START, Grip.END)
        view.viewport().setCursor(Qt.CursorShape.SizeHorCursor if is_edge else Qt.CursorShape.ArrowCursor)
        if isinstance(held, Clip):
            start, end = (clock(max(seconds, 0)) for seconds in held.song_seconds([held.start, held.end]))
            view.setToolTip(f"{stem_name(held.stem)}: {clip_names(held, view.songs[held.side])[0]}, {start}–{end}")
            self.hovered.emit([held])
        else:
            tip = tr("Click to play, or drag to choose bars")
            if held and held.section is not None:  # A short section shows no name.
                tip = f"{tr(plan.sections[held.section].kind)}\n{tr('Drag to move the section')}"
            view.setToolTip(tip)
            self.hovered.emit([clip for clip in plan.clips if held and held.start <= clip.middle < held.end])

    def _landing(self, press: _Press, event: QMouseEvent, plan: Plan) -> Selection:
        """What the drag would make, if it ended here."""
        first, now = self._view.beat_at(press.point.x()), self._view.beat_at(event.position().x())
        is_fine, clip = bool(event.modifiers() & FINE), press.held
        if press.grip is Grip.SECTION:
            return section_bars(plan, plan.section_at(now))
        if not isinstance(clip, Clip):
            lines = range(plan.beat_count + 1) if is_fine else plan.bar_starts
            start = max((line for line in lines[:-1] if line <= min(first, now)), default=0)
            return Bars(start, min((line for line in lines if line > max(first, now, 0)), default=plan.beat_count))
        if press.grip is Grip.CLIP:
            unit = 1 if is_fine else plan.beats_per_bar
            return clip.moved(unit * round(max(now - first, -clip.start) / unit))
        edge, track = round(4 * now) / 4 if is_fine else round(now), self._view.track(clip.side)
        if press.grip is Grip.START:
            return clip_edits.trimmed(clip, min(edge, clip.end - clip_edits.SHORTEST_CLIP), clip.end, track)
        return clip_edits.trimmed(clip, clip.start, edge, track)

    def _release(self, press: _Press, event: QMouseEvent, plan: Plan) -> None:
        view, held = self._view, press.held
        if not press.is_dragging:
            if not isinstance(held, Clip):
                view.sought.emit(float(plan.seconds_at(held.start)) if held else view.time_at(press.point.x()))
            return
        match held, self._landing(press, event, plan):
            case Bars(section=int(index)), Bars(section=int(to)):
                if view.commit(lambda plan: section_edits.moved(plan, index, to)):
                    view.choose(section_bars(plan, to))
            case Clip() as old, Clip() as new:
                is_copy = press.grip is Grip.CLIP and event.modifiers() & COPY
                view.put(None if is_copy else old, new)
            case _, bars:
                view.choose(bars)

    def _on_drop(self, event: QDropEvent, plan: Plan) -> None:
        """On a lane it is that stem, and above the lanes the whole band."""
        view, point = self._view, event.position()
        beat = min(max(view.beat_at(point.x()), 0), plan.beat_count - 1)
        section, passage = section_bars(plan, plan.section_at(beat)), Passage.from_mime(event.mimeData())
        if event.modifiers() & FINE:
            at = round(beat)
        else:
            at = section.start if point.y() < STRIP else max(line for line in plan.bar_starts if line <= beat)
        room = section.end - at if section.end < plan.beat_count else None
        clip = lent_clip(view, passage, view.lane_at(point.y()) or "backing", at, room)
        event.acceptProposedAction()
        if isinstance(event, QDragMoveEvent):
            view.choose(None)
            view.show_ghost(clip)
        else:
            view.show_ghost(None)
            view.put(None, clip, hear=True)
