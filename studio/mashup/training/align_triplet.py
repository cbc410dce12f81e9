"""Finding where each stretch of a finished mashup came from in its two songs."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool1d, conv1d, interpolate, normalize, pad

from studio.audio.sound import RATE
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.analysis.voice_activity import part_song
from studio.mashup.arrangement.plan import SIDES, Side, other
from studio.mashup.separation.features import HOP, band_hertz
from studio.mashup.separation.transformer import WINDOW_SLICES, MashupTransformer
from studio.runtime.job import Job

VOICE, BACKING = 0, 1
PITCHES = np.arange(42, 114)  # MIDI.
FURTHEST_SHIFT = 6  # Semitones.
TEMPO_CONFUSIONS = 1, 2, 1 / 2, 3 / 2, 2 / 3, 4 / 3, 3 / 4
SHORTEST_PACE, LONGEST_PACE = 0.7, 1.42
PACE_CORRECTIONS = 1 + np.array([0, -1, 1, -2, 2, -3, 3]) / 300  # For tempos that were not heard exactly.
SAMPLED_WINDOWS = 8
NOISE_POWER = 100
SURROUNDING_SLICES = 43  # A second.
QUIETEST_MATCH = 0.05  # Of the mean energy, so that silence matches nothing.
SURE = 0.3  # A correlation that chance does not reach.


@dataclass(frozen=True)
class Origin:
    side: Side
    start: float  # Seconds in that song.
    pace: float
    semitones: float


@dataclass(frozen=True)
class Match:
    """One window of the transformer's length."""

    start: float  # Seconds in the mashup.
    voice: Origin
    backing: Origin


@torch.inference_mode()
def align(network: MashupTransformer, songs: dict[Side, AnalysedSong], mashup: AnalysedSong, job: Job) -> list[Match]:
    """Leaves out the windows that have no voice, a joint, or sound from elsewhere."""
    heard = _notes(network, mashup, job)[:, FURTHEST_SHIFT:-FURTHEST_SHIFT]
    if heard.shape[2] < WINDOW_SLICES:
        return []
    windows = heard.unfold(2, WINDOW_SLICES, WINDOW_SLICES).transpose(1, 2)
    scores, origins = {}, {}
    for side, song in songs.items():
        notes = _notes(network, song, job)
        pace, shift = _treatment(windows, notes, _paces(song, mashup), job)
        scores[side], slices = _best_matches(windows, notes, pace, shift)
        semitones = shift + (mashup.harmony.tuning - song.harmony.tuning + 0.5) % 1 - 0.5
        origins[side] = [
            [Origin(side, at * HOP / RATE / pace, pace, semitones) for at in row] for row in slices.tolist()
        ]
    matches = []
    for window in range(windows.shape[1]):
        pairs = {side: (scores[side][VOICE, window], scores[other(side)][BACKING, window]) for side in SIDES}
        singer = max(SIDES, key=lambda side: float(sum(pairs[side])))
        if min(pairs[singer]) > SURE:
            start = window * WINDOW_SLICES * HOP / RATE
            matches.append(Match(start, origins[singer][VOICE][window], origins[other(singer)][BACKING][window]))
    return matches


def _notes(network: MashupTransformer, song: AnalysedSong, job: Job) -> Tensor:
    """(voice/backing, semitones, slices): what stands out from the moments around it."""
    bands = 69 + 12 * np.log2(np.maximum(band_hertz(), 1) / 440)
    weights = np.maximum(0, 1 - np.abs(bands - PITCHES[:, None]) / np.maximum(1, np.gradient(bands)))
    pooling = torch.from_numpy(weights).float()
    power = torch.from_numpy(part_song(network, song.samples, song.level, job.part(0, 0)).power)
    level = (pooling @ power.mT + NOISE_POWER) ** 0.25
    return level - avg_pool1d(level, SURROUNDING_SLICES, 1, SURROUNDING_SLICES // 2, count_include_pad=False)


def _paces(song: AnalysedSong, mashup: AnalysedSong) -> list[float]:
    ratio = song.grid.bpm / mashup.grid.bpm if song.grid.bpm and mashup.grid.bpm else 1.0
    return [1.0, *(ratio * factor for factor in TEMPO_CONFUSIONS if SHORTEST_PACE < ratio * factor < LONGEST_PACE)]


def _treatment(windows: Tensor, notes: Tensor, paces: list[float], job: Job) -> tuple[float, int]:
    """The one pace and shift with which the song best explains a sample of the windows."""
    sample = windows[:, :: max(1, windows.shape[1] // SAMPLED_WINDOWS)]

    def merit(treatment: tuple[float, int]) -> float:
        job.check()
        return float(_best_matches(sample, notes, *treatment)[0].amax(0).mean())

    shifts = range(-FURTHEST_SHIFT, FURTHEST_SHIFT + 1)
    pace, shift = max(((pace, shift) for pace in paces for shift in shifts), key=merit)
    return max(((pace * float(correction), shift) for correction in PACE_CORRECTIONS), key=merit)


def _best_matches(windows: Tensor, notes: Tensor, pace: float, shift: int) -> tuple[Tensor, Tensor]:
    """For each role and window, the highest correlation with the treated song, and the slice where that starts."""
    rows = notes[:, FURTHEST_SHIFT - shift :][:, : windows.shape[2]]
    treated = interpolate(rows, scale_factor=pace, mode="linear")
    treated = pad(treated, (0, WINDOW_SLICES))
    kernels = normalize(windows.flatten(2), dim=2).view(windows.shape)
    products = torch.stack([conv1d(song, own) for song, own in zip(treated, kernels, strict=True)])
    energy = avg_pool1d(treated.square().sum(1, keepdim=True), WINDOW_SLICES, 1) * WINDOW_SLICES
    best = (products / (energy + QUIETEST_MATCH * energy.mean() + 1e-6).sqrt()).max(2)
    return best.values, best.indices
