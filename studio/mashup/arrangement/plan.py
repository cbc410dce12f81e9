"""The plan of a mashup: plain data that the window edits and the renderer follows."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from studio.runtime.i18n import tr

Side = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")


def other(side: Side) -> Side:
    return "b" if side == "a" else "a"


@dataclass(frozen=True)
class Excerpt:
    side: Side
    beats: tuple[float, ...]  # Seconds in that song, with one more for the end of the last.


@dataclass(frozen=True)
class Section:
    kind: str
    voice: Excerpt | None  # As many beats as the backing.
    backing: Excerpt


@dataclass(frozen=True)
class Plan:
    sections: tuple[Section, ...]
    leader: Side  # The mashup keeps this song's own timing, and the other is warped to it.
    paces: dict[Side, float]  # How many times as long each song's beats last.
    semitones: dict[Side, float]  # Whole, unless the songs are tuned differently.
    voice_level: float = 0.0  # dB.
    blend: float = 1.0  # How far the transformer fits voice and backing to each other, from 0 to 1.
    as_is: bool = False

    def __str__(self) -> str:
        singers = {section.voice.side for section in self.sections if section.voice}
        voice = min(singers, default=other(self.leader))
        roles = tr("Both singers") if len(singers) > 1 else tr("{0} over {1}", voice.upper(), other(voice).upper())
        shifts = (f"{side.upper()} {round(shift):+}" for side, shift in self.semitones.items() if round(shift))
        return " · ".join([roles, *[f"{self.bpm:.0f} BPM"] * (not self.as_is), *shifts])

    def beats(self, section: Section) -> NDArray[np.float64]:
        """Seconds from its start."""
        excerpt = section.voice if section.voice and section.backing.side != self.leader else section.backing
        return (np.array(excerpt.beats) - excerpt.beats[0]) * self.paces[excerpt.side]

    @cached_property
    def starts(self) -> list[float]:
        """Of each section, and then the end."""
        return list(accumulate((float(self.beats(section)[-1]) for section in self.sections), initial=0.0))

    @property
    def seconds(self) -> float:
        return self.starts[-1]

    @cached_property
    def bpm(self) -> float:
        return 60 * sum(len(section.backing.beats) - 1 for section in self.sections) / self.seconds

    def place_at(self, seconds: float) -> int:
        """Of the section that sounds then."""
        return sum(start <= seconds for start in self.starts[1:-1])
