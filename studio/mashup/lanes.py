"""The two songs laid on the mashup's time line, warped only as far as anyone has asked to read."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from studio.audio.sound import RATE, Samples, excerpt, silence
from studio.audio.stretch import warped
from studio.mashup.plan import Plan, Side
from studio.mashup.song import Song
from studio.runtime.job import Job

JOINT = 1024  # Frames over which one passage fades into the next.


@dataclass(frozen=True)
class Passage:
    """An unbroken stretch of one song, as pairs of (time in the mashup, time in the song)."""

    side: Side
    times: list[tuple[float, float]]


class Lane:
    """Whole songs, each scaled to an RMS of 1; the transformer takes the voice or the backing from them."""

    def __init__(self, plan: Plan, songs: dict[Side, Song], job: Job, *, voice: bool) -> None:
        self._plan, self._songs, self._job, self._voice = plan, songs, job, voice
        self._samples = silence(round(plan.seconds * RATE))
        self._progress, self._ready = self._fill(), 0

    def read(self, start: int, end: int) -> Samples:
        while self._ready < min(end, len(self._samples)):
            self._job.check()
            self._ready = next(self._progress, len(self._samples))
        return excerpt(self._samples, start, end)

    def _passages(self) -> list[Passage]:
        passages: list[Passage] = []
        for section in self._plan.sections:
            if side := section.voice if self._voice else section.backing:
                times = [(a.time, a.voice or 0.0 if self._voice else a.backing) for a in section.anchors]
                if passages and passages[-1].side == side and np.allclose(passages[-1].times[-1], times[0], 0, 1e-4):
                    passages[-1].times.extend(times[1:])
                else:
                    passages.append(Passage(side, times))
        return passages

    def _fill(self) -> Iterator[int]:
        """Yields how many frames are final."""
        for passage in self._passages():
            song = self._songs[passage.side]
            target, source = np.array(passage.times).T * RATE
            start, end = round(target[0]), round(target[-1])
            position, stop = start, min(end + JOINT, len(self._samples))
            semitones = self._plan.semitones[passage.side] + self._plan.voice_tuning * self._voice
            for block in warped(song.samples, source, target, semitones):
                frames = np.arange(position, min(position + len(block), stop))
                fade = np.interp(
                    frames, [start, start + JOINT, max(end, start + JOINT), end + JOINT], [start == 0, 1, 1, 0]
                )
                self._samples[position : position + len(frames)] += block[: len(frames)] * (fade / song.level)[:, None]
                position += len(frames)
                yield min(position, end)
                if position >= stop:
                    break
