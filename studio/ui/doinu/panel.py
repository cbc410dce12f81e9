"""Choosing a neurri, and hearing and exporting the GAN's tunes."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from studio.audio.encode import write_audio
from studio.audio.player import Clip
from studio.audio.sound import RATE, Samples
from studio.doinu.melody import INSTRUMENTS, Doinu, Performance
from studio.doinu.midi import perform, write_midi
from studio.prosody.neurri import NAMED_NEURRIS, parse_neurri
from studio.runtime.job import Job
from studio.ui.desk import AUDIO_FILTERS, Desk, History, Panel
from studio.ui.doinu.roll import PianoRoll
from studio.ui.widgets import STRETCH, ElidedLabel, action, button, column, label, row

if TYPE_CHECKING:
    import torch

    from studio.doinu.composer import Composer


def _load(device: torch.device) -> Composer:
    from studio.doinu.composer import Composer

    return Composer(device)


class DoinuPanel(Panel):
    title = "Doinu"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._worker = desk.workers["doinu"]
        self._history = History[Doinu | None](None, depth=1000)
        self._heard = Performance()
        self.neurri = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, minimumContentsLength=18)
        self.neurri.addItems([name.replace("-", " ") for name in NAMED_NEURRIS])
        self.neurri.setCurrentIndex(self.neurri.findText("zortziko txikia"))
        self.neurri.setToolTip("Choose one, or type your own, such as 8a/8a/10/8a")
        self.neurri.setAccessibleName("Neurri")
        self.new_button = button("New", self.generate, "Ctrl+Enter", primary=True)
        self.tempo = QSpinBox(minimum=40, maximum=200, singleStep=4)
        self.tempo.setKeyboardTracking(False)
        self.tempo.setValue(self._heard.quarters_per_minute)
        self.tempo.setAccessibleName("Tempo")
        self.instrument = QComboBox()
        self.instrument.addItems(list(INSTRUMENTS))
        self.instrument.setAccessibleName("Instrument")
        self._exports = [button("Export MIDI…", self.export, "Ctrl+E"), button("Export audio…", self.export_audio)]
        self._caption, self.roll = ElidedLabel("title"), PianoRoll()
        controls = row(
            label("Neurri", "muted"),
            self.neurri,
            self.new_button,
            label("Tempo", "muted"),
            self.tempo,
            self.instrument,
            STRETCH,
            *self._exports,
        )
        self.setLayout(column(controls, self._caption, self.roll, grow=self.roll))
        self.setFocusProxy(self.new_button)
        self.commands = [
            action(self, "&New doinu", self.generate),
            action(self, "Export &MIDI…", self.export),
            action(self, "Export &audio…", self.export_audio),
        ]
        for changed in (self.tempo.valueChanged, self.instrument.currentIndexChanged):
            changed.connect(lambda: self._present(play=desk.transport.player.playing))
        if field := self.neurri.lineEdit():
            field.returnPressed.connect(self.generate)
        self.roll.sought.connect(lambda quarters: desk.transport.cue(self.clip, at=self._seconds(quarters), play=True))
        desk.transport.moved.connect(self._follow_playhead)
        self._present(play=False)

    @property
    def tune(self) -> Doinu | None:
        return self._history.now

    def warm_up(self) -> None:
        device = self.desk.device
        self._worker.submit(
            "warm up", None, lambda job, send: self._worker.host.run(_load, lambda composer: None, device)
        )

    def generate(self) -> None:
        text, device, number = self.neurri.currentText(), self.desk.device, random.randrange(10**6)

        self.new_button.setFocus()  # Out of the neurri field, where Space would type instead of play.

        def compose(job: Job, send: Callable[[Any], None]) -> None:
            neurri = parse_neurri(text)
            send(self._worker.host.run(_load, lambda composer: composer.compose(neurri, number, job), device))

        self._worker.submit("compose", "Composing", compose, self._adopt)

    def undo(self) -> None:
        if self._history.step(-1):
            self._present(play=self.desk.transport.player.playing)

    def redo(self) -> None:
        if self._history.step(1):
            self._present(play=self.desk.transport.player.playing)

    def export(self) -> None:
        tune, performance = self.tune, self._performance()
        if tune and (path := self.desk.ask_save(self, "Export MIDI", tune.file_stem, {"MIDI (*.mid)": ".mid"})):
            self.desk.export(path, lambda job: write_midi(tune, performance, path))

    def export_audio(self) -> None:
        tune, performance = self.tune, self._performance()
        if tune and (path := self.desk.ask_save(self, "Export audio", tune.file_stem, AUDIO_FILTERS)):
            self.desk.export(path, lambda job: write_audio(perform(tune, performance, job), path, job))

    def _performance(self) -> Performance:
        return Performance(self.tempo.value(), self.instrument.currentText())

    def _seconds(self, quarters: float) -> float:
        return quarters * 60 / self._heard.quarters_per_minute

    def _adopt(self, tune: Doinu) -> None:
        self._history.push(tune)
        self._present(play=True)

    def _present(self, play: bool) -> None:
        """The roll shows the tune at once; its sound follows, if FluidSynth is there to make it."""
        tune, performance = self.tune, self._performance()
        self._worker.cancel("perform")
        self.offer(None, play=False)
        self.roll.display(tune, None)
        self._caption.setText(f"{tune.neurri.name.replace('-', ' ').capitalize()}, {tune}" if tune else "")
        controls: list[QWidget | QAction] = [*self._exports, *self.commands[1:]]
        for control in controls:
            control.setEnabled(tune is not None)
        if tune is None:
            return

        def hear(samples: Samples) -> None:
            self._heard = performance
            self.offer(
                Clip(f"Doinu {tune}", samples, len(samples), round(self._seconds(tune.length) * RATE)), play=play
            )

        self._worker.submit(
            "perform", "Rendering the tune", lambda job, send: send(perform(tune, performance, job)), hear
        )

    def _follow_playhead(self) -> None:
        seconds = self.desk.transport.position_in(self.clip)
        self.roll.display(self.tune, None if seconds is None else seconds / self._seconds(1))
