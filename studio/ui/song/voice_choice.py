"""Who sings. A voice that is not on this machine is downloaded once the user agrees."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QMessageBox

from studio.audio.voices import Voice, choose_voice, voices_for
from studio.runtime import hub
from studio.runtime.i18n import tr
from studio.song.composition.composition import Composition
from studio.ui.services import Services
from studio.ui.song.controls import Send
from studio.ui.widgets import ask
from studio.ui.worker import Scope


class VoiceChoice(QComboBox):
    def __init__(self, services: Services, send: Send) -> None:
        super().__init__()
        self._services, self._send = services, send
        self._voices: list[Voice] = []
        self.setAccessibleName(tr("Singer"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.activated.connect(lambda index: self._pick(self._voices[index]))

    def display(self, song: Composition) -> None:
        self._voices = voices_for(song.language)
        with QSignalBlocker(self):
            self.clear()
            for voice in self._voices:
                is_here = voice.file or not voice.model
                self.addItem(tr(voice.title) if is_here else tr("{0} (download)", tr(voice.title)))
            self.setCurrentIndex(self._voices.index(choose_voice(song.voice, song.language)))

    def _pick(self, voice: Voice) -> None:
        if voice.file or not voice.model:
            self._adopt(voice)
            return
        if song := self._services.store.project.song:
            self.display(song)
        question = tr("This voice is much clearer. Download it from {0}? Your words stay on this machine.", voice.offer)
        if ask(self, question, {tr("Download"): QMessageBox.ButtonRole.AcceptRole}):
            self._services.workers.downloads.call(
                voice.name,
                tr("Downloading"),
                lambda job: hub.download(voice.offer, job),
                lambda _: self._adopt(voice),
                scope=Scope.PROTECTED,
            )

    def _adopt(self, voice: Voice) -> None:
        self._send(lambda song: replace(song, voice=voice.name), None)
