"""The mashup's deck: its sections, where each came from, and the controls of the mix."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QSignalBlocker, Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QDoubleSpinBox, QToolTip

from studio.audio.sound import clock
from studio.audio.spectrum import Picture
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.fit_score import FitScore
from studio.mashup.arrangement.plan import SIDES, Excerpt, Plan
from studio.mashup.rendering.streaming import MixRequest
from studio.runtime.i18n import tr
from studio.ui.binding import leave_keys_to_window
from studio.ui.mashup.deck import BLOCK_TYPE, Deck
from studio.ui.mashup.spectrogram import LANE, Block, View
from studio.ui.transport import Transport
from studio.ui.widgets import STRETCH, action, button, label, menu_button, named, row, slider

VOICE_REACH = 12  # dB either way.


class MixDeck(Deck):
    edited = Signal(object, object)  # A function from the plan and its songs to a plan; the section to hear, or None.
    swapped = Signal()
    retaken = Signal()
    soloed = Signal()

    def __init__(self, transport: Transport, exports: list[QAction]) -> None:
        hint = tr("Drop two songs, together or one on each deck. The mashup starts by itself.")
        super().__init__(tr("Mashup"), hint, transport)
        self.swap_button = button(tr("Swap roles"), self.swapped.emit, tr("Take the voice from the other song"))
        self.take_button = button(tr("Another take"), self.retaken.emit, "Ctrl+Enter")
        self.both = button(tr("Duet"), lambda: None, tr("Let both singers be heard"), toggle=True)
        self.tempo = named(QDoubleSpinBox(decimals=1, minimum=20, maximum=400, suffix=" BPM"), tr("Tempo"))
        self.tempo.setKeyboardTracking(False)
        leave_keys_to_window(self.tempo)
        self.voice_level, self.blend = slider(tr("Voice level"), 0, 80), slider(tr("Blend"), 100, 60)
        self.voice_level.setRange(-VOICE_REACH, VOICE_REACH)
        self.voice_level.setSingleStep(1)
        self.voice_level.setPageStep(3)
        self.blend.setToolTip(tr("How far the voice takes the other singer's place and the backing makes room"))
        self.solos = [button(text, lambda: None, toggle=True) for text in (tr("Voice only"), tr("Backing only"))]
        self.quality = button(tr("Studio quality"), lambda: None, tr("Cleaner and slower: HTDemucs"), toggle=True)
        self.export_button = menu_button(tr("Export"), exports)
        self.section_commands = [
            action(self, text, partial(self._edit_chosen, edit, step), *keys)
            for text, edit, step, keys in (
                (tr("Try another voice phrase here"), editing.with_next_voice, 0, ["N"]),
                (tr("No voice here"), lambda plan, place, _: editing.without_voice(plan, place), 0, ["M"]),
                (tr("Repeat the section"), lambda plan, place, _: editing.repeated(plan, place), 1, ["R"]),
                (tr("Remove the section"), lambda plan, place, _: editing.removed(plan, place), 0, ["Del"]),
                (tr("Earlier"), lambda plan, place, _: editing.moved(plan, place, place - 1), -1, ["Alt+Left"]),
                (tr("Later"), lambda plan, place, _: editing.moved(plan, place, place + 1), 1, ["Alt+Right"]),
            )
        ]
        sections = menu_button(tr("Section"), self.section_commands)
        levels = label(tr("Voice"), "muted"), self.voice_level, label(tr("Blend"), "muted"), self.blend
        self._controls = [self.swap_button, self.take_button, self.both, sections, self.tempo, *levels, *self.solos]
        self.lay_out([self.quality, self.export_button], row(*self._controls, STRETCH), self.section_commands)
        self._connect()
        self.show_plan(None)

    def _connect(self) -> None:
        def adjust(**values: float) -> None:
            self.edited.emit(lambda plan, songs: replace(plan, **values), None)

        for each in (self.voice_level, self.blend):
            each.setTracking(False)
        self.voice_level.valueChanged.connect(lambda level: adjust(voice_level=level))
        self.blend.valueChanged.connect(lambda blend: adjust(blend=blend / 100))
        self.tempo.valueChanged.connect(lambda bpm: self.edited.emit(lambda plan, _: editing.at_tempo(plan, bpm), None))
        for solo, other in (self.solos, self.solos[::-1]):
            solo.clicked.connect(lambda _, other=other: other.setChecked(False))
            solo.clicked.connect(lambda: self.soloed.emit())

    @property
    def heard(self) -> tuple[float, float]:
        return float(not self.solos[1].isChecked()), float(not self.solos[0].isChecked())

    def show_plan(self, plan: Plan | None) -> None:
        for widget in (*self._controls, self.export_button):
            widget.setEnabled(plan is not None)
        if plan:
            with QSignalBlocker(self.tempo):
                self.tempo.setValue(plan.bpm)
            values = (self.voice_level, plan.voice_level), (self.blend, 100 * plan.blend)
            for control, value in values:
                with QSignalBlocker(control):
                    control.setValue(round(value))

    def show_order(self, order: MixRequest) -> None:
        """At once, over the old picture, so that the next edit meets the sections that the plan has."""
        known = self.spectrogram.view
        picture = known.picture if known else np.zeros((1, 1), np.uint8)
        self.display(self.clip, _view(order, picture), str(order.plan), self.facts.text())

    def show_progress(self, picture: Picture, verdict: FitScore | None) -> None:
        fit = tr("Fit {0}: {1}", verdict.score, ", ".join(verdict.reasons)) if verdict else ""
        if view := self.spectrogram.view:
            self.display(self.clip, replace(view, picture=picture), self.caption.text(), fit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.spectrogram.view is not None and event.mimeData().hasFormat(BLOCK_TYPE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        origin, _, place, as_voice = self._aim(event)
        self.spectrogram.choose(place)
        role = tr("As the voice") if as_voice else tr("As the backing")
        QToolTip.showText(self.mapToGlobal(event.position().toPoint()), role if origin != self.name else "", self)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        QToolTip.hideText()

    def dropEvent(self, event: QDropEvent) -> None:
        origin, block, place, as_voice = self._aim(event)
        event.acceptProposedAction()
        QToolTip.hideText()
        if origin == self.name:
            self.edited.emit(lambda plan, songs: editing.moved(plan, block, place), place)
        else:
            side = SIDES[origin == "B"]
            self.edited.emit(lambda plan, songs: editing.with_part(plan, place, songs, side, block, as_voice), place)

    def _aim(self, event: QDropEvent) -> tuple[str, int, int, bool]:
        """Which deck and block are dragged, onto which section, and whether as its voice."""
        origin, block = bytes(event.mimeData().data(BLOCK_TYPE).data()).decode().split(":")
        point, view = event.position() - QPointF(self.spectrogram.pos()), self.spectrogram.view
        place = view.block_at(self.spectrogram.seconds_at(point.x())) if view else 0
        return (
            origin,
            int(block),
            place,
            point.y() < LANE or 2 * LANE < point.y() < LANE + self.spectrogram.height() / 2,
        )

    def _edit_chosen(self, edit: editing.SectionEdit, step: int) -> None:
        if view := self.spectrogram.view:
            chosen = self.spectrogram.chosen
            place = view.block_at(self._transport.position_in(self.clip) or 0) if chosen is None else chosen
            self.edited.emit(lambda plan, songs: edit(plan, place, songs), max(0, place + step))


def _view(order: MixRequest, picture: Picture) -> View:
    plan, blocks, beats, bars = order.plan, [], [], []
    for section, start, end in zip(plan.sections, plan.starts, plan.starts[1:], strict=False):
        lanes = tuple(_lane(order, each, sign) for each, sign in ((section.voice, "♪ "), (section.backing, "")))
        origins = ((tr("Voice"), section.voice), (tr("Backing"), section.backing))
        tip = (f"{role}: {e.side.upper()} {clock(e.beats[0])}–{clock(e.beats[-1])}" for role, e in origins if e)
        blocks.append(Block(start, end, lanes, "\n".join(tip)))
        beats.append(start + plan.beats(section)[:-1])
        bars.append(beats[-1][:: order.songs[section.backing.side].grid.beats_per_bar])
    return View(picture, plan.seconds, np.concatenate(beats), np.concatenate(bars), tuple(blocks))


def _lane(order: MixRequest, excerpt: Excerpt | None, sign: str) -> tuple[str, int | None]:
    if not excerpt:
        return "", None
    middle, parts = excerpt.beats[len(excerpt.beats) // 2], order.songs[excerpt.side].parts
    part = parts[sum(each.start <= middle for each in parts[1:])]
    return f"{sign}{excerpt.side.upper()} {tr(part.kind)}", SIDES.index(excerpt.side)
