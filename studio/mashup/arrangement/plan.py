"""The plan of a mashup: clips on lanes. It is plain data that the window edits and the renderer follows.

Places in the mashup are counted in beats from its start; places in a song are in seconds.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil, floor
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from studio.mashup.analysis.beat_grid import extended
from studio.mashup.separation.stems import Stem
from studio.runtime.i18n import tr

Side = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")
Lane = Literal["voice", "drums", "bass", "other"]
BAND_LANES: tuple[Lane, ...] = ("drums", "bass", "other")
LANES: tuple[Lane, ...] = ("voice", *BAND_LANES)
Sweep = Literal["none", "opening", "closing", "rising"]  # A low-pass that opens or closes, or a high-pass that rises.
ECHOES = 6  # Times that an echo-out repeats a clip's last beat.
MOST_GAIN = 24  # dB either way.
MOST_SEMITONES = 12
LONGEST_FADE = 30  # Seconds.
BEAT_DECIMALS = 3  # Edges are rounded, so that moving a clip by whole beats never changes which beats it spans.


def other(side: Side) -> Side:
    return "b" if side == "a" else "a"


@dataclass(frozen=True)
class Clip:
    """An unbroken stretch of one stem of one song."""

    side: Side
    stem: Stem
    start: float  # Its audible edges, in beats of the mashup. A voice's pickup starts between two.
    end: float
    beats: tuple[float, ...]  # Seconds in the song, for each beat from floor(start) to ceil(end).
    gain: float = 0.0  # dB, on top of the level that the mix gives it.
    pitch: int = 0  # Semitones, on top of its song's shift.
    fade_in: float = 0.0  # Seconds.
    fade_out: float = 0.0
    sweep: Sweep = "none"
    echo_out: bool = False
    reverb: float = 0.0  # From 0 to 1.
    locked: bool = False
    seeks_breaths: bool = False  # Its edges are still to be moved to where the singer breathes.

    @property
    def lanes(self) -> tuple[Lane, ...]:
        return BAND_LANES if self.stem == "backing" else (self.stem,)

    @property
    def beat_numbers(self) -> NDArray[np.int64]:
        """Where each of `beats` falls in the mashup."""
        return np.arange(floor(self.start), ceil(self.end) + 1)

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    def song_seconds(self, beats: ArrayLike) -> NDArray[np.float64]:
        """What sounds at those beats of the mashup; past its edges too."""
        return extended(beats, self.beat_numbers, self.beats)

    def beat_at(self, song_seconds: float) -> float:
        return float(extended(song_seconds, self.beats, self.beat_numbers))

    def moved(self, beats: int) -> Clip:
        return replace(self, start=round(self.start + beats, BEAT_DECIMALS), end=round(self.end + beats, BEAT_DECIMALS))

    def spanning(self, start: float, end: float) -> Clip:
        """With other edges. Past its own beats, their tempo carries on."""
        start, end = round(start, BEAT_DECIMALS), round(end, BEAT_DECIMALS)
        beats = self.song_seconds(np.arange(floor(start), ceil(end) + 1))
        return replace(self, start=start, end=end, beats=tuple(beats.tolist()))


@dataclass(frozen=True)
class Section:
    """A stretch of the ruler. Bars are counted from its start."""

    kind: str
    beat_lengths: tuple[float, ...]  # Seconds, at the leader's own tempo.


@dataclass(frozen=True)
class Plan:
    clips: tuple[Clip, ...]  # In the order in which they start.
    sections: tuple[Section, ...]
    leader: Side  # The mashup keeps this song's own timing, and the other is warped to it.
    paces: dict[Side, float]  # How many times as long each song's beats last.
    semitones: dict[Side, float]  # Whole, unless the songs are tuned differently.
    beats_per_bar: int = 4
    voice_level: float = 0.0  # dB.
    blend: float = 1.0  # How far voice and band are fitted to each other, from 0 to 1.
    muted: frozenset[Lane] = field(default_factory=frozenset)
    soloed: frozenset[Lane] = field(default_factory=frozenset)
    as_is: bool = False

    def __str__(self) -> str:
        singers = {clip.side for clip in self.clips if clip.stem == "voice"}
        singer = min(singers, default=other(self.leader))
        facts = [tr("Both singers") if len(singers) > 1 else tr("{0} over {1}", singer.upper(), other(singer).upper())]
        if not self.as_is:
            facts.append(f"{self.bpm:.0f} BPM")
        facts += [f"{side.upper()} {round(shift):+}" for side, shift in self.semitones.items() if round(shift)]
        return " · ".join(facts)

    @cached_property
    def beat_times(self) -> NDArray[np.float64]:
        """Seconds, with one more for the end of the last beat."""
        lengths = [length for section in self.sections for length in section.beat_lengths]
        return np.cumsum([0.0, *lengths]) * self.paces[self.leader]

    @cached_property
    def section_starts(self) -> list[int]:
        """In beats, and then the end."""
        return list(accumulate((len(section.beat_lengths) for section in self.sections), initial=0))

    @cached_property
    def bar_starts(self) -> list[int]:
        """In beats, and then the end."""
        starts = self.section_starts
        bars = (range(start, end, self.beats_per_bar) for start, end in pairwise(starts))
        return [*(beat for section in bars for beat in section), starts[-1]]

    @property
    def beat_count(self) -> int:
        return self.section_starts[-1]

    @property
    def seconds(self) -> float:
        return float(self.beat_times[-1])

    @property
    def bpm(self) -> float:
        return 60 * self.beat_count / self.seconds

    @property
    def heard_lanes(self) -> frozenset[Lane]:
        return self.soloed or frozenset(LANES) - self.muted

    def seconds_at(self, beats: ArrayLike) -> NDArray[np.float64]:
        return extended(beats, np.arange(self.beat_count + 1), self.beat_times)

    def beat_at(self, seconds: float) -> float:
        return float(extended(seconds, self.beat_times, np.arange(self.beat_count + 1)))

    def section_at(self, beat: float) -> int:
        """The index of the section that holds that beat, or else of the nearest."""
        return sum(start <= beat for start in self.section_starts[1:-1])

    def clip_at(self, beat: float, lane: Lane) -> Clip | None:
        return next((clip for clip in self.clips if clip.start <= beat < clip.end and lane in clip.lanes), None)

    def shift_of(self, clip: Clip) -> float:
        """In semitones."""
        return self.semitones[clip.side] + clip.pitch

    def time_map(self, clip: Clip) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Seconds in the mashup and in the song: at the clip's start, at each beat inside it, and at its end."""
        beats = np.array([clip.start, *clip.beat_numbers[1:-1], clip.end])
        return self.seconds_at(beats), clip.song_seconds(beats)

    def with_clips(self, clips: list[Clip]) -> Plan:
        return replace(self, clips=tuple(sorted(clips, key=lambda clip: (clip.start, LANES.index(clip.lanes[0])))))
