"""Zooming and scrolling along time, for any view that lays it out from left to right."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

STEPS_PER_UNIT = 1000  # Scroll bars count in whole numbers.
NARROWEST_SPAN = 4.0
ZOOM_STEP = 1.5  # For a key or a button.
ZOOM_PER_WHEEL_UNIT = 1.002  # A notch of the wheel is 120 of these.
SPANS_PER_WHEEL_UNIT = 0.001
LEAD_SHARE = 0.1  # Of the view, left before a time that is brought into it.


class Timeline(QAbstractScrollArea):
    """Shows `span` of a `length`, in the subclass's own unit of time. Ctrl+wheel zooms, and the wheel scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.length = self.span = 1.0

    def time_area(self) -> QRectF:
        """The part of the viewport that the span fills."""
        return QRectF(self.viewport().rect())

    @property
    def first(self) -> float:
        """The time at the left edge."""
        return self.horizontalScrollBar().value() / STEPS_PER_UNIT

    def x_of(self, time: float) -> float:
        area = self.time_area()
        return area.left() + (time - self.first) / self.span * area.width()

    def time_at(self, x: float) -> float:
        area = self.time_area()
        return self.first + (x - area.left()) / area.width() * self.span

    def set_length(self, length: float) -> None:
        """A view of the whole stays one, and any other keeps its span."""
        shows_all = self.span >= self.length
        self.length = length
        self.set_span(length if shows_all else self.span)

    def set_span(self, span: float) -> None:
        self.span = min(max(span, NARROWEST_SPAN), self.length)
        bar = self.horizontalScrollBar()
        bar.setRange(0, round((self.length - self.span) * STEPS_PER_UNIT))
        bar.setPageStep(round(self.span * STEPS_PER_UNIT))
        bar.setSingleStep(round(LEAD_SHARE * self.span * STEPS_PER_UNIT))
        self.viewport().update()

    def scroll_to(self, first: float) -> None:
        self.horizontalScrollBar().setValue(round(first * STEPS_PER_UNIT))

    def reveal(self, time: float) -> None:
        if not self.first <= time < self.first + self.span:
            self.scroll_to(time - LEAD_SHARE * self.span)

    def zoom(self, factor: float, x: float | None = None) -> None:
        """The time at `x`, or else in the middle, stays where it is."""
        x = self.time_area().center().x() if x is None else x
        held = self.time_at(x)
        self.set_span(self.span / factor)
        self.scroll_to(self.first + held - self.time_at(x))

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_PER_WHEEL_UNIT ** turn.y(), event.position().x())
        else:
            self.scroll_to(self.first - (turn.x() or turn.y()) * SPANS_PER_WHEEL_UNIT * self.span)
