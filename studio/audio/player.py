"""The one player. It only copies sound that is already rendered, so a busy model cannot starve it."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import soxr

from studio.audio.device import BLOCK, open_stream
from studio.audio.sound import RATE, Samples, excerpt, silence
from studio.runtime.errors import Refusal

DRAIN_SECONDS = 0.3  # Of silence after the last block, beyond the latency: closing a stream drops what it holds.


@dataclass(eq=False)
class AudioBuffer:
    title: str
    samples: Samples
    missing: tuple[range, ...] = ()  # Frames that are not rendered yet. Playback waits for them.
    loop_end: int | None = None  # The frame where a loop turns back, if before the clip's end.
    loops: bool = False  # Whatever the transport says.
    loop_start: int = 0
    rings: bool = True  # Whether what lies past `loop_end` sounds on over the loop's start.

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def fill(self, start: int, block: Samples) -> None:
        end = start + len(block)
        self.samples[start:end] = block
        remaining = []
        for gap in self.missing:
            remaining += [range(gap.start, min(gap.stop, start)), range(max(gap.start, end), gap.stop)]
        self.missing = tuple(gap for gap in remaining if gap)

    def read(self, start: int, end: int) -> Samples:
        """As far as it is rendered."""
        gaps_ahead = [max(gap.start, start) for gap in self.missing if gap.stop > start]
        return self.samples[start : min([end, *gaps_ahead])]


@dataclass
class _Run:
    clip: AudioBuffer
    stop: threading.Event = field(default_factory=threading.Event)


class _Block(NamedTuple):
    samples: Samples
    position: int  # The clip's frame after it.
    ended: bool


class Player:
    def __init__(self) -> None:
        self.clip: AudioBuffer | None = None
        self.volume, self.looping = 0.8, False
        self.problem: str | None = None  # Why playback last stopped by itself.
        self._next = 0
        self._heard = (0.0, 0.0)  # A position in seconds, and the clock when it is heard.
        self._run = _Run(AudioBuffer("", silence(0)))
        self._run.stop.set()
        self._feeder: threading.Thread | None = None

    @property
    def playing(self) -> bool:
        return not self._run.stop.is_set()

    @property
    def position(self) -> float:
        seconds, when = self._heard
        return max(0.0, seconds + min(time.monotonic() - when, 0.0)) if self.playing else self._next / RATE

    def load(self, clip: AudioBuffer | None) -> None:
        self.stop()
        self.clip, self._next = clip, 0

    def swap(self, clip: AudioBuffer) -> None:
        """Fades to another version of the same sound, without stopping."""
        self.clip = self._run.clip = clip

    def play(self) -> None:
        if self.clip and not self.playing:
            self._run, self._heard = _Run(self.clip), (self._next / RATE, 0.0)
            self._feeder = threading.Thread(target=self._play, args=(self._run, self._next), name="player", daemon=True)
            self._feeder.start()

    def stop(self) -> None:
        self._next = round(self.position * RATE)
        self._run.stop.set()

    def seek(self, seconds: float) -> None:
        was_playing = self.playing
        self.stop()
        self._next = round(min(max(seconds, 0), self.clip.seconds if self.clip else 0) * RATE)
        if was_playing:
            self.play()

    def close(self, timeout: float) -> bool:
        """Whether the device was released in time."""
        self.stop()
        if self._feeder:
            self._feeder.join(timeout)
        return not (self._feeder and self._feeder.is_alive())

    def _play(self, run: _Run, start: int) -> None:
        try:
            with open_stream("output") as stream:
                self._feed(stream, run, start)
            resume_at = 0
        except Refusal as refusal:
            self.problem = str(refusal)
            resume_at = round(self.position * RATE)
        if not run.stop.is_set():
            self._next = resume_at
            run.stop.set()

    def _feed(self, stream: Any, run: _Run, start: int) -> None:
        resampler = soxr.ResampleStream(RATE, stream.samplerate, 2)
        gain, drained = self.volume**2, 0
        for block in self._blocks(run, start):
            if run.stop.is_set() or drained >= (stream.latency + DRAIN_SECONDS) * RATE:
                break
            if block.ended:
                drained += BLOCK
            last_gain, gain = gain, self.volume**2
            ramp = np.linspace(last_gain, gain, len(block.samples), dtype=np.float32)[:, None]
            heard = np.clip(resampler.resample_chunk(block.samples * ramp), -1, 1)
            stream.write(heard if stream.channels == 2 else heard.mean(1))
            if not run.stop.is_set():
                self._heard = block.position / RATE, time.monotonic() + stream.latency

    def _blocks(self, run: _Run, position: int) -> Iterator[_Block]:
        """Without end: silence follows the clip, and stands in for what is not rendered yet."""
        clip = run.clip
        ringing = silence(0)  # What lies past the loop's end, which sounds over its start.
        while True:
            before, clip = clip, run.clip
            looping = self.looping or clip.loops
            end = clip.loop_end if looping and clip.loop_end else len(clip.samples)
            if looping and position >= end:
                ringing = clip.samples[position:] if clip.rings else silence(0)
                position = clip.loop_start
            block = clip.read(position, min(position + BLOCK, end))
            if before is not clip:
                old = excerpt(before.samples, position, position + len(block))
                block = old + (block - old) * np.linspace(0, 1, len(block), dtype=np.float32)[:, None]
            position += len(block)
            if len(block) == 0:
                block = silence(BLOCK)
            yield _Block(block + excerpt(ringing, 0, len(block)), position, ended=position >= end and not looping)
            ringing = ringing[len(block) :]
