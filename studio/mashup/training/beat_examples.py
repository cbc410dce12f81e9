"""Excerpts for the beat network to learn from, changed so that a rendering resembles a record.

A batch is made at once on the device that trains. Shapes are (excerpts, slices, ...).
"""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import pad

from studio.audio.sound import Samples, excerpt
from studio.mashup.analysis.beat_network import MEL_BANDS, SLICES_PER_SECOND, TEMPOS
from studio.mashup.training.dice import Dice

SLICES = 1000
LEAST_SLICES = 1400  # A shorter piece is padded with silence, so that a quickened excerpt fits in it.
LENGTH_WEIGHT = 0.75  # The power of its length by which a piece is drawn.
FOLDER_WEIGHT = 0.3  # The same for a folder, so that a few real recordings are not lost among many renderings.
LOG_SPEEDS = -0.17, 0.17
MOST_DRIFT = 0.035  # The standard deviation of the log speed, over seconds.
MOST_UNEVENNESS = 0.07  # The same from beat to beat.
BAND_SHIFTS = 0.88, 1.12  # As a ratio of band numbers.
SINGER_BELS = -0.9, 0.2
REVERB_SLICES = 24
LONGEST_GAP = 100  # Slices.
BEAT_VARIANCE = 1.3  # Of the bell around each beat, in slices squared.
TEMPO_DEVIATION = 0.04  # Of the bell around the log tempo.
# How often each thing is done.
SINGER = 0.5
UNEVEN_PLAYING = 0.3
SOFT_ATTACKS = 0.3
GAP = 0.2
NARROW_BAND = 0.15


@dataclass(frozen=True)
class Piece:
    power: Samples  # (slices, MEL_BANDS)
    changes: Samples  # (slices, spans), of the chord.
    beats: NDArray[np.float64]  # Rows of seconds, and place in the bar from 1.
    folder: Path


@dataclass(frozen=True)
class Batch:
    power: Tensor
    changes: Tensor
    beats: Tensor  # The chances of (no beat, other beat, downbeat).
    tempos: Tensor  # The chances of TEMPOS; all 0 far from any beat.


class BeatExamples:
    def __init__(self, pieces: list[Piece], voices: list[Samples], seed: int, device: torch.device) -> None:
        self._dice = Dice(seed, device)
        lengths = [max(len(piece.power), LEAST_SLICES) for piece in pieces]

        def joined(rows: list[Samples]) -> Tensor:
            padded = [excerpt(each, 0, max(len(each), LEAST_SLICES)) for each in rows]
            return torch.from_numpy(np.concatenate(padded)).to(device)

        self._power = joined([piece.power for piece in pieces])
        self._changes = joined([piece.changes for piece in pieces])
        self._nearest = joined([_nearest_beats(piece.beats, end) for piece, end in zip(pieces, lengths, strict=True)])
        self._voices = joined(voices or [np.zeros((1, MEL_BANDS), np.float32)])
        self._lengths = torch.tensor(lengths, device=device)
        self._starts = self._lengths.cumsum(0) - self._lengths
        self._weights = torch.tensor(_weights(pieces), device=device)
        self._log_tempos = torch.tensor(np.log(TEMPOS).tolist(), device=device)
        self._slices = torch.arange(SLICES, device=device)
        self._bands = torch.arange(MEL_BANDS, device=device)

    def batch(self, count: int) -> Batch:
        with torch.autocast(self._power.device.type, enabled=False):
            chosen, speeds = self._dice.pick(self._weights, count), self._speeds(count)
            clock, last = speeds.cumsum(1), self._lengths[chosen, None] - 2
            clock = (clock + self._dice.uniform(0, 1, count, 1) * (last - clock[:, -1:])).clamp(min=0).minimum(last)
            rows, share = self._starts[chosen, None] + clock.long(), clock.frac()
            power = self._power[rows].lerp(self._power[rows + 1], share[..., None])
            changes = self._changes[rows].lerp(self._changes[rows + 1], share[..., None])
            power = self._shifted(power) + self._shifted(self._singers(count))
            beats, tempos = self._targets(self._nearest[rows], share, speeds)
            return Batch(self._mastered(self._recorded(power)), self._blurred(changes), beats, tempos)

    def _speeds(self, count: int) -> Tensor:
        dice = self._dice
        drift = dice.curves(count, SLICES, knots=12) * dice.uniform(0, MOST_DRIFT, count, 1)
        unevenness = dice.curves(count, SLICES, knots=80) * dice.sometimes(UNEVEN_PLAYING, 0, MOST_UNEVENNESS, count, 1)
        return (dice.uniform(*LOG_SPEEDS, count, 1) + drift + unevenness).exp()

    def _singers(self, count: int) -> Tensor:
        first = self._dice.uniform(0, len(self._voices) - SLICES - 1, count, 1).long()
        gain = 10 ** self._dice.uniform(*SINGER_BELS, count, 1, 1)
        return self._voices[first + self._slices] * gain.where(self._dice.chance(SINGER, count, 1, 1), 0)

    def _shifted(self, power: Tensor) -> Tensor:
        bands = (self._bands * self._dice.uniform(*BAND_SHIFTS, len(power), 1, 1)).round().long()
        return power.gather(2, bands.clamp(max=MEL_BANDS - 1).expand_as(power))

    def _recorded(self, power: Tensor) -> Tensor:
        """With softer attacks, a break, a room and hiss."""
        dice, count = self._dice, len(power)
        held = power.minimum(pad(power[:, 3:], (0, 0, 0, 3)))  # What still sounds a moment later is no drum.
        power = power.lerp(held, dice.sometimes(SOFT_ATTACKS, 0.3, 0.95, count, 1, 1))
        into_gap = self._slices - dice.uniform(0, SLICES, count, 1)
        is_gap = (into_gap > 0) & (into_gap < dice.sometimes(GAP, 0, LONGEST_GAP, count, 1))
        power = power.masked_fill(is_gap[..., None], 0)
        decay = (-self._slices[:REVERB_SLICES] / dice.uniform(2, 12, count, 1, 1)).exp()
        decay *= dice.uniform(0, 0.12, count, 1, 1)
        earlier = pad(power, (0, 0, REVERB_SLICES, 0))
        for slices in range(1, REVERB_SLICES + 1):
            power.addcmul_(earlier[:, REVERB_SLICES - slices : -slices], decay[..., slices - 1 : slices])
        return power + power.mean(1, keepdim=True) * dice.uniform(0, 0.3, count, 1, 1) ** 2

    def _mastered(self, power: Tensor) -> Tensor:
        dice, count = self._dice, len(power)
        power = power * (dice.uniform(0, 0.5, count, 1, 1) * dice.normal(*power.shape)).exp()
        lowest = dice.sometimes(NARROW_BAND, 0, 8, count, 1)
        highest = MEL_BANDS - dice.sometimes(NARROW_BAND, 0, 20, count, 1)
        bands_outside = (lowest - self._bands).relu() + (self._bands - highest).relu()
        equaliser_bels = 0.5 * dice.curves(count, MEL_BANDS, knots=7) - 0.4 * bands_outside
        power *= 10 ** equaliser_bels[:, None]
        power /= power.mean((1, 2), keepdim=True) + 1e-9
        compression = dice.uniform(0, 0.5, count, 1, 1)
        power /= (power.mean(2, keepdim=True) + 0.3) ** compression
        level = 10 ** dice.uniform(-0.7, 0.3, count, 1, 1)
        return power * level / (power.mean((1, 2), keepdim=True) + 1e-9)

    def _blurred(self, changes: Tensor) -> Tensor:
        """A singer's notes, and chords that are pushed or held, blur the changes of a real song."""
        dice, (count, _, spans) = self._dice, changes.shape
        of_chord_and_bass = dice.curves(2 * count, SLICES, knots=80).view(count, 2, SLICES).mT
        blur = of_chord_and_bass.repeat_interleave(spans // 2, 2) * dice.uniform(0, 0.5, count, 1, 1)
        return changes * dice.uniform(0.3, 1.1, count, 1, 1) + blur

    def _targets(self, nearest: Tensor, share: Tensor, speeds: Tensor) -> tuple[Tensor, Tensor]:
        since, period, place = nearest.unbind(-1)
        nearness = (-0.5 * ((since + share) / speeds) ** 2 / BEAT_VARIANCE).exp()
        beats = torch.stack([1 - nearness, nearness.where(place != 1, 0), nearness.where(place == 1, 0)], -1)
        log_tempo = (60 * SLICES_PER_SECOND * speeds.mean(1, keepdim=True) / period).log()
        tempos = (-0.5 * ((log_tempo[..., None] - self._log_tempos) / TEMPO_DEVIATION) ** 2).softmax(-1)
        return beats, tempos.where((since.abs() < period)[..., None], 0)


def _nearest_beats(beats: NDArray[np.float64], slices: int) -> Samples:
    """Rows of the slices since the nearest beat, the slices between beats there, and its place in the bar."""
    times, now = beats[:, 0] * SLICES_PER_SECOND, np.arange(slices)
    nearest = np.searchsorted((times[:-1] + times[1:]) / 2, now)
    return np.stack([now - times[nearest], np.gradient(times)[nearest], beats[nearest, 1]], 1, dtype=np.float32)


def _weights(pieces: list[Piece]) -> list[float]:
    weights = [len(piece.power) ** LENGTH_WEIGHT for piece in pieces]
    of_folders: dict[Path, float] = defaultdict(float)
    for piece, weight in zip(pieces, weights, strict=True):
        of_folders[piece.folder] += weight
    return [
        weight * of_folders[piece.folder] ** (FOLDER_WEIGHT - 1) for piece, weight in zip(pieces, weights, strict=True)
    ]
