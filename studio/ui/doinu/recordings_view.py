"""The project's recordings: hearing, naming, exporting and deleting them."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QWidget

from studio import audio, doinu
from studio.doinu.playback import TuneSynth
from studio.prosody.neurri import Neurri
from studio.prosody.text import bare_name
from studio.runtime.i18n import tr
from studio.song.practice.recordings import Recording, after_count_in, heard
from studio.song.project.store import Change
from studio.ui.doinu.naming import ask_name
from studio.ui.doinu.playback import Playback
from studio.ui.services import AUDIO_FILTERS, Services
from studio.ui.widgets import STRETCH, button, column, label, named, row


class RecordingsView(QWidget):
    transcribed = Signal(object)

    def __init__(self, services: Services, playback: Playback, neurri: Callable[[], Neurri | None]) -> None:
        super().__init__()
        self._services, self._playback, self._neurri = services, playback, neurri
        self.list = named(QListWidget(), tr("Recordings"))
        self._hint = label(
            tr("Press Record to sing over a tune. Your recordings are kept here, in the project."), "muted"
        )
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.with_tune = QCheckBox(tr("With the tune beneath"))
        self.with_tune.setChecked(True)
        self.buttons = [
            button(tr("Put its melody on the roll"), self._transcribe),
            button(tr("Rename…"), self._rename),
            button(tr("Export audio…"), self.export),
            button(tr("Delete"), lambda: self._replace(())),
        ]
        self.setLayout(
            layout := column(self._hint, self.list, row(self.with_tune, STRETCH, *self.buttons), grow=self.list)
        )
        layout.setStretchFactor(self._hint, 1)
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(lambda: self.sound(play=True))
        self.with_tune.toggled.connect(lambda: self.sound())
        services.store.observe(self._follow_project)
        self._list(0)

    @property
    def recording(self) -> Recording | None:
        recordings, index = self._services.store.project.recordings, self.list.currentRow()
        return recordings[index] if 0 <= index < len(recordings) else None

    def sound(self, *, play: bool = False) -> None:
        if not (recording := self.recording):
            self._playback.forget()
            return
        with_tune = self.with_tune.isChecked()
        self._playback.render(
            recording.name,
            lambda synth, job: heard(recording, synth if with_tune else None, job),
            lambda clip: self._playback.offer(clip, play=play),
        )

    def export(self) -> None:
        recording, with_tune = self.recording, self.with_tune.isChecked()
        if not recording:
            return
        if path := self._services.ask_save(self, tr("Export audio"), bare_name(recording.name)[:60], AUDIO_FILTERS):
            self._services.export(
                path,
                lambda job: audio.write_audio(heard(recording, TuneSynth() if with_tune else None, job), path, job),
            )

    def _follow_project(self, change: Change) -> None:
        if change.touches("recordings"):
            added = len(change.after.recordings) > len(change.before.recordings)
            self._list(len(change.after.recordings) if added else self.list.currentRow())
            if self.isVisible():
                self.sound()

    def _list(self, chosen: int) -> None:
        names = [recording.name for recording in self._services.store.project.recordings]
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems(names)
        self.list.setCurrentRow(min(max(chosen, 0), len(names) - 1))
        self.list.blockSignals(False)
        self.list.setVisible(bool(names))
        self._hint.setVisible(not names)
        for control in (self.with_tune, *self.buttons):
            control.setEnabled(bool(names))

    def _replace(self, others: tuple[Recording, ...]) -> None:
        """Puts those in the chosen recording's place."""
        project, index = self._services.store.project, self.list.currentRow()
        recordings = (*project.recordings[:index], *others, *project.recordings[index + 1 :])
        self._services.edit(replace(project, recordings=recordings))

    def _rename(self) -> None:
        recording = self.recording
        if recording and (name := ask_name(self, recording.name)) and recording is self.recording:
            self._replace((replace(recording, name=name),))

    def _transcribe(self) -> None:
        if recording := self.recording:
            neurri = recording.tune.neurri if recording.tune else self._neurri()
            self._services.workers.doinu.call(
                "transcribe",
                tr("Listening back"),
                lambda job: doinu.transcribe(after_count_in(recording), neurri),
                self.transcribed.emit,
            )
