"""The one player. It only copies sound that is already rendered, so a busy model cannot starve it."""

import importlib
import threading
import time
from dataclasses import dataclass
from typing import Any

import numpy as np

from studio.audio.sound import RATE, Samples, silence
from studio.runtime.errors import Refusal
from studio.runtime.system import install_command

BLOCK, LATENCY = 2048, 0.15
_DEVICE = threading.Lock()  # Looking for devices would close an open stream.


@dataclass(eq=False)
class Clip:
    title: str
    samples: Samples
    ready: int  # Frames rendered so far. Playback waits here for more.
    loop_end: int | None = None  # Where a loop returns, if before the sound has died away.

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE


def _sounddevice() -> Any:
    try:
        return importlib.import_module("sounddevice")
    except Exception as error:  # OSError without the library; its own error class without a sound server.
        raise Refusal(
            f"PortAudio is missing or cannot start, so nothing can play. Run: {install_command('portaudio')}"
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
            "No sound device was found. Connect speakers or headphones and press Play again; export still works."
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
        self.clip: Clip | None = None
        self.volume, self.looping = 0.8, False
        self.problem: str | None = None  # Why playback last stopped by itself.
        self._next = 0
        self._heard = (0.0, 0.0)  # A position in seconds, and the clock when it is heard.
        self._stop = threading.Event()
        self._stop.set()
        self._feeder: threading.Thread | None = None

    @property
    def playing(self) -> bool:
        return not self._stop.is_set()

    @property
    def position(self) -> float:
        seconds, when = self._heard
        return max(0.0, seconds + min(time.monotonic() - when, 0.0)) if self.playing else self._next / RATE

    def load(self, clip: Clip | None) -> None:
        self.stop()
        self.clip, self._next = clip, 0

    def play(self) -> None:
        if self.clip and not self.playing:
            self._stop, self._heard = threading.Event(), (self._next / RATE, 0.0)
            self._feeder = threading.Thread(
                target=self._run, args=(self.clip, self._next, self._stop), name="player", daemon=True
            )
            self._feeder.start()

    def stop(self) -> None:
        self._next = round(self.position * RATE)
        self._stop.set()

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

    def _run(self, clip: Clip, start: int, stop: threading.Event) -> None:
        with _DEVICE:
            try:
                if not stop.is_set():
                    self._feed(clip, start, stop)
            except Refusal as refusal:
                self.problem = str(refusal)
            except _sounddevice().PortAudioError:
                self.problem = "The sound device stopped answering. Check it and press Play again."
            if not stop.is_set():
                self._next = round(self.position * RATE) if self.problem else 0
                stop.set()

    def _feed(self, clip: Clip, position: int, stop: threading.Event) -> None:
        import soxr

        device = _find_output()
        rate, channels = device["default_samplerate"], min(2, device["max_output_channels"])
        resampler = soxr.ResampleStream(RATE, rate, 2)
        stream = _sounddevice().OutputStream(rate, BLOCK, channels=channels, dtype="float32", latency=LATENCY)
        try:
            stream.start()
            gain, drained = self.volume**2, 0
            # Closing a stream drops what it still holds, so silence follows the last block.
            while not stop.is_set() and drained < (stream.latency + 0.3) * RATE:
                end = clip.loop_end or len(clip.samples) if self.looping else len(clip.samples)
                position = 0 if self.looping and position >= end else position
                block = clip.samples[position : min(position + BLOCK, clip.ready, end)]
                position += len(block)
                drained += BLOCK * (position >= end and not self.looping)
                block = block if len(block) else silence(BLOCK)
                ramp = np.linspace(gain, gain := self.volume**2, len(block), dtype=np.float32)[:, None]
                heard = np.clip(resampler.resample_chunk(block * ramp), -1, 1)
                stream.write(heard if channels == 2 else heard.mean(1))
                if not stop.is_set():
                    self._heard = position / RATE, time.monotonic() + stream.latency
        finally:
            stream.close()
