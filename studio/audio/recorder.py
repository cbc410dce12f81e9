"""Listening to the microphone, from when it is asked to until it is stopped."""

import threading
import time

import numpy as np
import soxr

from studio.audio.device import BLOCK, open_stream
from studio.audio.sound import RATE, Samples
from studio.runtime.errors import Refusal

LONGEST_MINUTES = 10


class Recorder:
    """One recording, which starts as this is made. Whatever was heard before a failure is kept."""

    def __init__(self) -> None:
        self.level = 0.0  # The latest peak, from 0 to 1.
        self.seconds = 0.0
        self.began: float | None = None  # On `time.monotonic`, when the first frame was sung.
        self.problem: str | None = None
        self._blocks: list[Samples] = []
        self._rate = float(RATE)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._record, name="recorder", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self._stop.set()

    def wait(self, seconds: float) -> bool:
        """Whether the microphone was released in time."""
        self._thread.join(seconds)
        return not self.running

    def sound(self) -> Samples:
        """All that it has heard: mono, (frames,), at `RATE`."""
        heard = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        return np.asarray(soxr.resample(heard, self._rate, RATE), np.float32)

    def _record(self) -> None:
        try:
            with open_stream("input") as stream:
                self._rate = stream.samplerate
                while not self._stop.is_set() and self.seconds < 60 * LONGEST_MINUTES:
                    block = stream.read(BLOCK)[0].mean(1)  # An interface may have the microphone on either channel.
                    self._blocks.append(block)
                    self.level = float(np.abs(block).max())
                    self.seconds += len(block) / self._rate
                    # No block arrives early, so the earliest estimate is the truest.
                    began = time.monotonic() - self.seconds
                    self.began = began if self.began is None else min(self.began, began)
        except Refusal as refusal:
            self.problem = str(refusal)
