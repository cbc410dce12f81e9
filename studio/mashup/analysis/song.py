"""A song and what the plan needs to know about it."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import Path

from studio.audio.keys import Key
from studio.audio.sound import RATE, Samples, clock
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import Harmony
from studio.mashup.analysis.levels import Levels
from studio.mashup.analysis.singing import Singing
from studio.mashup.analysis.stanzas import Stanza, find_stanzas
from studio.mashup.analysis.structure import Part, find_parts
from studio.runtime.i18n import tr


class RecordingKind(Enum):
    """What the user says that a recording holds."""

    SONG = "song"
    A_CAPPELLA = "a cappella"
    INSTRUMENTAL = "instrumental"


@dataclass(frozen=True, eq=False)
class AnalysedSong:
    path: Path
    digest: str
    samples: Samples
    level: float  # RMS.
    grid: Grid
    harmony: Harmony
    heard: Levels  # Whatever the user says that the recording holds.
    mark: RecordingKind = RecordingKind.SONG
    known_key: Key | None = None
    singing: Singing = field(default_factory=Singing.unheard)
    known_parts: tuple[Part, ...] = ()  # As the user has corrected them.

    def __str__(self) -> str:
        tempo = f"{self.grid.bpm:.0f} BPM" if self.grid.bpm else tr("no steady beat")
        return f"{tempo} · {self.key.title} ({self.key.camelot}) · {clock(self.seconds)}"

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    @cached_property
    def key(self) -> Key:
        return self.known_key or self.harmony.key

    @cached_property
    def levels(self) -> Levels:
        whole = self.heard.voice + self.heard.backing
        stated = {
            RecordingKind.A_CAPPELLA: Levels(whole, 0 * whole),
            RecordingKind.INSTRUMENTAL: Levels(0 * whole, whole),
        }
        return stated.get(self.mark, self.heard)

    @property
    def sings(self) -> bool:
        return self.levels.has_singer

    @cached_property
    def stanzas(self) -> list[Stanza]:
        return find_stanzas(self.singing) if self.sings else []

    @cached_property
    def parts(self) -> list[Part]:
        if self.known_parts:
            return list(self.known_parts)
        return find_parts(self.grid, self.harmony, self.levels, self.stanzas, self.seconds)
