"""How a doinu is played: its tempo and sound, a count-in, and which of it is heard."""

import math
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from studio.doinu.tune import Doinu, Note, ticks
from studio.runtime.i18n import translatable

INSTRUMENTS = {
    translatable("Flute"): 73,
    translatable("Accordion"): 21,
    translatable("Piano"): 0,
    translatable("Guitar"): 24,
    translatable("Voice"): 53,
}
TEMPOS = range(40, 201)
_BEATS = {(5, 8): (0, 0.5, 1.5)}  # The zortziko's short beat and two long ones.


class Repeat(Enum):
    NONE = translatable("Once through")
    LINE = translatable("Repeat the last line")
    PUNTU = translatable("Repeat the last puntu")


@dataclass(frozen=True)
class Pass:
    """A stretch of the tune from `start` to `end`, played at `at`. All in quarter notes."""

    start: float
    end: float
    at: float

    def holds(self, note: Note) -> bool:
        return ticks(self.start) <= ticks(note.start) < ticks(self.end)

    def place(self, time: float) -> float:
        return self.at + time - self.start


@dataclass(frozen=True)
class Performance:
    quarters_per_minute: int = 84
    instrument: str = "Flute"
    soundfont: Path | None = None
    metronome: bool = False
    repeat: Repeat = Repeat.NONE
    only_line: int | None = None
    count_in: int = 0  # Bars.
    sung: bool = False  # Whether the guide voice sings the words.
    octave: int = 0  # The guide voice's, from its usual one.

    def seconds(self, quarters: float) -> float:
        return quarters * 60 / self.quarters_per_minute

    def passes(self, tune: Doinu) -> list[Pass]:
        """Each lasts whole bars, so that a repeat or a loop comes round in time."""

        def whole_bars(first: int, last: int) -> float:
            length = ticks(tune.lines[last][-1].end - tune.lines[first][0].start)
            return math.ceil(length / ticks(tune.bar_length)) * tune.bar_length

        last = len(tune.lines) - 1
        at = self.count_in and self.count_in * tune.bar_length + tune.lead_in % tune.bar_length
        if self.only_line is not None:
            line = tune.lines[min(self.only_line, last)]
            return [Pass(line[0].start, line[-1].end, at)]
        whole = Pass(0, tune.lines[last][-1].end, at)
        if self.repeat is Repeat.NONE:
            return [whole]
        first = last if self.repeat is Repeat.LINE else last + 1 - len(tune.neurri.puntus[-1])
        start = tune.lines[first][0].start
        return [whole, Pass(start, whole.end, at + start + whole_bars(first, last))]

    def length(self, tune: Doinu) -> float:
        """In whole bars."""
        final = self.passes(tune)[-1]
        return math.ceil(ticks(final.at + final.end - final.start) / ticks(tune.bar_length)) * tune.bar_length

    def clicks(self, tune: Doinu) -> list[tuple[float, bool]]:
        """When the metronome sounds, and whether on a bar line."""
        first, (beats, unit) = self.passes(tune)[0], tune.time_signature
        pulse = 4 / unit * (3 if unit == 8 and beats % 3 == 0 else 1)
        offsets = _BEATS.get(tune.time_signature) or [pulse * beat for beat in range(round(tune.bar_length / pulse))]
        origin = (first.at - first.start - tune.lead_in) % tune.bar_length - tune.bar_length
        end = self.length(tune) if self.metronome else first.at
        bars = range(math.ceil(end / tune.bar_length) + 1)
        times = ((origin + bar * tune.bar_length + offset, not offset) for bar in bars for offset in offsets)
        return [(max(time, 0.0), strong) for time, strong in times if 0 <= ticks(time) < ticks(end)]

    def place_at(self, tune: Doinu, seconds: float) -> float:
        """Where in the tune playback is, in quarter notes. Negative during a count-in."""
        now, passes = seconds / self.seconds(1), self.passes(tune)
        current = next((each for each in reversed(passes) if each.at <= now), passes[0])
        return min(current.start + now - current.at, current.end)

    def time_of(self, tune: Doinu, place: float) -> float:
        first = self.passes(tune)[0]
        return self.seconds(first.at + min(max(place, first.start), first.end) - first.start)
