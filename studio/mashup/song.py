"""A song and what the plan needs to know about it."""

from dataclasses import dataclass
from pathlib import Path

from studio.audio.sound import RATE, Samples, clock
from studio.mashup.grid import Grid
from studio.mashup.harmony import Harmony


@dataclass(frozen=True, eq=False)
class Song:
    path: Path
    samples: Samples
    level: float  # RMS.
    grid: Grid
    harmony: Harmony

    def __str__(self) -> str:
        tempo = f"{self.grid.bpm:.0f} BPM" if self.grid.bpm else "no steady beat"
        return f"{tempo} · {self.harmony.key} · {clock(self.seconds)}"

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE
