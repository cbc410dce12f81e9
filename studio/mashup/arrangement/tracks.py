"""Two songs counted on a common beat."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor

import numpy as np
from numpy.typing import ArrayLike, NDArray

from studio.mashup.analysis.beat_grid import USUAL_GAP, Grid, extended
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import BEAT_DECIMALS, Clip, Side, other
from studio.mashup.separation.stems import Stem

SMOOTHING_REACH = 5  # Beats either side.

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Track:
    """A song, counted at the pair's pace."""

    side: Side
    song: AnalysedSong
    grid: Grid

    @cached_property
    def beat_length(self) -> float:
        """The usual one, in seconds."""
        return 60 / (self.grid.bpm or 1)

    @cached_property
    def times(self) -> Floats:
        """The grid's beats along a local parabola: tempo changes stay, and a misplaced beat makes no lurch."""
        offsets = np.arange(-SMOOTHING_REACH, SMOOTHING_REACH + 1)
        weights = np.linalg.pinv(np.vander(offsets, 3))[-1]
        padded = self.grid.at(np.arange(-SMOOTHING_REACH, len(self.grid.times) + SMOOTHING_REACH))
        return np.convolve(padded, weights, "valid")

    def seconds_at(self, beats: ArrayLike) -> Floats:
        return extended(beats, np.arange(len(self.times)), self.times)

    def beat_at(self, seconds: float) -> float:
        return float(extended(seconds, self.times, np.arange(len(self.times))))

    def bar_near(self, seconds: float) -> int:
        """The beat on which the nearest bar starts."""
        downbeats = np.flatnonzero(self.grid.places == 0)
        return int(downbeats[np.abs(self.times[downbeats] - seconds).argmin()])

    def clip(self, stem: Stem, start: float, end: float, offset: int) -> Clip:
        """The song's beats from `start` to `end`, sounding `offset` beats later in the mashup."""
        start, end = round(start + offset, BEAT_DECIMALS), round(end + offset, BEAT_DECIMALS)
        beats = self.seconds_at(np.arange(floor(start), ceil(end) + 1) - offset)
        return Clip(self.side, stem, start, end, tuple(beats.tolist()))


def tracks_for(songs: dict[Side, AnalysedSong], leader: Side) -> dict[Side, Track]:
    """The other song is counted in half or double time, where that needs less stretching."""
    follower = other(leader)
    beat_length = 60 / (songs[leader].grid.bpm or songs[follower].grid.bpm or 60 / USUAL_GAP)
    grid = songs[follower].grid
    while grid.bpm and abs(octaves := np.log2(60 / beat_length / grid.bpm)) > 0.5:
        grid = grid.scaled(2 if octaves > 0 else 0.5)
        if octaves < 0 and grid.beats_per_bar == 4:  # Either of two short bars may open a long one.
            grid = Grid(grid.times, grid.places % 2, 2)
    grids = {leader: songs[leader].grid, follower: grid}
    return {side: Track(side, song, grids[side].covering(song.seconds, beat_length)) for side, song in songs.items()}
