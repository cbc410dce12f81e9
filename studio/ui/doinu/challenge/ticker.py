"""A tune's syllables as rows of dots, which fill as they go by."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from studio.doinu.tune import Doinu
from studio.runtime.i18n import tr
from studio.ui.doinu.piano_roll.painting import line_colours
from studio.ui.theme import colours, tint

ROWS_IN_VIEW = 14
WIDEST_STEP = 56  # Pixels from one dot to the next.
RADIUS, SOUNDING_RADIUS = 0.3, 0.45  # In steps.
FAINT = 0.22  # The opacity of a dot that is still to come.


class Ticker(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The tune's syllables"))
        self._tune: Doinu | None = None
        self._now: float | None = None

    def display(self, tune: Doinu | None, now: float | None) -> None:
        """`now` is in quarter notes."""
        self._tune, self._now = tune, now
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (tune := self._tune):
            return
        now = -1.0 if self._now is None else self._now
        rows, widest = min(len(tune.lines), ROWS_IN_VIEW), max(map(len, tune.lines))
        step = min(self.height() / rows, self.width() / widest, WIDEST_STEP)
        begun = len([line for line in tune.lines if line[0].start <= now])
        first = min(max(0, begun - rows // 2), len(tune.lines) - rows)
        left = (self.width() - step * widest) / 2
        lines = list(zip(tune.lines, line_colours(tune, colours()), strict=True))[first : first + rows]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for row, (line, colour) in enumerate(lines):
                for column, note in enumerate(line):
                    painter.setBrush(tint(colour, 1 if note.start <= now else FAINT))
                    radius = step * (SOUNDING_RADIUS if note.start <= now < note.end else RADIUS)
                    painter.drawEllipse(QPointF(left + step * (column + 0.5), step * (row + 0.5)), radius, radius)
