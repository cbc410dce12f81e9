"""Excerpts for the beat network to learn from, changed so that a rendering resembles a record."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from studio.audio.sound import Samples, excerpt
from studio.mashup.analysis.beat_network import DOWNBEAT, MEL_BANDS, NO_BEAT, OTHER_BEAT, SLICES_PER_SECOND

SLICES = 600
LOG_SPEEDS = -0.2, 0.17
MOST_DRIFT = 0.03  # The standard deviation of the log speed within an excerpt.
BAND_SHIFTS = 0.9, 1.1  # As a ratio of band numbers.
SINGER_CHANCE = 0.6
SINGER_BELS = -0.9, 0.2
REVERB_SLICES = 24
BEAT_VARIANCE = 1.3  # Of the bell around each beat, in slices squared.


@dataclass(frozen=True)
class Piece:
    power: Samples  # (slices, MEL_BANDS)
    changes: Samples  # (slices, spans), of the chord.
    beats: NDArray[np.float64]  # Rows of seconds, and place in the bar from 1.


def beat_example(piece: Piece, voices: list[Samples], rng: Generator) -> tuple[Samples, Samples, Samples]:
    """Power, chord changes and the target chances, each with SLICES rows."""
    clock = _drifting_clock(len(piece.power), rng)
    shifted_bands = np.round(np.arange(MEL_BANDS) * rng.uniform(*BAND_SHIFTS)).astype(int)
    power = _read_at(piece.power, clock).take(shifted_bands, 1, mode="clip")
    if voices and rng.random() < SINGER_CHANCE:
        voice = voices[rng.integers(len(voices))]
        first = int(rng.integers(max(1, len(voice) - SLICES)))
        power += excerpt(voice, first, first + SLICES) * 10 ** rng.uniform(*SINGER_BELS)
    changes = _blurred(_read_at(piece.changes, clock), rng)
    return _produced(power, rng), changes, _target(piece.beats, clock)


def _curve(length: int, knots: int, deviation: float, rng: Generator) -> NDArray[np.float64]:
    """Straight lines between random values around zero."""
    return np.interp(np.arange(length), np.linspace(0, length, knots), rng.normal(0, deviation, knots))


def _drifting_clock(slices: int, rng: Generator) -> NDArray[np.float64]:
    """For each slice of the excerpt, its place in a piece that long."""
    drift = _curve(SLICES, knots=9, deviation=rng.uniform(0, MOST_DRIFT), rng=rng)
    clock = np.cumsum(np.exp(rng.uniform(*LOG_SPEEDS) + drift))
    return clock + rng.uniform(0, max(0, slices - clock[-1]))


def _read_at(rows: Samples, clock: NDArray[np.float64]) -> Samples:
    first = int(clock[0])
    heard = excerpt(rows, first, int(clock[-1]) + 2)
    before = clock.astype(int) - first
    share = (clock % 1)[:, None].astype(np.float32)
    return heard[before] * (1 - share) + heard[before + 1] * share


def _blurred(changes: Samples, rng: Generator) -> Samples:
    """A singer's notes, and chords that are pushed or held, blur the changes of a real song."""
    of_chord_and_bass = np.stack([_curve(SLICES, knots=50, deviation=1, rng=rng) for _ in range(2)], 1)
    blur = of_chord_and_bass.repeat(changes.shape[1] // 2, 1) * rng.uniform(0, 0.5)
    return (changes * rng.uniform(0.3, 1.1) + blur).astype(np.float32)


def _produced(power: Samples, rng: Generator) -> Samples:
    decay = np.exp(-np.arange(REVERB_SLICES) / rng.uniform(2, 12)) * rng.uniform(0, 0.12)
    earlier = np.maximum(np.arange(SLICES)[:, None] - np.arange(1, REVERB_SLICES + 1), 0)
    reverb = decay.astype(np.float32) @ power[earlier]
    hiss = power.mean(0) * rng.uniform(0, 0.3) ** 2
    power = power + reverb + hiss

    roughness = rng.uniform(0, 0.5)
    power *= np.exp(roughness * rng.standard_normal(power.shape, np.float32))
    equaliser_bels = _curve(MEL_BANDS, knots=7, deviation=0.5, rng=rng)
    power *= (10**equaliser_bels).astype(np.float32)
    compression = rng.uniform(0, 0.5)
    power /= (power.mean(1, keepdims=True) + 0.3) ** compression
    level = 10 ** rng.uniform(-0.4, 0.3)
    return power * np.float32(level / (power.mean() + 1e-9))


def _target(beats: NDArray[np.float64], clock: NDArray[np.float64]) -> Samples:
    slices = np.interp(beats[:, 0] * SLICES_PER_SECOND, clock, np.arange(SLICES), left=np.nan, right=np.nan)
    is_inside = ~np.isnan(slices)
    nearness = np.exp(-0.5 * (np.arange(SLICES)[:, None] - slices[is_inside]) ** 2 / BEAT_VARIANCE)
    is_downbeat = beats[is_inside, 1] == 1
    target = np.zeros((SLICES, 3), np.float32)
    target[:, OTHER_BEAT] = nearness[:, ~is_downbeat].max(1, initial=0)
    target[:, DOWNBEAT] = nearness[:, is_downbeat].max(1, initial=0)
    target[:, NO_BEAT] = np.maximum(0, 1 - target.sum(1))
    return target
