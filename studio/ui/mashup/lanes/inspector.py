"""The chosen clip's level, pitch, fades and effects."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QStackedWidget, QWidget

from studio.mashup.arrangement import clip_edits
from studio.mashup.arrangement.plan import LONGEST_FADE, MOST_GAIN, MOST_SEMITONES, Clip
from studio.runtime.i18n import tr
from studio.ui.binding import leave_keys_to_window
from studio.ui.mashup.lanes.view import LaneView
from studio.ui.mashup.value_slider import ValueSlider
from studio.ui.widgets import STRETCH, button, choice, label, named, row

MOST_BOOST = 12  # dB.


class Inspector(QStackedWidget):
    def __init__(self, view: LaneView) -> None:
        super().__init__()
        self._view = view
        self.gain = ValueSlider(tr("Gain"), range(-MOST_GAIN, MOST_BOOST + 1), "{:+} dB", lambda db: self._set(gain=db))
        self.reverb = ValueSlider(tr("Reverb"), range(0, 101, 5), "{}%", lambda share: self._set(reverb=share / 100))
        self.pitch = named(QSpinBox(minimum=-MOST_SEMITONES, maximum=MOST_SEMITONES), tr("Pitch, in semitones"))
        self.fade_in, self.fade_out = (
            named(QDoubleSpinBox(decimals=1, maximum=LONGEST_FADE, singleStep=0.5, suffix=" s"), name)
            for name in (tr("Fade in"), tr("Fade out"))
        )
        for box, field in ((self.pitch, "pitch"), (self.fade_in, "fade_in"), (self.fade_out, "fade_out")):
            box.setKeyboardTracking(False)
            box.setToolTip(box.accessibleName())
            box.valueChanged.connect(lambda value, field=field: self._set(**{field: value}))
            leave_keys_to_window(box)
        sweeps = {
            tr("No filter"): "none",
            tr("Filter opens"): "opening",
            tr("Filter closes"): "closing",
            tr("Bass fades"): "rising",
        }
        self.sweep = choice(tr("Filter sweep"), sweeps)
        self.sweep.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.sweep.activated.connect(lambda: self._set(sweep=self.sweep.currentData()))
        self.echo_out = button(
            tr("Echo out"),
            lambda: self._set(echo_out=self.echo_out.isChecked()),
            tr("Its last beat echoes away"),
            toggle=True,
        )
        self.lock = button(
            tr("Lock"), lambda: self._set(locked=self.lock.isChecked()), tr("Keep it in another take"), toggle=True
        )
        pitch = label(tr("Pitch"), "muted"), self.pitch
        fades = label(tr("Fade in"), "muted"), self.fade_in, label(tr("and out"), "muted"), self.fade_out
        effects = self.sweep, self.echo_out, self.reverb
        self._controls = QWidget()
        self._controls.setLayout(row(label(tr("Clip")), self.gain, *pitch, *fades, *effects, self.lock, STRETCH))
        self._hint = label(tr("Choose a clip to set its gain, pitch, fades and effects."), "muted")
        self.addWidget(self._hint)
        self.addWidget(self._controls)
        view.chose.connect(self._show)
        self._show()

    def _show(self) -> None:
        clip = self._view.chosen
        self.setCurrentWidget(self._controls if isinstance(clip, Clip) else self._hint)
        if not isinstance(clip, Clip):
            return
        self.gain.show_value(clip.gain)
        self.reverb.show_value(100 * clip.reverb)
        with QSignalBlocker(self.pitch), QSignalBlocker(self.fade_in), QSignalBlocker(self.fade_out):
            self.pitch.setValue(clip.pitch)
            self.fade_in.setValue(clip.fade_in)
            self.fade_out.setValue(clip.fade_out)
        self.sweep.setCurrentIndex(self.sweep.findData(clip.sweep))
        self.echo_out.setChecked(clip.echo_out)
        self.lock.setChecked(clip.locked)

    def _set(self, **values: Any) -> None:
        """A run of changes to one number of one clip is one undo step."""
        if isinstance(clip := self._view.chosen, Clip):
            is_number = not any(isinstance(value, bool | str) for value in values.values())
            gesture = (*values, clip.start, clip.stem) if is_number else None
            accepted = self._view.commit(lambda plan: clip_edits.changed(plan, [clip], **values), gesture=gesture)
            self._view.choose(replace(clip, **values) if accepted else clip)
