"""Putting a tune from elsewhere on the roll: a MIDI file's, the library's or a hummed one."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QInputDialog

from studio import doinu
from studio.doinu.midi.read import Melody, read_melodies
from studio.doinu.performance import TEMPOS
from studio.doinu.tune import Doinu
from studio.runtime.i18n import tr
from studio.ui.doinu.generator_controls import GeneratorControls
from studio.ui.doinu.playback_controls import PlaybackControls
from studio.ui.doinu.views import Views
from studio.ui.panel import Panel


class Imports(QObject):
    words_found = Signal(str)

    def __init__(self, panel: Panel, views: Views, controls: GeneratorControls, playing: PlaybackControls) -> None:
        super().__init__(panel)
        self._panel, self._services = panel, panel.services
        self._views, self._controls, self._playing = views, controls, playing

    def ask_for_midi(self) -> None:
        for path in self._services.ask_open(self._panel, tr("Import a melody"), "MIDI (*.mid *.midi *.kar)")[:1]:
            self.read_midi(path)

    def read_midi(self, path: Path) -> None:
        expected = self._controls.chosen_neurri()
        self._services.workers.files.call(
            "midi", tr("Reading {0}", path.name), lambda job: read_melodies(path, expected), self._open_melody
        )

    def open_transcription(self, transcription: doinu.Transcription) -> None:
        self.open(transcription.tune, transcription.quarters_per_minute)

    def open(self, tune: Doinu, tempo: int | None = None) -> None:
        self._views.bring_forward(self._views.tunes)
        with self._services.store.one_step():
            if tempo:
                self._playing.tempo.setValue(min(max(tempo, TEMPOS[0]), TEMPOS[-1]))
            self._views.tunes.open(tune)

    def _open_melody(self, melodies: list[Melody]) -> None:
        melody, parts = melodies[0], [melody.part for melody in melodies]
        if len(melodies) > 1 and len([each for each in melodies if each.likely]) != 1:
            question = tr("Which part is the melody?")
            part, accepted = QInputDialog.getItem(self._panel, tr("Import a melody"), question, parts, editable=False)
            if not accepted:
                return
            melody = melodies[parts.index(part)]
        with self._services.store.one_step():
            self.open(melody.tune, melody.quarters_per_minute)
            if melody.words:
                self.words_found.emit(melody.words)
