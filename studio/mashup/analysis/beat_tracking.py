"""From the network's slice-by-slice opinions to a grid of beats and bars. Time is in slices throughout."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.bar_tracking import likeliest_bars
from studio.mashup.analysis.beat_grid import Grid, usual_gap
from studio.mashup.analysis.beat_network import DOWNBEAT, NO_BEAT, SLICES_PER_SECOND, TEMPOS, Opinion
from studio.mashup.analysis.click import held_to_click, smoothed_beats
from studio.runtime.job import Job

Floats = NDArray[np.float64]

PERIODS = np.arange(13, 58)  # Slices between beats: 230 to 53 a minute.
CANDIDATE_TEMPOS = 4
TEMPO_REACH = 1.2  # A song's beats stay within this ratio of its tempo, unless it plainly changes.
PLAIN_CHANGE = 0.06  # What a change beyond that must add to the score.
TEMPO_CHANGE_COST = 60  # For each unit of log ratio from one period to the next.
BEAT_BONUS = 12  # Odds are multiplied by it, since a slice holds a beat far less often than not.
USUAL_BPM = 112
TEMPO_PRIOR = 0.15  # What an octave away from that takes from the score.
DOUBLING_COST = 0.135  # For each octave faster. The network marks off-beats far more often than it misses beats.
TEMPO_WEIGHT = 0.3  # Of the network's chance of that tempo, which settles double against half.
DOWNBEAT_WEIGHT = 0.3
PEAK_REACH = 2
HEARD = 0.08  # The chance from which a beat counts as heard.
FEWEST_BEATS = 8
LEAST_HEARD_SHARE = 0.25


@dataclass(frozen=True)
class Reading:
    """One way to count a song."""

    grid: Grid
    score: float


def decode_grid(opinion: Opinion, job: Job) -> Grid:
    """Each likely tempo is tried, and the best reading kept."""
    beat_chance = np.clip(1 - opinion.chances[:, NO_BEAT], 1e-3, 0.99).astype(np.float64)
    reward = np.log(BEAT_BONUS * beat_chance / (1 - beat_chance))
    readings = []
    for period in _likely_periods(beat_chance):
        periods = PERIODS[np.abs(np.log(PERIODS / period)) < np.log(TEMPO_REACH)]
        readings.append(_reading(_likeliest_beats(reward, periods, job), beat_chance, opinion))
    free = _likeliest_beats(reward, PERIODS, job)
    if not _changes_octave(free):
        reading = _reading(free, beat_chance, opinion)
        readings.append(Reading(reading.grid, reading.score - PLAIN_CHANGE))
    return max(readings, key=lambda reading: reading.score).grid if readings else Grid.empty()


def _likely_periods(chance: Floats) -> list[int]:
    """The highest peaks of the autocorrelation."""
    centred = np.pad(chance - chance.mean(), (0, int(PERIODS[-1])))
    strength = np.array([centred[period:] @ centred[:-period] for period in PERIODS])
    peaks = PERIODS[1:-1][_is_peak(strength)[1:-1]]
    return sorted(peaks.tolist(), key=lambda period: -strength[period - PERIODS[0]])[:CANDIDATE_TEMPOS]


def _is_peak(values: NDArray[np.floating]) -> NDArray[np.bool_]:
    around = np.lib.stride_tricks.sliding_window_view(np.pad(values, PEAK_REACH, "edge"), 2 * PEAK_REACH + 1)
    return around.argmax(1) == PEAK_REACH


def _likeliest_beats(reward: Floats, periods: NDArray[np.int64], job: Job) -> NDArray[np.int64]:
    """Viterbi over (slice of a beat, period that led to it)."""
    change_cost = TEMPO_CHANGE_COST * np.abs(np.log(periods[:, None] / periods))
    shortest, longest = periods[0], periods[-1]
    score = np.zeros((longest + len(reward), len(periods)))  # The first rows are before the song.
    came_from = np.zeros(score.shape, np.int8)
    for start in range(0, len(reward), shortest):  # No beat in a block this short follows another in it.
        job.check()
        now = np.arange(start, min(start + shortest, len(reward)))
        options = score[longest + now[:, None] - periods] - change_cost
        best = options.argmax(-1)
        came_from[longest + now] = best
        score[longest + now] = np.take_along_axis(options, best[..., None], -1)[..., 0] + reward[now, None]

    slices_left = np.arange(longest, 0, -1)[:, None]
    last_beats = np.where(slices_left <= periods, score[-longest:], -np.inf)
    from_end, period = divmod(int(last_beats.argmax()), len(periods))
    row, beats = len(score) - longest + from_end, []
    while row >= longest:
        beats.append(row - longest)
        row, period = row - periods[period], came_from[row, period]
    return np.array(beats[::-1], np.int64)


def _changes_octave(beats: NDArray[np.int64]) -> bool:
    """Whether part of the song is counted at double or half the tempo of the rest: the tracker's doing, as a rule."""
    if len(beats) < FEWEST_BEATS:
        return False
    octaves = np.abs(np.log2(np.diff(beats) / usual_gap(beats)))
    return bool(np.sum(np.abs(octaves - 1) < 0.1) >= FEWEST_BEATS)


def _reading(slices: NDArray[np.int64], beat_chance: Floats, opinion: Opinion) -> Reading:
    heard = np.flatnonzero(beat_chance[slices] > HEARD)
    if len(heard) < max(FEWEST_BEATS, LEAST_HEARD_SHARE * len(slices)):
        return Reading(Grid.empty(), -np.inf)
    around = _around(slices[heard[0] : heard[-1] + 1], len(beat_chance))
    centres = np.average(around, axis=1, weights=beat_chance[around])
    beats = smoothed_beats(held_to_click(centres, beat_chance[around].max(1)))
    around = _around(beats.round().astype(int), len(beat_chance))
    places, beats_per_bar = likeliest_bars(opinion.chances[around].mean(1))
    grid = Grid(np.maximum(beats, 0) / SLICES_PER_SECOND, places, beats_per_bar)

    bpm = 60 * SLICES_PER_SECOND / usual_gap(beats)
    score = _expected_f_measure(beat_chance, around)
    score += DOWNBEAT_WEIGHT * _expected_f_measure(opinion.chances[:, DOWNBEAT], around[places == 0])
    octaves = np.log2(bpm / USUAL_BPM)
    score -= TEMPO_PRIOR * octaves**2 + DOUBLING_COST * octaves
    score += TEMPO_WEIGHT * opinion.tempo_chances[np.abs(np.log(TEMPOS / bpm)) < np.log(TEMPO_REACH)].sum()
    return Reading(grid, score)


def _around(slices: NDArray[np.int64], length: int) -> NDArray[np.int64]:
    return np.clip(slices[:, None] + np.arange(-PEAK_REACH, PEAK_REACH + 1), 0, length - 1)


def _expected_f_measure(chance: NDArray[np.floating], around: NDArray[np.int64]) -> float:
    """Of the beats at the middle of those rows of slices, if each peak is a true beat as often as its height says."""
    hits = chance[around].max(1).sum()
    true_beats = chance[_is_peak(chance)].sum()
    return float(2 * hits / (len(around) + true_beats))
