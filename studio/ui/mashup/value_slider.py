"""A slider between its name and its value."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from studio.ui.widgets import label, row, slider

WIDTH = 64  # Pixels.


class ValueSlider(QWidget):
    def __init__(self, name: str, values: range, pattern: str, act: Callable[[int], object]) -> None:
        """`pattern` formats a value, as in "{:+} dB"."""
        super().__init__()
        self._pattern = pattern
        self.slider, self.value_label = slider(name, values[0], WIDTH), label()
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a drag, the keys are still the timeline's.
        self.slider.setRange(values[0], values[-1])
        self.slider.setSingleStep(values.step)
        self.slider.setPageStep(3 * values.step)
        widths = (self.fontMetrics().horizontalAdvance(pattern.format(value)) for value in values)
        self.value_label.setMinimumWidth(max(widths))
        layout = row(label(name, "muted"), self.slider, self.value_label)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.slider.valueChanged.connect(self.show_value)
        self.slider.valueChanged.connect(lambda value: act(value))
        self.show_value(0)

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(value))
        self.value_label.setText(self._pattern.format(round(value)))
