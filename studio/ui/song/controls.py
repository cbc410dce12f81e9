"""The song's key, tempo and capo, and its mixer."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox, QWidget

from studio.doinu.performance import TEMPOS
from studio.runtime.i18n import tr, translatable
from studio.song.composition.composition import FULL_LEVEL, HIGHEST_CAPO, HIGHEST_LEVEL, Composition
from studio.song.composition.editing import as_fingered, easiest_capo, transposed, with_tempo
from studio.ui.binding import leave_keys_to_window
from studio.ui.song.chord_menu import Change
from studio.ui.widgets import STRETCH, choice, label, named, row, sign_button, slider

type Send = Callable[[Change, Hashable], object]  # With the gesture that the change is part of.

PART_TITLES = {
    "voice": translatable("Voice"),
    "melody": translatable("Melody"),
    "chords": translatable("Chords"),
    "pad": translatable("Pad"),
    "bass": translatable("Bass"),
    "drums": translatable("Drums"),
}
FADER_WIDTH = 72


class KeyAndTempo(QWidget):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self.key = label()
        self.down = sign_button("♭", lambda: send(partial(transposed, semitones=-1), None), tr("A semitone down"))
        self.up = sign_button("♯", lambda: send(partial(transposed, semitones=1), None), tr("A semitone up"))
        self.tempo = named(QSpinBox(minimum=TEMPOS[0], maximum=TEMPOS[-1]), tr("Tempo"))
        self.tempo.setKeyboardTracking(False)
        self.tempo.setPrefix("♩ = ")
        self.tempo.valueChanged.connect(lambda tempo: send(lambda song: with_tempo(song, tempo), "song tempo"))
        leave_keys_to_window(self.tempo)
        frets = {str(fret): fret for fret in range(HIGHEST_CAPO + 1)}
        self.capo = choice(tr("Capo"), frets, tr("The chord chart names the shapes that you play above the capo"))
        self.capo.setSizeAdjustPolicy(self.capo.SizeAdjustPolicy.AdjustToContents)
        self.capo.currentIndexChanged.connect(lambda fret: send(lambda song: replace(song, capo=fret), None))
        self.setLayout(row(self.down, self.key, self.up, self.tempo, self.capo))

    def display(self, song: Composition) -> None:
        self.key.setText("{}, {}/{}".format(song.key.title, *song.time_signature))
        easiest, first_section = easiest_capo(song), replace(song, sections=song.sections[:1])
        with QSignalBlocker(self.tempo), QSignalBlocker(self.capo):
            self.tempo.setValue(song.quarters_per_minute)
            self.capo.setItemText(0, tr("No capo"))
            for fret in range(1, HIGHEST_CAPO + 1):
                title = tr("Capo {0}: {1}", fret, as_fingered(replace(first_section, capo=fret)).key.title)
                self.capo.setItemText(fret, tr("{0} (easiest)", title) if fret == easiest else title)
            self.capo.setCurrentIndex(song.capo)


class Mixer(QWidget):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self._send = send
        self.faders = {part: slider(tr(title), FULL_LEVEL, FADER_WIDTH) for part, title in PART_TITLES.items()}
        layout = row()
        for part, fader in self.faders.items():
            fader.setMaximum(HIGHEST_LEVEL)
            fader.setTracking(False)  # Each change renders the band again.
            fader.valueChanged.connect(partial(self._set_level, part))
            layout.addWidget(label(tr(PART_TITLES[part]), "muted"))
            layout.addWidget(fader)
        self.setLayout(row(layout, STRETCH))

    def display(self, song: Composition) -> None:
        for part, fader in self.faders.items():
            with QSignalBlocker(fader):
                fader.setValue(song.level(part))

    def _set_level(self, part: str, level: int) -> None:
        self._send(lambda song: replace(song, levels=song.levels | {part: level}), f"level of {part}")
