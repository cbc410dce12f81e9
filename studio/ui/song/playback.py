"""Keeping the transport's sound in step with the song. It plays while the rest is still being rendered."""

from dataclasses import dataclass, replace

from studio.audio.loudness import peak_normalised
from studio.audio.player import AudioBuffer
from studio.audio.sound import RATE, Samples, silence
from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.doinu.tune import Doinu, Note
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song.composition.composition import FULL_LEVEL, Composition
from studio.song.composition.editing import sung_phrases
from studio.song.composition.rendering import MARGIN_SECONDS, SongRenderer, frame_at, frames_in
from studio.ui.panel import Panel

AUDITION_PARTS = ("melody", "chords", "bass")
AUDITION_GAIN = 0.7
LONGEST_AUDITION = 8  # Quarter notes.


@dataclass(frozen=True)
class _Excerpt:
    song: Composition
    section: int | None  # None for the whole song.

    @property
    def frames(self) -> range:
        song = self.song
        if self.section is None:
            return range(frames_in(song))
        start, end = (frame_at(song, at) for at in song.section_starts[self.section : self.section + 2])
        for placed in sung_phrases(song, self.section)[:1]:  # With its upbeat.
            start = min(start, frame_at(song, placed.notes[0].start) - round(MARGIN_SECONDS * RATE))
        return range(start, max(end, start + 1))

    def seconds(self, quarters: float) -> float:
        """In its sound. Zero for a time outside it."""
        frame, frames = frame_at(self.song, quarters), self.frames
        return (frame - frames.start) / RATE if frame in frames else 0.0


class SongPlayback:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._transport = panel.services.transport
        self._workers = panel.services.workers
        self._renderer = SongRenderer()
        self._audition_renderer = SongRenderer()  # It runs in another thread.
        self._synth = TuneSynth()
        self._asked: _Excerpt | None = None
        self._heard: tuple[_Excerpt, AudioBuffer] | None = None

    @property
    def place(self) -> float | None:
        """Of the playhead, in quarter notes from the song's first bar line."""
        if not self._heard or (seconds := self._transport.position_in(self._heard[1])) is None:
            return None
        excerpt = self._heard[0]
        return (seconds + excerpt.frames.start / RATE) / excerpt.song.seconds(1)

    @property
    def playing(self) -> bool:
        return self._transport.player.playing and self.place is not None

    def forget(self) -> None:
        """Drops the sound, and any that is on its way."""
        self._asked = None
        self._workers.song.cancel("render")
        if self._heard and self._panel.clip is self._heard[1]:
            self._panel.offer(None, play=False)
        self._heard = None

    def follow(self, song: Composition, section: int | None, *, at: float | None = None, play: bool = False) -> None:
        """Playback moves to `at`, or else carries on where it is."""
        excerpt = _Excerpt(song, section)
        if excerpt == self._asked and at is None:
            return
        if self._heard and excerpt == self._heard[0] == self._asked and not self._heard[1].missing:
            self._panel.offer(self._heard[1], play=play or self.playing, at=excerpt.seconds(at or 0))
            return
        self._asked, frames = excerpt, excerpt.frames
        first = frames.start + round(RATE * excerpt.seconds((self.place or 0) if at is None else at))
        title = tr("The whole song") if section is None else song.sections[section].name
        clip = AudioBuffer(title, silence(len(frames)), missing=(range(len(frames)),))

        def render(job: Job, send: Send[tuple[int, Samples]]) -> None:
            for block in self._renderer.stream(song, frames, first, job):
                send(block)

        def receive(block: tuple[int, Samples]) -> None:
            clip.fill(block[0] - frames.start, block[1])
            if not self._heard or self._heard[1] is not clip:
                self._hear(excerpt, clip, at, play)

        def ended() -> None:
            if clip.missing and self._asked is excerpt:  # It was cancelled, or it failed.
                self._asked = None
                if self._panel.clip is clip:
                    self.forget()

        self._workers.song.submit("render", tr("Preparing the sound"), render, receive, ended)

    def audition(self, song: Composition, start: float, end: float) -> None:
        """A stretch of the tune over its chords."""
        plain = replace(song, levels={"melody": FULL_LEVEL})
        frames = range(frame_at(song, start), frame_at(song, min(end, start + LONGEST_AUDITION)))

        def render(job: Job) -> Samples:
            return AUDITION_GAIN * peak_normalised(self._audition_renderer.mix(plain, frames, AUDITION_PARTS, job))

        self._workers.synth.call("audition", None, render, self._transport.sample)

    def sample(self, tune: Doinu, note: Note) -> None:
        self._workers.synth.call(
            "note", None, lambda job: self._synth.sample(tune, note, Performance(), job), self._transport.sample
        )

    def _hear(self, excerpt: _Excerpt, clip: AudioBuffer, at: float | None, play: bool) -> None:
        earlier, place, playing = self._heard, self.place, self.playing
        self._heard = excerpt, clip
        if earlier and playing and at is None and earlier[0].frames == excerpt.frames:
            self._transport.swap(earlier[1], clip)
            self._panel.clip = clip
        else:
            self._panel.offer(clip, play=play or playing, at=excerpt.seconds((place or 0) if at is None else at))
