"""A song and what the plan needs to know about it."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path

from studio.audio.keys import Key
from studio.audio.sound import RATE, Samples, clock
from studio.mashup.grid import Grid
from studio.mashup.harmony import Harmony
from studio.mashup.levels import Levels
from studio.mashup.structure import Part, find_parts
from studio.runtime.wording import tr


class Mark(Enum):
    """What the user says that a recording holds."""

    SONG = "song"
    A_CAPPELLA = "a cappella"
    INSTRUMENTAL = "instrumental"


@dataclass(frozen=True, eq=False)
class Song:
    path: Path
    digest: str
    samples: Samples
    level: float  # RMS.
    grid: Grid
    harmony: Harmony
    heard: Levels
    mark: Mark = Mark.SONG
    known_key: Key | None = None

    def __str__(self) -> str:
        tempo = f"{self.grid.bpm:.0f} BPM" if self.grid.bpm else tr("no steady beat")
        return f"{tempo} · {self.key.title} · {clock(self.seconds)}"

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    @cached_property
    def key(self) -> Key:
        return self.known_key or self.harmony.key

    @cached_property
    def levels(self) -> Levels:
        whole = self.heard.voice + self.heard.backing
        stated = {Mark.A_CAPPELLA: Levels(whole, 0 * whole), Mark.INSTRUMENTAL: Levels(0 * whole, whole)}
        return stated.get(self.mark, self.heard)

    @property
    def sings(self) -> bool:
        return self.levels.has_singer

    @cached_property
    def parts(self) -> list[Part]:
        return find_parts(self.grid, self.harmony, self.levels, self.sings, self.seconds)
