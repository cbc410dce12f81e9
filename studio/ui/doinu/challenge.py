"""Challenge mode: a surprise doinu with its syllables ticking by, to improvise on."""

import random
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from studio import doinu
from studio.doinu.challenge import draw_rhyme_words, draw_topic
from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.ui.doinu.piano_roll.painting import line_colours
from studio.ui.theme import colours, tint
from studio.ui.widgets import STRETCH, button, column, label, row
from studio.ui.worker import Worker

ROWS_IN_VIEW, COUNT_IN_BARS = 14, 2


class Ticker(QWidget):
    """A row of dots for each line."""

    def __init__(self) -> None:
        super().__init__()
        self.tune: Doinu | None = None
        self.now: float | None = None

    def display(self, tune: Doinu | None, now: float | None) -> None:
        self.tune, self.now = tune, now
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (tune := self.tune):
            return
        theme, now = colours(), -1.0 if self.now is None else self.now
        rows, widest = min(len(tune.lines), ROWS_IN_VIEW), max(map(len, tune.lines))
        step = min(self.height() / rows, self.width() / (widest + 6), 64)
        first = min(max(0, sum(line[0].start <= now for line in tune.lines) - rows // 2), len(tune.lines) - rows)
        left = (self.width() - step * widest) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for place, (line, colour) in enumerate(
                list(zip(tune.lines, line_colours(tune, theme), strict=True))[first:]
            ):
                for number, note in enumerate(line):
                    painter.setBrush(tint(colour, 1 if note.start <= now else 0.22))
                    radius = step * (0.45 if note.start <= now < note.end else 0.3)
                    painter.drawEllipse(QPointF(left + step * (number + 0.5), step * (place + 0.5)), radius, radius)
            if self.now is not None and now < 0:
                count_in = Performance(count_in=COUNT_IN_BARS)
                elapsed = now + count_in.passes(tune)[0].at
                clicks_left = 1 + sum(time > elapsed for time, _ in count_in.clicks(tune))
                font = painter.font()
                font.setPixelSize(72)
                painter.setFont(font)
                painter.setPen(QColor(theme.accent))
                painter.drawText(QRectF(0, 0, left, self.height()), Qt.AlignmentFlag.AlignCenter, str(clicks_left))


class Challenge(QFrame):
    asked = Signal()

    def __init__(self, worker: Worker[doinu.Composer]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._worker = worker
        self.with_topic, self.with_rhymes = QCheckBox(tr("Topic (gaia)")), QCheckBox(tr("Rhyme words (oinak)"))
        self.with_topic.setChecked(True)
        self.topic, self.rhymes, self.ticker = label("", "prompt", wrap=True), label("", "prompt", wrap=True), Ticker()
        for each in (self.topic, self.rhymes):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        options = row(self.with_topic, self.with_rhymes, STRETCH, button(tr("Another"), self.asked.emit, "Ctrl+Enter"))
        self.setLayout(column(options, self.topic, self.rhymes, self.ticker, grow=self.ticker, margin=12))

    def set_task(self, puntus: int, then: Callable[[], None]) -> None:
        topic, rhymes = self.with_topic.isChecked(), self.with_rhymes.isChecked()

        def draw(job: Job, send: Send[tuple[str, str]]) -> None:
            rng = random.Random()
            send((draw_topic(rng) * topic, " · ".join(draw_rhyme_words(puntus, rng)) if rhymes else ""))

        def show(texts: tuple[str, str]) -> None:
            for field, text in zip((self.topic, self.rhymes), texts, strict=True):
                field.setText(text)
                field.setVisible(bool(text))
            then()

        self._worker.submit("challenge", tr("Composing"), draw, show)
