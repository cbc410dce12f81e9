"""The controls that say how a doinu is played."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from studio.audio.synth import Synth
from studio.doinu.performance import INSTRUMENTS, TEMPOS, Performance, Repeat
from studio.runtime.i18n import tr
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import action, button, choice, named, row
from studio.ui.worker import Scope


class PlaybackControls(QWidget):
    changed = Signal()  # The SoundFont or the looped line, which the project does not hold.
    transposed = Signal(int)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.tempo = named(QSpinBox(minimum=TEMPOS[0], maximum=TEMPOS[-1], singleStep=4, prefix="♩ = "), tr("Tempo"))
        self.tempo.setKeyboardTracking(False)
        self.instrument = choice(tr("Instrument"), {tr(name): name for name in INSTRUMENTS})
        self.repeat = choice(tr("Repeat"), {tr(repeat.value): repeat for repeat in Repeat})
        self.metronome = button(tr("Metronome"), lambda: None, toggle=True, icon="metronome")
        self.loop_line = button(
            tr("Loop line"), lambda: None, tr("The line of the selected note"), toggle=True, icon="loop"
        )
        voices = {tr("Not sung"): None, tr("Sung"): 0, tr("Sung high"): 1, tr("Sung low"): -1}
        self.voice = choice(tr("Guide voice"), voices, tr("A guide voice sings the stanza at the cursor"))
        self._down, self._up = (
            named(button(sign, partial(self.transposed.emit, step), name), name)
            for sign, step, name in (("♭", -1, tr("Transpose down")), ("♯", 1, tr("Transpose up")))
        )
        self.setLayout(
            row(
                self.tempo,
                self._down,
                self._up,
                self.instrument,
                self.voice,
                self.repeat,
                self.metronome,
                self.loop_line,
            )
        )
        self.commands = [
            action(self, tr("Use my SoundFont…"), self._ask_soundfont),
            action(self, tr("Use the standard SoundFont"), lambda: self._use_soundfont("")),
        ]
        bind(services, self.tempo, "performance.quarters_per_minute")
        bind(services, self.instrument, "performance.instrument")
        bind(services, self.repeat, "performance.repeat")
        bind(services, self.metronome, "performance.metronome")
        self.voice.currentIndexChanged.connect(lambda: self._send_voice())
        services.store.observe(lambda change: self._show_voice(change.after.performance))
        self.loop_line.toggled.connect(lambda: self.changed.emit())

    def offer(self, *, transposing: bool, voice: bool, looping: bool) -> None:
        """Hides the controls that mean nothing in a view."""
        self._down.setVisible(transposing)
        self._up.setVisible(transposing)
        self.voice.setVisible(voice)
        self.loop_line.setVisible(looping)

    def performance(self) -> Performance:
        """The project's, on this machine's SoundFont."""
        font = str(self._services.settings.value("soundfont", ""))
        soundfont = Path(font) if font and Path(font).is_file() else None
        return replace(self._services.store.project.performance, soundfont=soundfont)

    def _show_voice(self, performance: Performance) -> None:
        self.voice.setCurrentIndex(self.voice.findData(performance.octave) if performance.sung else 0)

    def _send_voice(self) -> None:
        """A voice needs words, so choosing one links them."""
        store, octave = self._services.store, self.voice.currentData()
        if not store.notifying:
            performance = replace(store.project.performance, sung=octave is not None, octave=octave or 0)
            linked = store.project.linked or performance.sung
            self._services.edit(replace(store.project, performance=performance, linked=linked))

    def _ask_soundfont(self) -> None:
        if paths := self._services.ask_open(self, tr("Choose a SoundFont"), "SoundFont (*.sf2 *.sf3)"):
            self._services.workers.synth.call(  # It is kept only if it loads.
                "soundfont",
                tr("Reading {0}", paths[0].name),
                lambda job: Synth(paths[0]),
                lambda _: self._use_soundfont(str(paths[0])),
                scope=Scope.APP,
            )

    def _use_soundfont(self, path: str) -> None:
        self._services.settings.setValue("soundfont", path)
        self.changed.emit()
