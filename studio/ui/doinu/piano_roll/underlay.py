"""The words under the roll, in reading order, with each syllable as near its note as there is room for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from studio.doinu.editing import line_starts
from studio.doinu.tune import Doinu
from studio.prosody.syllables import Syllable
from studio.ui.doinu.piano_roll.geometry import RULER, RollGeometry

# Pixels.
TYPE_SIZE = 12
ROW_HEIGHT = 14
HEIGHT = 2 * ROW_HEIGHT
WORD_GAP = 4
LINE_GAP = 10
HYPHEN = 4
ROOM_FOR_HYPHEN = 8  # Syllables of a word that are nearer than this close up.


@dataclass(frozen=True)
class Label:
    place: int  # Of its note in the tune.
    text: str
    left: float
    right: float
    row: int
    hyphen_at: float | None


def lefts_in_order(wanted: Sequence[float], widths: Sequence[float], floor: float, limit: float) -> list[float]:
    """Each as near where it is wanted as it can be without an overlap. They pass `limit` sooner than `floor`."""
    lefts, edge = [], floor
    for left, width in zip(wanted, widths, strict=True):
        lefts.append(max(left, edge))
        edge = lefts[-1] + width
    edge = max(limit, floor + sum(widths))
    for index in reversed(range(len(lefts))):
        edge = lefts[index] = min(lefts[index], edge - widths[index])
    return lefts


def labels_for(tune: Doinu, syllables: tuple[Syllable, ...], scale: RollGeometry, font: QFont) -> list[Label]:
    """If any line is too long for the room under its notes, every second line goes on a lower row."""
    metrics, notes = QFontMetricsF(_sized(font)), tune.notes
    sung = {place: syllable for place, syllable in enumerate(syllables) if syllable.pieces}
    every_line = ([place for place in range(*ends) if place in sung] for ends in pairwise(line_starts(tune)))
    if not (lines := [line for line in every_line if line]):
        return []
    xs = {place: scale.x(notes[place].start) for place in sung}
    inks = {place: metrics.horizontalAdvance(syllable.text) for place, syllable in sung.items()}
    gaps = {place: WORD_GAP for place in sung if sung[place].ends_word} | {line[-1]: LINE_GAP for line in lines}
    widths = {place: inks[place] + gaps.get(place, 0) for place in sung}
    crowded = any(xs[line[0]] + sum(map(widths.__getitem__, line)) > xs[later[0]] for line, later in pairwise(lines))
    rows = 2 if crowded else 1
    start, end = scale.x(-tune.lead_in), max(scale.x(notes[-1].end), scale.area.right()) + LINE_GAP
    labels = []
    for row in range(rows):
        places = [place for line in lines[row::rows] for place in line]
        lefts = lefts_in_order([xs[place] for place in places], [widths[place] for place in places], start, end)
        for index, place in enumerate(places):
            right, hyphen_at = lefts[index] + inks[place], None
            if place not in gaps and lefts[index + 1] - right < ROOM_FOR_HYPHEN:
                lefts[index + 1] = right
            elif place not in gaps:
                hyphen_at = (right + lefts[index + 1]) / 2
            labels.append(Label(place, sung[place].text, lefts[index], right, row, hyphen_at))
    return sorted(labels, key=lambda label: label.place)


def paint_labels(painter: QPainter, scale: RollGeometry, labels: Iterable[Label], colour: str) -> None:
    painter.setFont(_sized(painter.font()))
    painter.setPen(QColor(colour))
    for label in labels:
        baseline = scale.area.bottom() + RULER + label.row * ROW_HEIGHT + TYPE_SIZE - 2
        if label.right > 0 and label.left < scale.area.right():
            painter.drawText(QPointF(label.left, baseline), label.text)
        if label.hyphen_at is not None:
            height = baseline - TYPE_SIZE / 4
            painter.drawLine(QLineF(label.hyphen_at - HYPHEN / 2, height, label.hyphen_at + HYPHEN / 2, height))


def _sized(font: QFont) -> QFont:
    sized = QFont(font)
    sized.setPixelSize(TYPE_SIZE)
    return sized
