"""Keeping the transport's sound in step with the tune in view."""

from collections.abc import Callable

from studio.audio.player import AudioBuffer
from studio.audio.sound import RATE, Samples
from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.doinu.tune import Doinu, Note
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.singing.accompaniment import perform
from studio.song.singing.take import Take
from studio.ui.panel import Panel
from studio.ui.worker import Scope


class Playback:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._transport, self._worker = panel, panel.services.transport, panel.services.workers.synth
        self._synth = TuneSynth()
        self._heard: Take | None = None
        self._asked: Take | None = None
        self._start = False

    @property
    def place(self) -> float | None:
        """Of the playhead, in quarter notes."""
        seconds = self._transport.position_in(self._panel.clip)
        if seconds is None or not self._heard:
            return None
        return self._heard.performance.place_at(self._heard.tune, seconds)

    @property
    def playing(self) -> bool:
        return self._transport.player.playing and self._transport.player.clip is self._panel.clip

    def forget(self) -> None:
        """Drops the sound, and any that is on its way."""
        self._worker.cancel("perform")
        self._asked = self._heard = None
        self._start = False
        self._panel.offer(None, play=False)

    def warm_up(self, performance: Performance) -> None:
        self._worker.call("warm up", None, lambda job: self._synth.warm_up(performance), scope=Scope.APP)

    def prepare(self, tune: Doinu, performance: Performance) -> None:
        self._worker.call("prepare", None, lambda job: self._synth.prepare(tune, performance, job))

    def follow(self, take: Take | None, start: bool) -> None:
        """`start` plays it from the top. Otherwise playback carries on where it is."""
        if take == self._asked == self._heard:
            if start:
                self._panel.offer(self._panel.clip, play=True, at=0)
            return
        self._start = start or (self._start and "perform" in self._worker.tasks)
        if take == self._asked and "perform" in self._worker.tasks:
            return
        self._asked = take
        if start or not take:
            self._heard = None
            self._worker.cancel("perform")
            self._panel.offer(None, play=False)
        if take:
            self._worker.call(
                "perform",
                tr("Singing") if take.performance.sung else None,
                lambda job: perform(self._synth, take.tune, take.performance, take.stanza, job),
                lambda samples: self._hear(take, samples),
            )

    def render(
        self, title: str, work: Callable[[TuneSynth, Job], Samples], then: Callable[[AudioBuffer], object]
    ) -> None:
        """A sound other than a take's, in place of whatever was heard."""
        self.forget()
        self._worker.call(
            "perform", None, lambda job: work(self._synth, job), lambda samples: then(AudioBuffer(title, samples))
        )

    def offer(self, clip: AudioBuffer, *, play: bool, at: float | None = None) -> None:
        self._panel.offer(clip, play=play, at=at)

    def seek(self, quarters: float) -> None:
        if heard := self._heard:
            self._transport.cue(self._panel.clip, at=heard.performance.time_of(heard.tune, quarters), play=True)

    def sample(self, note: Note) -> None:
        if (take := self._asked) and not self.playing:
            self._worker.call(
                "note",
                None,
                lambda job: self._synth.sample(take.tune, note, take.performance, job),
                self._transport.sample,
            )

    def _hear(self, take: Take, samples: Samples) -> None:
        tune, performance, place, playing = take.tune, take.performance, self.place, self.playing
        loop_end = round(performance.seconds(performance.length(tune)) * RATE)
        clip = AudioBuffer(
            f"{tr('Doinu')}: {tune.caption}", samples, loop_end=loop_end, loops=performance.only_line is not None
        )
        earlier, self._heard = self._heard, take
        if playing and earlier and _pace(earlier.performance) == _pace(performance):
            self._transport.swap(self._panel.clip, clip)
            self._panel.clip = clip
        else:
            at = performance.time_of(tune, place) if place and playing and not clip.loops else None
            self._panel.offer(clip, play=self._start or playing, at=at)
        self._start = False


def _pace(performance: Performance) -> object:
    return performance.quarters_per_minute, performance.only_line, performance.count_in
