"""The Record and Hum buttons, and the sign that the microphone is on."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from studio import doinu
from studio.audio.player import AudioBuffer
from studio.audio.recorder import Recorder
from studio.audio.sound import Samples, clock
from studio.doinu.performance import Performance
from studio.prosody.neurri import Neurri
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song.practice.recordings import Recording, check_heard, encoded
from studio.song.practice.rounds import Round
from studio.song.project.store import Cause
from studio.ui.doinu.playback import Playback
from studio.ui.services import Services
from studio.ui.theme import colours
from studio.ui.widgets import button, label, named, row
from studio.ui.worker import Scope

POLL_SECONDS = 0.05
METER_WIDTH = 80
CLOCK_READINGS = 80  # Of when the count-in was heard. Their median rides out a late one.


@dataclass(frozen=True)
class Backing:
    """What the singer hears."""

    round: Round
    clip: AudioBuffer


class Microphone(QWidget):
    record_asked = Signal()
    hum_asked = Signal()
    hummed = Signal(object)  # A transcription.
    stopped = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._worker = services, services.workers.microphone
        self.recorder: Recorder | None = None
        self._backing: Backing | None = None
        self._count_in_times: list[float] = []  # On `time.monotonic`.
        self.record_button = button(
            tr("Record"), self.record_asked.emit, tr("Record yourself over this tune"), icon="record"
        )
        self.hum_button = button(
            tr("Hum a tune"), self.hum_asked.emit, tr("Hum or sing a melody, and get it on the roll")
        )
        self.stop_button = button(tr("Stop recording"), self.stop, "Esc", primary=True, icon="stop")
        self.sign = label("", "title")
        self._meter = named(QProgressBar(textVisible=False), tr("Microphone level"))
        self._meter.setFixedWidth(METER_WIDTH)
        self.setLayout(row(self.sign, self._meter, self.stop_button, self.hum_button, self.record_button))
        self._timer = QTimer(self, interval=round(1000 * POLL_SECONDS))
        self._timer.timeout.connect(self._watch)
        services.store.observe(lambda change: self._worker.cancel("listen") if change.cause is Cause.OPEN else None)
        self._show_state()

    @property
    def busy(self) -> bool:
        return "listen" in self._worker.tasks

    @property
    def place(self) -> float | None:
        """Where in the tune the singer is, in quarter notes."""
        backing = self._backing
        seconds = self._services.transport.position_in(backing.clip) if backing else None
        return backing.round.moment(seconds).place if backing and seconds is not None else None

    def record_over(self, played: Round, playback: Playback) -> None:
        def start(clip: AudioBuffer) -> None:
            playback.offer(clip, play=True)
            self.record(Backing(played, clip), played.tune.shown_name)

        playback.render(tr("Recording"), played.sound, start)

    def record(self, backing: Backing | None, about: str) -> None:
        """Until `stop`, or until the backing stops playing."""
        name = " · ".join(filter(None, [datetime.now().strftime("%Y-%m-%d %H:%M"), about]))
        count_in_times = list[float]()

        def finish(voice: Samples, began: float) -> Recording:
            if not backing or not count_in_times:
                return Recording(name, encoded(voice, 0))
            played = backing.round.performance
            kept = Performance(played.quarters_per_minute, played.instrument, repeat=played.repeat)
            early_seconds = statistics.median(count_in_times) - began
            return Recording(name, encoded(voice, early_seconds), backing.round.tune, kept)

        if not self.busy:
            self._backing, self._count_in_times = backing, count_in_times
            self._listen(finish, self._keep)

    def hum(self, neurri: Neurri | None) -> None:
        def finish(voice: Samples, began: float) -> doinu.Transcription:
            check_heard(voice)
            return doinu.transcribe(voice, neurri)

        if not self.busy:
            self._backing = None
            self._listen(finish, self.hummed.emit)

    def stop(self) -> bool:
        """Whether it was on."""
        if not (recorder := self.recorder):
            return False
        recorder.stop()
        backing, self.recorder, self._backing = self._backing, None, None
        transport = self._services.transport
        if backing and transport.player.clip is backing.clip and transport.player.playing and not recorder.problem:
            transport.toggle()
        self._show_state()
        self.stopped.emit()
        return True

    def _listen[Result](
        self, finish: Callable[[Samples, float], Result], on_result: Callable[[Result], object]
    ) -> None:
        """As a job, so that it shows under every panel, and quitting asks first."""
        recorder = self.recorder = Recorder()

        def work(job: Job, send: Send[Result]) -> None:
            try:
                while not recorder.wait(POLL_SECONDS):
                    job.report(0, tr("The microphone is on: {0}", clock(recorder.seconds)))
            finally:
                recorder.stop()
                recorder.wait(1)
            if recorder.began is not None:
                job.report(0, tr("Listening back"))
                send(finish(recorder.sound(), recorder.began))
            if recorder.problem:
                raise Refusal(recorder.problem)

        self._worker.submit("listen", tr("Recording"), work, on_result, self._end, scope=Scope.PROTECTED)
        self._show_state()

    def _end(self) -> None:
        self.stop()
        self._show_state()

    def _keep(self, recording: Recording) -> None:
        project = self._services.store.project
        if self._services.edit(replace(project, recordings=(*project.recordings, recording))):
            self._services.notice.say(tr("Kept under Recordings: {0}", recording.name))

    def _watch(self) -> None:
        if not (recorder := self.recorder):
            return
        transport = self._services.transport
        if backing := self._backing:
            seconds = transport.position_in(backing.clip)
            if seconds is None or not transport.player.playing:
                self.stop()
                return
            if len(self._count_in_times) < CLOCK_READINGS:  # Later ones might follow a loop or a seek.
                self._count_in_times.append(time.monotonic() - seconds + backing.round.count_in_at)
        self.sign.setText(tr("● Recording {0}", clock(recorder.seconds)))
        self._meter.setValue(round(100 * min(1, recorder.level) ** 0.5))  # So that a soft voice shows.

    def _show_state(self) -> None:
        on = self.recorder is not None
        self.sign.setStyleSheet(f"color: {colours().warning}")
        self.sign.setText(tr("● Recording {0}", clock(0)))
        for widget in (self.sign, self._meter, self.stop_button):
            widget.setVisible(on)
        for widget in (self.record_button, self.hum_button):
            widget.setVisible(not on)
            widget.setEnabled(not self.busy)
        if on:
            self._timer.start()
        else:
            self._timer.stop()
