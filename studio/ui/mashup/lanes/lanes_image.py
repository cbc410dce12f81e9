"""The lanes as an image, so that a moving playhead costs little and an edit redraws only the clips that it changed."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap

from studio.mashup.arrangement.plan import Clip, Plan
from studio.ui.mashup.lanes import painting
from studio.ui.theme import colours

if TYPE_CHECKING:
    from studio.ui.mashup.lanes.view import LaneView

LONGEST_TURN = 0.015  # Seconds. Beside a busy mixer, a whole new plan can take four times that to draw.

type Patch = tuple[QRect, QPixmap]


class LanesImage:
    def __init__(self, view: LaneView) -> None:
        self._view = view
        self._frame: object = None  # All that a clip's look depends on, besides the clip.
        self._plan: Plan | None = None  # The last that was drawn whole.
        self._ground = self._whole = QPixmap()
        self._clips: dict[Clip, Patch] = {}

    def of(self, plan: Plan) -> QPixmap:
        """The size of the view, and clear over the picture."""
        view, area = self._view, self._view.viewport().rect()
        timing = plan.sections, plan.paces[plan.leader], plan.beats_per_bar
        frame = area, view.first, view.span, view.devicePixelRatioF(), colours(), timing, view.songs
        deadline = math.inf if plan is self._plan else time.monotonic() + LONGEST_TURN
        if frame != self._frame:
            self._frame, self._plan, self._clips = frame, None, {}
            self._ground = self._drawn(area, partial(painting.paint_ground, view=view, plan=plan))
        if plan is not self._plan:
            self._draw_clips(plan, deadline)
            self._whole = self._ground.copy()
            with QPainter(self._whole) as painter:
                for place, image in self._clips.values():
                    painter.drawPixmap(place.topLeft(), image)
                painting.paint_unheard(painter, view, plan)
        return self._whole

    def _draw_clips(self, plan: Plan, deadline: float) -> None:
        """Those that there is no time for are drawn in the window's next turn."""
        self._clips = {clip: self._clips[clip] for clip in plan.clips if clip in self._clips}
        for clip in plan.clips:
            if clip not in self._clips:
                self._clips[clip] = self._patch(plan, clip)
                if time.monotonic() > deadline:
                    QTimer.singleShot(0, self._view, self._view.viewport().update)
                    return
        self._plan = plan

    def _patch(self, plan: Plan, clip: Clip) -> Patch:
        view = self._view
        box = view.box_of(clip)
        place = box.toAlignedRect().intersected(view.viewport().rect())
        return place, self._drawn(place, lambda painter: painting.paint_clip(painter, view, plan, clip, box))

    def _drawn(self, place: QRect, paint: Callable[[QPainter], None]) -> QPixmap:
        """That part of the view."""
        image = QPixmap(place.size() * self._view.devicePixelRatioF())
        if not image.isNull():
            image.setDevicePixelRatio(self._view.devicePixelRatioF())
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                painter.setFont(self._view.font())
                painter.translate(-place.topLeft())
                paint(painter)
        return image
