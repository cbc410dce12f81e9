"""The one player. It only copies sound that is already rendered, so a busy model cannot starve it."""

import importlib
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from studio.audio.sound import RATE, Samples, excerpt, silence
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.system import install_command

BLOCK, LATENCY = 2048, 0.15
_DEVICE = threading.Lock()  # Looking for devices would close an open stream.


@dataclass(eq=False)
class AudioBuffer:
    title: str
    samples: Samples
    missing: tuple[range, ...] = ()  # Frames that are not rendered yet. Playback waits for them.
    loop_end: int | None = None  # Where a loop returns, if before the sound has died away.
    loops: bool = False  # Whatever the transport says.

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def fill(self, start: int, block: Samples) -> None:
        self.samples[start : (end := start + len(block))] = block
        parts = ((range(gap.start, min(gap.stop, start)), range(max(gap.start, end), gap.stop)) for gap in self.missing)
        self.missing = tuple(gap for pair in parts for gap in pair if gap)

    def read(self, start: int, end: int) -> Samples:
        """As far as it is rendered."""
        return self.samples[start : min([end, *(max(gap.start, start) for gap in self.missing if gap.stop > start)])]


@dataclass
class _Run:
    clip: AudioBuffer
    stop: threading.Event = field(default_factory=threading.Event)


def _sounddevice() -> Any:
    try:
        return importlib.import_module("sounddevice")
    except Exception as error:  # OSError without the library; its own error class without a sound server.
        raise Refusal(
            tr("PortAudio is missing or cannot start, so nothing can play. Run: {0}", install_command("portaudio"))
        ) from error


def _find_output() -> dict[str, Any]:
    """The default output device, looked for afresh in case one was plugged in or out."""
    sounddevice = _sounddevice()
    try:
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
        return dict(sounddevice.query_devices(kind="output"))
    except (sounddevice.PortAudioError, ValueError) as error:
        raise Refusal(
            tr("No sound device was found. Connect speakers or headphones and press Play again; export still works.")
        ) from error


def output_name() -> str:
    if not _DEVICE.acquire(blocking=False):
        return "playing"
    try:
        return str(_find_output()["name"])
    finally:
        _DEVICE.release()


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
        stop = run.stop
        with _DEVICE:
            try:
                if not stop.is_set():
                    self._feed(run, start)
            except Refusal as refusal:
                self.problem = str(refusal)
            except _sounddevice().PortAudioError:
                self.problem = tr("The sound device stopped answering. Check it and press Play again.")
            if not stop.is_set():
                self._next = round(self.position * RATE) if self.problem else 0
                stop.set()

    def _feed(self, run: _Run, position: int) -> None:
        import soxr

        device = _find_output()
        rate, channels = device["default_samplerate"], min(2, device["max_output_channels"])
        resampler = soxr.ResampleStream(RATE, rate, 2)
        stream = _sounddevice().OutputStream(rate, BLOCK, channels=channels, dtype="float32", latency=LATENCY)
        try:
            stream.start()
            gain, drained, blocks = self.volume**2, 0, self._blocks(run, position)
            # Closing a stream drops what it still holds, so silence follows the last block.
            while not run.stop.is_set() and drained < (stream.latency + 0.3) * RATE:
                block, position, ended = next(blocks)
                drained += BLOCK * ended
                ramp = np.linspace(gain, gain := self.volume**2, len(block), dtype=np.float32)[:, None]
                heard = np.clip(resampler.resample_chunk(block * ramp), -1, 1)
                stream.write(heard if channels == 2 else heard.mean(1))
                if not run.stop.is_set():
                    self._heard = position / RATE, time.monotonic() + stream.latency
        finally:
            stream.close()

    def _blocks(self, run: _Run, position: int) -> Iterator[tuple[Samples, int, bool]]:
        """Each with the position after it, and whether the clip has ended."""
        clip, ringing = run.clip, silence(0)
        while True:
            before, clip = clip, run.clip
            looping = self.looping or clip.loops
            end = clip.loop_end or len(clip.samples) if looping else len(clip.samples)
            if looping and position >= end:
                position, ringing = 0, clip.samples[position:]
            block = clip.read(position, min(position + BLOCK, end))
            if before is not clip:
                old = excerpt(before.samples, position, position + len(block))
                block = old + (block - old) * np.linspace(0, 1, len(block), dtype=np.float32)[:, None]
            position += len(block)
            block = block if len(block) else silence(BLOCK)
            yield block + excerpt(ringing, 0, len(block)), position, position >= end and not looping
            ringing = ringing[len(block) :]
