"""The mashup's deck: its timeline, and the controls of the whole mix."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDoubleSpinBox

from studio.mashup.arrangement import editing
from studio.mashup.arrangement.fit_score import FitScore
from studio.mashup.rendering.export import key_of
from studio.mashup.rendering.streaming import MixRequest
from studio.runtime.i18n import tr
from studio.ui.binding import leave_keys_to_window
from studio.ui.mashup.deck import Deck
from studio.ui.mashup.lanes.commands import Commands
from studio.ui.mashup.lanes.gestures import Gestures
from studio.ui.mashup.lanes.headers import LaneHeaders
from studio.ui.mashup.lanes.inspector import Inspector
from studio.ui.mashup.lanes.view import Commit, LaneView
from studio.ui.mashup.value_slider import ValueSlider
from studio.ui.transport import Transport
from studio.ui.widgets import STRETCH, button, menu_button, named, row, separator

VOICE_REACH = 12  # dB either way.


class MixDeck(Deck[LaneView]):
    swapped = Signal()
    retaken = Signal()

    def __init__(self, transport: Transport, commit: Commit, arranging: list[QAction], exports: list[QAction]) -> None:
        hint = tr("Drop two songs, together or one on each deck. The mashup starts by itself.")
        super().__init__(tr("Mashup"), LaneView(hint, commit), transport)
        self._invitation = hint
        self.setAcceptDrops(False)
        self.gestures, self.commands = Gestures(self.view), Commands(self.view)
        self.headers, self.inspector = LaneHeaders(self.view), Inspector(self.view)
        self.swap_button = button(tr("Swap roles"), self.swapped.emit, tr("Take the voice from the other song"))
        self.take_button = button(tr("Another take"), self.retaken.emit, "Ctrl+Enter")
        self.both = button(tr("Duet"), lambda: None, tr("Let both singers be heard"), toggle=True)
        self.tempo = named(QDoubleSpinBox(decimals=1, minimum=20, maximum=400, suffix=" BPM"), tr("Tempo"))
        self.tempo.setKeyboardTracking(False)
        self.tempo.valueChanged.connect(lambda bpm: commit(lambda plan: editing.at_tempo(plan, bpm)))
        leave_keys_to_window(self.tempo)
        self.voice_level = ValueSlider(
            tr("Voice"), range(-VOICE_REACH, VOICE_REACH + 1), "{:+} dB", lambda level: self._adjust(voice_level=level)
        )
        self.blend = ValueSlider(tr("Blend"), range(0, 101, 5), "{}%", lambda share: self._adjust(blend=share / 100))
        self.blend.setToolTip(tr("How far the voice takes the other singer's place and the backing makes room"))
        self.quality = button(
            tr("Studio quality"), lambda: None, tr("Cleaner voices and bands, but slower"), toggle=True
        )
        self.export_button = menu_button(tr("Export"), exports, icon="export")
        edits = [*self.commands.edits, separator(self), *self.commands.moves, separator(self)]
        self._controls = [
            self.swap_button,
            self.take_button,
            self.both,
            menu_button(tr("Arrange"), arranging),
            menu_button(tr("Edit"), edits),
            self.tempo,
            self.voice_level,
            self.blend,
        ]
        rows = row(self.inspector), row(*self._controls, STRETCH)
        self.lay_out([self.quality, self.export_button], rows, [*edits, *self.commands.steps])
        self.caption.setToolTip(tr("Who sings, the tempo, how many semitones each song is moved, and the key"))
        self.show_request(None)

    def show_request(self, request: MixRequest | None) -> None:
        """At once, over the old picture, so that the next edit meets the clips that the plan has."""
        plan = request.plan if request else None
        self.view.show_plan(plan, request.songs if request else {})
        self.headers.show_plan(plan)
        for widget in self._controls:
            widget.setEnabled(plan is not None)
        for widget in (self.inspector, self.tempo, self.voice_level, self.blend):  # Their values are the plan's.
            widget.setVisible(plan is not None)
        if not request:
            self.view.loop = None
            self.view.show_picture(None)
            self.caption.clear()
            self.facts.clear()
            return
        plan, key = request.plan, key_of(request.plan, request.songs)
        self.caption.setText(f"{plan} · {key.title} ({key.camelot})")
        with QSignalBlocker(self.tempo):
            self.tempo.setValue(plan.bpm)
        self.voice_level.show_value(plan.voice_level)
        self.blend.show_value(100 * plan.blend)

    def show_waiting(self, has_both_songs: bool) -> None:
        """What the empty timeline says."""
        self.view.hint = tr("The mashup is on its way…") if has_both_songs else self._invitation
        self.view.viewport().update()

    def show_fit(self, fit: FitScore) -> None:
        self.facts.setText(tr("{0}: {1} of 100", fit.verdict, fit.score))
        self.facts.setToolTip(str(fit))

    def allow_recasting(self, allowed: bool) -> None:
        """These work even while the mix is stopped."""
        for widget in (self.swap_button, self.take_button, self.both, self.export_button):
            widget.setEnabled(allowed)

    def _adjust(self, **values: Any) -> None:
        self.view.commit(lambda plan: replace(plan, **values), gesture=tuple(values))
