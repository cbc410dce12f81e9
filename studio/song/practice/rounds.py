"""One round of practice as one sound: the tune to listen to, time to think, a count-in, and the tune to sing on."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from studio.audio.sound import RATE, Samples, silence
from studio.doinu.performance import Performance, Repeat
from studio.doinu.playback import TuneSynth
from studio.doinu.tune import Doinu
from studio.runtime.job import Job

COUNT_IN_BARS = 2


class Phase(Enum):
    LISTENING = auto()
    THINKING = auto()
    COUNTING_IN = auto()
    SINGING = auto()


class Moment(NamedTuple):
    phase: Phase
    place: float | None = None  # In the tune, in quarter notes.
    countdown: int | None = None  # Seconds of thinking, or clicks of the count-in.


def to_sing_on(performance: Performance) -> Performance:
    return replace(performance, count_in=COUNT_IN_BARS, only_line=None, sung=False)


@dataclass(frozen=True)
class Round:
    tune: Doinu
    performance: Performance
    hear_first: bool = False
    thinking_seconds: int = 0

    @property
    def _heard(self) -> Performance:
        return replace(to_sing_on(self.performance), count_in=0, repeat=Repeat.NONE)

    @property
    def _listening_seconds(self) -> float:
        return self._heard.seconds(self._heard.length(self.tune)) if self.hear_first else 0

    @property
    def count_in_at(self) -> float:
        """Seconds."""
        return self._listening_seconds + self.thinking_seconds

    def sound(self, synth: TuneSynth, job: Job) -> Samples:
        accompaniment = synth.play(self.tune, to_sing_on(self.performance), job)
        count_in = round(self.count_in_at * RATE)
        samples = silence(count_in + len(accompaniment))
        samples[count_in:] = accompaniment
        if self.hear_first:
            heard = synth.play(self.tune, self._heard, job)[: len(samples)]
            samples[: len(heard)] += heard
        return samples

    def moment(self, seconds: float) -> Moment:
        if seconds < self._listening_seconds:
            return Moment(Phase.LISTENING, place=self._heard.place_at(self.tune, seconds))
        if seconds < self.count_in_at:
            return Moment(Phase.THINKING, countdown=math.ceil(self.count_in_at - seconds))
        performance, elapsed = to_sing_on(self.performance), seconds - self.count_in_at
        if (place := performance.place_at(self.tune, elapsed)) >= 0:
            return Moment(Phase.SINGING, place=place)
        clicks = replace(performance, metronome=False).clicks(self.tune)
        to_come = [time for time, _ in clicks if performance.seconds(time) > elapsed]
        return Moment(Phase.COUNTING_IN, countdown=len(to_come) + 1)
