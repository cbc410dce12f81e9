"""The stems of a song, and what every engine that separates them offers."""

from abc import ABC, abstractmethod
from typing import Literal

from studio.audio.sound import Samples
from studio.mashup.analysis.song import AnalysedSong
from studio.runtime.job import Job

Stem = Literal["voice", "backing", "drums", "bass", "other"]
BAND_STEMS: tuple[Stem, ...] = ("drums", "bass", "other")  # These add up to the backing.
STEMS: tuple[Stem, ...] = ("voice", *BAND_STEMS)  # These add up to the song.


class Separator(ABC):
    instant: bool  # Whether it separates much faster than the sound plays.

    @abstractmethod
    def stem(self, song: AnalysedSong, stem: Stem, start: int, end: int, job: Job) -> Samples:
        """Those frames, at the song's own level, and silent outside the song. Any thread may ask."""

    def stems(self, song: AnalysedSong, job: Job) -> dict[Stem, Samples]:
        """The whole song, as four stems that add up to it."""
        parts = (job.part(number / len(STEMS), (number + 1) / len(STEMS)) for number in range(len(STEMS)))
        return {
            stem: self.stem(song, stem, 0, len(song.samples), part) for stem, part in zip(STEMS, parts, strict=True)
        }
