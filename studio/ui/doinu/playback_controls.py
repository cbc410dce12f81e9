"""The controls that say how a doinu is played."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from studio.audio.synth import Synth
from studio.doinu.performance import INSTRUMENTS, TEMPOS, Performance, Repeat
from studio.runtime.i18n import tr
from studio.ui.services import Services
from studio.ui.widgets import action, button, choice, named, row


class PlaybackControls(QWidget):
    changed = Signal()
    transposed = Signal(int)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.tempo = named(QSpinBox(minimum=TEMPOS[0], maximum=TEMPOS[-1], singleStep=4, prefix="♩ = "), tr("Tempo"))
        self.tempo.setKeyboardTracking(False)
        self.instrument = choice(tr("Instrument"), {tr(name): name for name in INSTRUMENTS})
        self.repeat = choice(tr("Repeat"), {tr(repeat.value): repeat.name for repeat in Repeat})
        self.metronome = button(tr("Metronome"), lambda: None, toggle=True)
        self.loop_line = button(tr("Loop line"), lambda: None, tr("The line of the selected note"), toggle=True)
        voices = {tr("Not sung"): None, tr("Sung"): 0, tr("Sung high"): 1, tr("Sung low"): -1}
        self.voice = choice(tr("Guide voice"), voices, tr("A guide voice sings the stanza at the cursor"))
        down, up = (
            named(button(sign, partial(self.transposed.emit, step), name), name)
            for sign, step, name in (("♭", -1, tr("Transpose down")), ("♯", 1, tr("Transpose up")))
        )
        self.setLayout(
            row(self.tempo, down, up, self.instrument, self.voice, self.repeat, self.metronome, self.loop_line)
        )
        self.commands = [
            action(self, tr("Use my SoundFont…"), self._ask_soundfont),
            action(self, tr("Use the standard SoundFont"), lambda: self._use_soundfont("")),
        ]
        self.show_performance(Performance())
        menus = (menu.currentIndexChanged for menu in (self.instrument, self.repeat, self.voice))
        for signal in (self.tempo.valueChanged, self.metronome.toggled, self.loop_line.toggled, *menus):
            signal.connect(lambda: self.changed.emit())

    def performance(self) -> Performance:
        font, octave = str(self._services.settings.value("soundfont", "")), self.voice.currentData()
        return Performance(
            self.tempo.value(),
            self.instrument.currentData(),
            Path(font) if font and Path(font).is_file() else None,
            self.metronome.isChecked(),
            Repeat[self.repeat.currentData()],
            sung=octave is not None,
            octave=octave or 0,
        )

    def show_performance(self, performance: Performance) -> None:
        self.tempo.setValue(performance.quarters_per_minute)
        self.instrument.setCurrentIndex(self.instrument.findData(performance.instrument))
        self.repeat.setCurrentIndex(self.repeat.findData(performance.repeat.name))
        self.metronome.setChecked(performance.metronome)
        self.voice.setCurrentIndex(self.voice.findData(performance.octave) if performance.sung else 0)

    def _ask_soundfont(self) -> None:
        if paths := self._services.ask_open(self, tr("Choose a SoundFont"), "SoundFont (*.sf2 *.sf3)"):
            self._services.workers["synth"].submit(  # It is kept only if it loads.
                "soundfont",
                tr("Reading {0}", paths[0].name),
                lambda job, send: send(Synth(paths[0])),
                lambda _: self._use_soundfont(str(paths[0])),
            )

    def _use_soundfont(self, path: str) -> None:
        self._services.settings.setValue("soundfont", path)
        self.changed.emit()
