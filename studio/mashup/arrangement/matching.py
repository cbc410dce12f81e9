"""Two songs on a common beat, and how well a phrase of one would sit on a phrase of the other."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.mashup.analysis.beat_grid import USUAL_GAP, Grid
from studio.mashup.analysis.harmony import unit
from studio.mashup.analysis.levels import means_between
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Excerpt, Side, other

RHYTHM, SPECTRUM = 0.15, 0.1  # Their weights, where harmony's is 1.
SHIFT_COST, SIGNATURE_BONUS, UNTOUCHED_BONUS = 0.01, 0.15, 0.25
SAMPLED_PHRASES = 12
AUDIBLE_DETUNING = 0.1

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Traits:
    """A unit vector for each beat, so that their products are correlations."""

    chords: Floats
    rhythm: Floats
    spectrum: Floats


def traits_of(song: AnalysedSong, beats: Floats, semitones: int = 0) -> Traits:
    power = song.heard.voice + song.heard.backing
    floor = 0.05 * power.mean(0) + 1e-9
    level = np.log(power + floor)
    rises = np.maximum(np.diff(level, axis=0, prepend=level[:1]), 0).sum(1)
    quarters = np.interp(np.arange(4 * len(beats) - 3) / 4, np.arange(len(beats)), beats) - 0.04
    # How full the song is here, against its usual self.
    fullness = np.tanh(2 * (np.log(means_between(power, beats) + floor) - np.log(power.mean(0) + floor))) / np.sqrt(
        power.shape[1]
    )
    chords = np.roll(song.harmony.between(beats)[:-1], semitones, 1)
    return Traits(chords, unit(means_between(rises, quarters).reshape(-1, 4)), fullness)


@dataclass(frozen=True, eq=False)
class Track:
    """A song, counted at the pair's pace."""

    side: Side
    song: AnalysedSong
    grid: Grid

    @cached_property
    def traits(self) -> Traits:
        return traits_of(self.song, self.grid.times)

    @cached_property
    def sung(self) -> Floats:
        return means_between(self.song.levels.sung, self.grid.times)

    @cached_property
    def cut_costs(self) -> Floats:
        return np.array([self.song.levels.gap_near(time, self.gap)[1] for time in self.grid.times])

    @cached_property
    def gap(self) -> float:
        return 60 / (self.grid.bpm or 1)

    @cached_property
    def part_starts(self) -> list[int]:
        """As beats, and then the last beat."""
        return [*(self.bar_near(part.start) for part in self.song.parts), len(self.grid.times) - 1]

    def beat_near(self, time: float) -> int:
        return int(np.abs(self.grid.times - time).argmin())

    def bar_near(self, time: float) -> int:
        return int((np.abs(self.grid.times - time) + 1e4 * (self.grid.places != 0)).argmin())

    def excerpt(self, first: float, beats: int) -> Excerpt:
        return Excerpt(self.side, tuple(self.grid.at(first + np.arange(beats + 1)).tolist()))


def tracks_for(songs: dict[Side, AnalysedSong], leader: Side) -> dict[Side, Track]:
    """The other song is counted in half or double time, where that needs less stretching."""
    follower = other(leader)
    gap = 60 / (songs[leader].grid.bpm or songs[follower].grid.bpm or 60 / USUAL_GAP)
    grid = songs[follower].grid
    while grid.bpm and abs(octaves := np.log2(60 / gap / grid.bpm)) > 0.5:
        grid = grid.scaled(2 if octaves > 0 else 0.5)
        if octaves < 0 and grid.beats_per_bar == 4:  # Either of two short bars may open a long one: the chords decide.
            grid = Grid(grid.times, grid.places % 2, 2)
    grids = {leader: songs[leader].grid, follower: grid}
    return {side: Track(side, song, grids[side].covering(song.seconds, gap)) for side, song in songs.items()}


def fits(band: Traits, singer: Track, semitones: int) -> Floats:
    """For each beat that the singer could start on. `band` is one phrase, and `semitones` moves the singer to it."""
    pairs = (
        (np.roll(band.chords, -semitones, 1), singer.traits.chords),
        (RHYTHM * band.rhythm, singer.traits.rhythm),
        (SPECTRUM * band.spectrum, singer.traits.spectrum),
    )
    played, sung = (np.concatenate(side, 1) for side in zip(*pairs, strict=True))
    products = np.pad(sung, ((0, len(played) - 1), (0, 0))) @ played.T
    return np.einsum("ijj->i", sliding_window_view(products, len(played), 0)) / len(played)


def running_means(values: Floats, count: int) -> Floats:
    """Of the `count` values from each on, with zeros past the end."""
    return np.convolve(values, np.ones(count) / count)[count - 1 :]


def key_shift(singer: Track, band: Track) -> float:
    """Semitones from the singer's notes to the band's: by their scales, and by how well whole phrases then fit."""
    sung, played = (unit(track.song.harmony.chroma.sum(0)) for track in (singer, band))
    signatures = [track.song.key.tonic + 3 * track.song.key.minor for track in (singer, band)]
    bonus = SIGNATURE_BONUS * (10 if singer.song.known_key else 1)
    starts = np.unique(np.linspace(0, max(0, len(band.grid.times) - 33), SAMPLED_PHRASES).astype(int))
    phrases = [traits_of(band.song, band.grid.times[start : start + 33]) for start in starts]

    def fit(shift: int) -> float:
        phrase_fit = np.mean([fits(phrase, singer, shift).max() for phrase in phrases])
        agree = (signatures[0] + shift - signatures[1]) % 12 == 0
        untouched = UNTOUCHED_BONUS * (agree and shift == 0)
        return float(np.roll(sung, shift) @ played + phrase_fit + bonus * agree + untouched - SHIFT_COST * abs(shift))

    detuning = band.song.harmony.tuning - singer.song.harmony.tuning
    return max(range(-6, 7), key=fit) + (round(detuning, 2) if abs(detuning) > AUDIBLE_DETUNING else 0)
