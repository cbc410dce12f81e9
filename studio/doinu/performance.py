"""How a doinu is played: its tempo and sound, a count-in, and which of it is heard."""

import math
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from studio.doinu.tune import Doinu, Note, ticks
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable

INSTRUMENTS = {  # General MIDI programs.
    translatable("Flute"): 73,
    translatable("Accordion"): 21,
    translatable("Piano"): 0,
    translatable("Guitar"): 24,
    translatable("Voice"): 53,
}
TEMPOS = range(40, 201)
LONGEST_MINUTES = 20


class Repeat(Enum):
    NONE = translatable("Once through")
    LINE = translatable("Repeat the last line")
    PUNTU = translatable("Repeat the last puntu")

    def first_line(self, tune: Doinu) -> int | None:
        """Where the repeat starts."""
        match self:
            case Repeat.NONE:
                return None
            case Repeat.LINE:
                return len(tune.lines) - 1
            case Repeat.PUNTU:
                return len(tune.lines) - len(tune.neurri.puntus[-1])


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
        at = self.count_in * tune.bar_length + tune.lead_in % tune.bar_length if self.count_in else 0
        if self.only_line is not None:
            line = tune.lines[min(self.only_line, len(tune.lines) - 1)]
            return [Pass(line[0].start, line[-1].end, at)]
        whole = Pass(0, tune.lines[-1][-1].end, at)
        if (first_line := self.repeat.first_line(tune)) is None:
            return [whole]
        start = tune.lines[first_line][0].start
        return [whole, Pass(start, whole.end, at + start + tune.in_whole_bars(whole.end - start))]

    def length(self, tune: Doinu) -> float:
        """Quarter notes, in whole bars."""
        final = self.passes(tune)[-1]
        return tune.in_whole_bars(final.place(final.end))

    def check_length(self, tune: Doinu) -> None:
        """Sound is rendered whole, so a tune with hours of rests would fill the memory."""
        minutes = self.seconds(self.length(tune)) / 60
        if minutes > LONGEST_MINUTES:
            raise Refusal(
                tr(
                    "This tune would last {0} minutes, and the limit is {1}. Shorten its rests or raise the tempo.",
                    math.ceil(minutes),
                    LONGEST_MINUTES,
                )
            )

    def clicks(self, tune: Doinu) -> list[tuple[float, bool]]:
        """When the metronome sounds, and whether on a bar line."""
        first = self.passes(tune)[0]
        first_bar_line = first.place(-tune.lead_in) % tune.bar_length - tune.bar_length
        end = self.length(tune) if self.metronome else first.at
        clicks = []
        for bar in range(math.ceil(end / tune.bar_length) + 1):
            for beat in tune.beats:
                time = first_bar_line + bar * tune.bar_length + beat
                if 0 <= ticks(time) < ticks(end):
                    clicks.append((max(time, 0.0), beat == 0))
        return clicks

    def place_at(self, tune: Doinu, seconds: float) -> float:
        """Where in the tune playback is, in quarter notes. Negative during a count-in."""
        now, passes = seconds / self.seconds(1), self.passes(tune)
        current = next((each for each in reversed(passes) if each.at <= now), passes[0])
        return min(current.start + now - current.at, current.end)

    def time_of(self, tune: Doinu, place: float) -> float:
        first = self.passes(tune)[0]
        return self.seconds(first.at + min(max(place, first.start), first.end) - first.start)
