"""A sound card for the tests, in PortAudio's place."""

import time
from types import SimpleNamespace

import numpy as np

from studio.audio import device
from studio.audio.sound import RATE


class Card:
    def __init__(self):
        self.rate, self.plugged, self.restarts = RATE, True, 0
        self.written = []
        self.on_write = lambda: None  # Called on the player's thread, so it acts between two blocks.
        self.microphone = np.zeros(0, np.float32)  # What it will hear, followed by silence.

    @property
    def played(self):
        return np.concatenate(self.written)[:, 0]

    def query_devices(self, kind):
        if not self.plugged:
            raise ValueError("no device")
        return {"name": "card", "default_samplerate": self.rate, "max_output_channels": 2, "max_input_channels": 1}

    def restart(self):
        self.restarts += 1

    def stream(self, rate, *_, channels, **__):
        return SimpleNamespace(
            samplerate=rate, channels=channels, latency=0, start=int, close=int, write=self.write, read=self.read
        )

    def write(self, block):
        self.written.append(block)
        self.on_write()

    def read(self, frames):
        if not self.plugged:
            raise OSError("unplugged")
        if not len(self.microphone):
            time.sleep(frames / self.rate)
        heard, self.microphone = self.microphone[:frames], self.microphone[frames:]
        return np.pad(heard, (0, frames - len(heard)))[:, None], False


def plug_in_card(monkeypatch):
    card = Card()
    library = SimpleNamespace(
        _initialized=0,
        _initialize=card.restart,
        query_devices=card.query_devices,
        OutputStream=card.stream,
        InputStream=card.stream,
        PortAudioError=OSError,
    )
    monkeypatch.setattr(device, "portaudio", lambda: library)
    return card


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
