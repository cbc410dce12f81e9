"""From the network's slice-by-slice opinions to a grid of beats and bars."""

import numpy as np
import torch
from numpy.typing import NDArray

from studio.audio.sound import Samples
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.beat_network import (
    CONTEXT_SLICES,
    DOWNBEAT,
    NO_BEAT,
    OTHER_BEAT,
    SLICES_PER_SECOND,
    BeatNetwork,
    chord_changes,
)
from studio.mashup.analysis.harmony import Harmony
from studio.runtime.device import finite
from studio.runtime.i18n import tr
from studio.runtime.job import Job

PERIODS = np.arange(15, 56)  # Slices between beats: 200 to 55 a minute.
TEMPO_CHANGE_COST = 60
BAR_BREAK_COST = 14
CHUNK_SLICES = 6000
FEWEST_BEATS = 8
STEADY_CHANCE = 0.08
ON_THE_CLICK = 1.5  # Slices.


@torch.inference_mode()
def hear_beats(network: BeatNetwork, power: Samples, harmony: Harmony, job: Job) -> Samples:
    inputs = [torch.from_numpy(part).to(network.device) for part in (power, chord_changes(harmony, len(power)))]
    chunks = []
    for start in range(0, len(power), CHUNK_SLICES):
        job.report(start / len(power), tr("Finding the beat"))
        first = max(0, start - CONTEXT_SLICES)
        heard = network(*(part[None, first : start + CHUNK_SLICES + CONTEXT_SLICES] for part in inputs))[0]
        chunks.append(finite(heard[start - first :][:CHUNK_SLICES]).cpu().numpy())
    return np.concatenate(chunks)


def decode_grid(log_chances: Samples, job: Job) -> Grid:
    """`log_chances` is (slices, 3), as the network gives it."""
    chance = np.clip(1 - np.exp(log_chances[:, NO_BEAT]), 1e-3, 0.99).astype(np.float64)
    slices = _likeliest_beats(np.log(12 * chance / (1 - chance)), job)
    heard = np.flatnonzero(chance[slices] > STEADY_CHANCE)
    if len(heard) < max(FEWEST_BEATS, len(slices) / 4):
        return Grid(np.zeros(0), np.zeros(0, np.int64), 4)
    slices = slices[heard[0] : heard[-1] + 1]
    around = np.clip(slices[:, None] + np.arange(-2, 3), 0, len(chance) - 1)
    centres = (around * chance[around]).sum(1) / chance[around].sum(1)
    centres = _bridged(centres)
    slices = centres.round().astype(int)
    downbeat_odds = np.clip(log_chances[slices, DOWNBEAT] - log_chances[slices, OTHER_BEAT] + 1, -3, 3)
    _, beats_per_bar, places = max(_likeliest_bars(downbeat_odds, count) for count in (3, 4))
    return Grid(np.maximum(_smoothed(centres), 0) / SLICES_PER_SECOND, places, beats_per_bar)


def _likeliest_beats(reward: NDArray[np.float64], job: Job) -> NDArray[np.int64]:
    """Viterbi over (slice of a beat, period that led to it)."""
    change = TEMPO_CHANGE_COST * np.abs(np.log(PERIODS[:, None] / PERIODS))
    longest = PERIODS[-1]
    score = np.zeros((longest + len(reward), len(PERIODS)))
    came_from = np.zeros(score.shape, np.int8)
    for start in range(0, len(reward), PERIODS[0]):  # No beat in a block this short follows another in it.
        job.check()
        now = np.arange(start, min(start + int(PERIODS[0]), len(reward)))
        options = score[longest + now[:, None] - PERIODS] - change
        came_from[longest + now] = options.argmax(-1)
        score[longest + now] = options.max(-1) + reward[now, None]
    ending = score[-longest:] - 1e6 * (np.arange(longest, 0, -1)[:, None] > PERIODS)
    back, period = divmod(int(ending.argmax()), len(PERIODS))
    row, beats = len(score) - longest + back, []
    while row >= longest:
        beats.append(row - longest)
        row, period = row - PERIODS[period], came_from[row, period]
    return np.array(beats[::-1], np.int64)


def _bridged(beats: NDArray[np.float64]) -> NDArray[np.float64]:
    """Where a song keeps to one click before and after a passage, it was the tracker that strayed in between."""
    gaps = np.diff(beats)
    usual = np.sort(gaps)[len(gaps) // 2]
    periods = gaps[np.abs(gaps - usual) <= 0.08 * usual].mean() * (1 + np.linspace(-0.015, 0.015, len(beats) // 2 + 50))
    agreements = np.array([np.exp(2j * np.pi * beats / period).mean() for period in periods])
    best = np.abs(agreements).argmax()
    clicks = beats / periods[best] - np.angle(agreements[best]) / (2 * np.pi)
    near = np.abs(clicks - clicks.round()) * periods[best] < ON_THE_CLICK
    kept = np.flatnonzero(np.convolve(near, np.ones(5), "same") == 5)  # A stray passes the click now and then.
    if len(kept) < len(beats) / 2:
        return beats
    numbers = clicks[kept].round()
    between = np.interp(np.arange(numbers[0], numbers[-1] + 1), numbers, beats[kept])
    return np.concatenate([beats[: kept[0]], between, beats[kept[-1] + 1 :]])


def _likeliest_bars(odds: Samples, beats_per_bar: int) -> tuple[float, int, NDArray[np.int64]]:
    """Viterbi over places in the bar, which may slip at a cost, as when a song adds half a bar."""
    cycle = np.arange(beats_per_bar)
    cost = BAR_BREAK_COST * (cycle[:, None] != (cycle + 1) % beats_per_bar)
    score, came_from = np.zeros(beats_per_bar), []
    for beat_odds in odds:
        options = score - cost
        came_from.append(options.argmax(1))
        score = options.max(1) + beat_odds * (cycle == 0)
    places = [int(score.argmax())]
    for choices in came_from[:0:-1]:
        places.append(choices[places[-1]])
    return float(score.max()), beats_per_bar, np.array(places[::-1])


def _smoothed(slices: NDArray[np.float64]) -> NDArray[np.float64]:
    """Removes the jitter that warping would turn into warble, but follows a real change of tempo."""
    bell = np.hanning(11)
    mirrored = np.pad(slices, len(bell) // 2, "reflect", reflect_type="odd")
    smooth: NDArray[np.float64] = np.convolve(mirrored, bell / bell.sum(), "valid")
    return np.clip(smooth, slices - 1.5, slices + 1.5)
