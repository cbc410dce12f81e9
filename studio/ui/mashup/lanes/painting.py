"""Drawing the timeline's ruler, sections and clips, and what is chosen or being dragged."""

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from studio.mashup.analysis.levels import STEP
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import LANES, SIDES, Clip, Plan
from studio.mashup.separation.stems import Stem
from studio.runtime.i18n import tr
from studio.ui.mashup.spectrogram import RULER, STRIP, paint_name, part_names
from studio.ui.theme import colours, tint

if TYPE_CHECKING:
    from studio.ui.mashup.lanes.view import LaneView

# Pixels.
BAR_NUMBER_WIDTH = 34
WAVE_STEP = 2
NAME_HEIGHT = 15
LOOP_HEIGHT = 4


def stem_name(stem: Stem) -> str:
    names = {
        "voice": tr("Voice"),
        "backing": tr("Band"),
        "drums": tr("Drums"),
        "bass": tr("Bass"),
        "other": tr("Other"),
    }
    return names[stem]


def clip_names(clip: Clip, song: AnalysedSong) -> list[str]:
    """Its song and part, and whatever has been done to it; then shorter names, for a narrow clip."""
    middle = clip.beats[len(clip.beats) // 2]
    kinds = [tr(part.kind) for part in song.parts if part.start <= middle < part.end]
    changes = {
        tr("locked"): clip.locked,
        f"{clip.gain:+g} dB": clip.gain,
        f"{'♯' if clip.pitch > 0 else '♭'}{abs(clip.pitch)}": clip.pitch,
        tr("filter"): clip.sweep != "none",
        tr("echo"): clip.echo_out,
        tr("reverb"): clip.reverb,
    }
    side, made = clip.side.upper(), [name for name, is_made in changes.items() if is_made]
    fullest = " · ".join([" ".join([side, *kinds]), *made])
    return [fullest, " · ".join([side, *made]), *([f"{side} *"] if made else []), side]


def paint_ground(painter: QPainter, view: LaneView, plan: Plan) -> None:
    """The sections, the ruler and the empty lanes."""
    theme, lanes = colours(), view.lane_row(LANES[0]).united(view.lane_row(LANES[-1]))
    for lane in LANES:
        painter.fillRect(view.lane_row(lane).adjusted(0, 0, 0, -1), QColor(theme.window))
    times = plan.beat_times[plan.section_starts].tolist()
    names = (part_names(section.kind) for section in plan.sections)
    spans = zip(pairwise(times), names, strict=True)
    view.paint_strip(painter, ((start, end, name, tint(theme.muted, 0.25)) for (start, end), name in spans))
    _paint_ruler(painter, view, plan)
    view.paint_lines(painter, plan.beat_times, lanes, tint(theme.line, 0.5))
    view.paint_lines(painter, plan.beat_times[plan.bar_starts], lanes, QColor(theme.line))


def paint_unheard(painter: QPainter, view: LaneView, plan: Plan) -> None:
    for lane in set(LANES) - plan.heard_lanes:
        painter.fillRect(view.lane_row(lane), tint(colours().surface, 0.7))


def paint_marks(painter: QPainter, view: LaneView, plan: Plan) -> None:
    theme = colours()
    if view.loop:
        start, end = plan.seconds_at(view.loop).tolist()
        painter.fillRect(view.box(start, end, view.row(STRIP + RULER - LOOP_HEIGHT, LOOP_HEIGHT)), QColor(theme.accent))
    if view.chosen:
        painter.setPen(QPen(QColor(theme.text), 2))
        painter.setBrush(tint(theme.text, 0.1))
        painter.drawRect(view.box_of(view.chosen).adjusted(0, 1, -1, -1))
    if not (ghost := view.ghost):
        return
    box = view.box_of(ghost)
    if isinstance(ghost, Clip):
        for clip in plan.clips:  # What it would replace is hatched.
            if clip != view.chosen:
                hatching = QBrush(QColor(theme.warning), Qt.BrushStyle.BDiagPattern)
                painter.fillRect(view.box_of(clip).intersected(box), hatching)
    painter.setPen(QPen(QColor(theme.text), 2, Qt.PenStyle.DashLine))
    painter.setBrush(tint(theme.surface, 0.45))
    painter.drawRect(box)
    if isinstance(ghost, Clip):
        names = clip_names(ghost, view.songs[ghost.side])
        title = QRectF(box.left() + 1, box.bottom() - NAME_HEIGHT - 1, box.width() - 2, NAME_HEIGHT)
        paint_name(painter, title, [f"{stem_name(ghost.stem)} · {names[0]}", *names], QColor(theme.surface))


def _paint_ruler(painter: QPainter, view: LaneView, plan: Plan) -> None:
    """Bars are numbered from 1: every one, or every second, fourth and so on where they would crowd."""
    xs = view.xs_of(plan.beat_times[plan.bar_starts[:-1]])
    width = view.viewport().width()
    bar_width, step = width / view.span * plan.seconds / len(xs), 1
    while step * bar_width < BAR_NUMBER_WIDTH:
        step *= 2
    painter.setPen(QColor(colours().muted))
    for index in range(0, len(xs), step):
        if -BAR_NUMBER_WIDTH < xs[index] < width:
            painter.drawLine(QLineF(xs[index], STRIP + 2, xs[index], STRIP + RULER))
            painter.drawText(QPointF(xs[index] + 3, STRIP + RULER - 4), str(index + 1))


def paint_clip(painter: QPainter, view: LaneView, plan: Plan, clip: Clip, box: QRectF) -> None:
    colour, song = colours().series[SIDES.index(clip.side)], view.songs[clip.side]
    area, box = view.time_area(), box.adjusted(0, 1, -1, -2)
    shown = box.intersected(area)
    painter.setPen(tint(colour, 0.9))
    painter.setBrush(tint(colour, 0.2))
    painter.drawRoundedRect(box.intersected(area.adjusted(-9, 0, 9, 0)), 3, 3)
    xs = np.arange(shown.left(), shown.right(), WAVE_STEP)
    heights = _envelope(plan, clip, song, view.first + xs * view.span / area.width()) * box.height() / 2
    outline_xs = np.concatenate([xs, xs[::-1]])
    outline_ys = box.center().y() + np.concatenate([-heights, heights[::-1]])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(colour, 0.4))
    painter.drawPolygon(QPolygonF(list(map(QPointF, outline_xs.tolist(), outline_ys.tolist(), strict=True))))
    title = QRectF(shown.left() + 1, box.top() + 1, shown.width() - 1, NAME_HEIGHT)
    paint_name(painter, title, clip_names(clip, song), tint(colours().surface, 0.85))


def _envelope(plan: Plan, clip: Clip, song: AnalysedSong, seconds: np.ndarray) -> np.ndarray:
    """From 0 to 1, with its gain and fades. A stem of the band shows the whole band's, which is all that is known."""
    outline = song.levels.voice_outline if clip.stem == "voice" and song.sings else song.levels.backing_outline
    times, song_times = plan.time_map(clip)
    steps = np.interp(seconds, times, song_times) / STEP
    amplitude = np.interp(steps, np.arange(len(outline)), outline, 0, 0) * 10 ** (clip.gain / 20)
    for fade, from_edge in ((clip.fade_in, seconds - times[0]), (clip.fade_out, times[-1] - seconds)):
        if fade:
            amplitude *= (from_edge / fade).clip(0, 1)
    return (0.85 * amplitude).clip(0, 1)
