"""How the piano roll looks."""

import math
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from studio.audio.keys import note_title, pitch_name
from studio.doinu.tune import Doinu
from studio.prosody.syllables import Syllable
from studio.runtime.i18n import tr
from studio.ui.doinu.piano_roll.geometry import HEADER, KEYBOARD, RULER, RollGeometry, pitches_for
from studio.ui.theme import Colours, tint

BLACK_KEYS = {1, 3, 6, 8, 10}
Align = Qt.AlignmentFlag

BAR_NUMBER_WIDTH = 26  # Pixels.


@dataclass(frozen=True)
class Scene:
    tune: Doinu
    locked: frozenset[int] = frozenset()
    syllables: tuple[Syllable, ...] = ()  # One for each note, or none.
    wanted: tuple[tuple[int, int], ...] = ()  # The lines that do not fit, and how many notes would.
    in_puntus: bool = True  # A song's lines are not, so none is marked as rhyming.
    in_song_at: float | None = None  # Quarter notes from a song's first bar line to this tune's first note.

    @property
    def bar_one(self) -> float:
        """In quarter notes from the first note. Bars are numbered as on the sheet, where the first whole one is 1."""
        return -self.tune.lead_in % self.tune.bar_length if self.in_song_at is None else -self.in_song_at


def line_colours(tune: Doinu, theme: Colours) -> list[str]:
    """One for each puntu."""
    return [theme.series[puntu % len(theme.series)] for puntu in accumulate(tune.neurri.rhyming[:-1], initial=0)]


def paint_grid(painter: QPainter, scale: RollGeometry, scene: Scene, theme: Colours) -> None:
    for pitch in scale.pitches:
        key, black = scale.row(pitch, 6, KEYBOARD - 2), pitch % 12 in BLACK_KEYS
        painter.fillRect(key.adjusted(0, 0.5, 0, -0.5), QColor("#423d4d" if black else "#e9e5de"))
        if black:
            painter.fillRect(scale.row(pitch, KEYBOARD, scale.area.right()), tint("#000000", 0.07))
        if (not black and key.height() > 9) or pitch % 12 == scene.tune.key.tonic:
            painter.setPen(QColor("#e9e5de" if black else "#55505e"))
            painter.drawText(key.adjusted(0, -4, -4, 4), Align.AlignRight | Align.AlignVCenter, _key_title(pitch))
    _paint_bars(painter, scale, scene, theme)


def _key_title(pitch: int) -> str:
    """Such as C4, or Do4 where the keys are named that way."""
    name = pitch_name(pitch)
    return note_title(name.rstrip("-0123456789")) + name.lstrip("ABCDEFG#b")


def _paint_bars(painter: QPainter, scale: RollGeometry, scene: Scene, theme: Colours) -> None:
    tune, bar_one = scene.tune, scene.bar_one
    every = math.ceil(BAR_NUMBER_WIDTH / (scale.x(tune.bar_length) - scale.x(0)))
    first = math.ceil((scale.first - bar_one) / tune.bar_length / every - 1e-6) * every
    for bar in range(first, first + int(scale.span / tune.bar_length) + 1, every):
        x = scale.x(bar_one + bar * tune.bar_length)
        if x <= scale.area.right():
            painter.setPen(QColor(theme.line))
            painter.drawLine(QLineF(x, HEADER, x, scale.area.bottom() + RULER - 6))
            if bar >= 0 and x + BAR_NUMBER_WIDTH / 2 < scale.area.right():
                painter.setPen(QColor(theme.muted))
                painter.drawText(QRectF(x + 3, scale.area.bottom(), 40, RULER), Align.AlignVCenter, str(bar + 1))


def paint_thumbnail(painter: QPainter, area: QRectF, tune: Doinu, theme: Colours) -> None:
    scale = RollGeometry(area, pitches_for(tune), 0, tune.lines[-1][-1].end)
    for line, colour in zip(tune.lines, map(QColor, line_colours(tune, theme)), strict=True):
        for note in line:
            painter.fillRect(scale.box(note), colour)


def paint_lines(painter: QPainter, scale: RollGeometry, scene: Scene, theme: Colours) -> None:
    """A band and a tab for each line, and its notes."""
    tune, wanted = scene.tune, dict(scene.wanted)
    for place, (line, colour) in enumerate(zip(tune.lines, line_colours(tune, theme), strict=True)):
        tab, rhymes, locked = scale.tab(line), tune.neurri.rhyming[place], place in scene.locked
        if tab.right() < scale.area.left() or tab.left() > scale.area.right():
            continue
        painter.fillRect(
            QRectF(tab.left(), HEADER, tab.width(), scale.area.height()), tint(colour, 0.1 if rhymes else 0.05)
        )
        painter.setPen(QPen(QColor(theme.warning), 2) if place in wanted else Qt.PenStyle.NoPen)
        painter.setBrush(tint(colour, 1 if locked else 0.22))
        painter.drawRoundedRect(tab, 6, 6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        for note in line:
            painter.drawRoundedRect(scale.box(note).adjusted(0.6, 1, -0.6, -1), 3, 3)
        if place in wanted:
            count, ink = f"{len(line)} ≠ {wanted[place]}", theme.warning
        else:
            count, ink = f"{len(line)}a" if rhymes and scene.in_puntus else str(len(line)), theme.text
        long = tr("Locked · {0}", count) if locked else tr("Line {0} · {1}", place + 1, count)
        long_fits = painter.fontMetrics().horizontalAdvance(long) < tab.width() - 6
        painter.setPen(QColor(theme.surface if locked else ink))
        painter.drawText(tab, Align.AlignCenter, long if long_fits else count)
