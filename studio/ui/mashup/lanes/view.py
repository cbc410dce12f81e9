"""The timeline: sections, a bar ruler and the mashup's spectrogram, above four lanes of clips."""

from collections.abc import Callable, Hashable
from typing import Protocol

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement import clip_edits
from studio.mashup.arrangement.plan import LANES, Clip, Lane, Plan, Side
from studio.mashup.arrangement.tracks import Track, tracks_for
from studio.ui.mashup.lanes import painting
from studio.ui.mashup.lanes.lanes_image import LanesImage
from studio.ui.mashup.lanes.selection import Bars, Selection, found_in
from studio.ui.mashup.spectrogram import RULER, STRIP, Spectrogram

LANE_SHARE = 0.18  # Of the height under the ruler. The picture has what the four leave.
LOWEST_LANE, TALLEST_LANE = 24, 64  # Pixels.


class Commit(Protocol):
    def __call__(self, edit: Callable[[Plan], Plan], hear_from: float | None = None, gesture: Hashable = None) -> bool:
        """Makes an edit, and says whether it was accepted. Playback goes to the beat `hear_from`, or carries on."""


class LaneView(Spectrogram):
    chose = Signal()
    laid_out = Signal()

    def __init__(self, hint: str, commit: Commit) -> None:
        super().__init__(hint)
        self.commit = commit
        self.plan: Plan | None = None
        self.songs: dict[Side, AnalysedSong] = {}
        self.chosen: Selection = None
        self.ghost: Selection = None  # Where a drag would land.
        self.loop: tuple[float, float] | None = None  # Beats.
        self.lanes_image = LanesImage(self)
        self.setMinimumHeight(STRIP + RULER + 5 * LOWEST_LANE + self.horizontalScrollBar().sizeHint().height())

    @property
    def is_empty(self) -> bool:
        return self.plan is None

    def show_plan(self, plan: Plan | None, songs: dict[Side, AnalysedSong]) -> None:
        self.plan, self.songs = plan, songs
        if plan:
            self.set_length(plan.seconds)
        self.choose(self.chosen)

    def choose(self, chosen: Selection) -> None:
        self.chosen = found_in(self.plan, chosen) if self.plan else None
        self.viewport().update()
        self.chose.emit()

    def show_ghost(self, ghost: Selection) -> None:
        if ghost != self.ghost:
            self.ghost = ghost
            self.viewport().update()

    def put(self, old: Clip | None, new: Clip, hear: bool = False) -> None:
        """The new clip takes the old one's place in the plan, and is chosen."""
        if self.commit(lambda plan: clip_edits.replaced(plan, old, new), max(new.start, 0) if hear else None):
            self.choose(new)

    def track(self, side: Side) -> Track:
        assert self.plan
        return tracks_for(self.songs, self.plan.leader)[side]

    def beat_at(self, x: float) -> float:
        return self.plan.beat_at(self.time_at(x)) if self.plan else 0.0

    def lane_row(self, lane: Lane) -> QRectF:
        below_ruler = self.viewport().height() - STRIP - RULER
        height = min(max(int(LANE_SHARE * below_ruler), LOWEST_LANE), TALLEST_LANE)
        return self.row(self.viewport().height() - height * (len(LANES) - LANES.index(lane)), height)

    def lane_at(self, y: float) -> Lane | None:
        """None above the lanes."""
        return next((lane for lane in reversed(LANES) if y >= self.lane_row(lane).top()), None)

    def box_of(self, chosen: Clip | Bars) -> QRectF:
        assert self.plan
        if isinstance(chosen, Clip):
            row = self.lane_row(chosen.lanes[0]).united(self.lane_row(chosen.lanes[-1]))
        else:
            row = self.row(0 if chosen.section is not None else STRIP, self.viewport().height())
        start, end = self.plan.seconds_at([chosen.start, chosen.end]).tolist()
        return self.box(start, end, row.intersected(self.time_area()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.laid_out.emit()

    def paint(self, painter: QPainter) -> None:
        assert self.plan
        top = STRIP + RULER
        self.paint_picture(painter, self.row(top, self.lane_row(LANES[0]).top() - top - 1))
        painter.drawPixmap(0, 0, self.lanes_image.of(self.plan))
        painting.paint_marks(painter, self, self.plan)
