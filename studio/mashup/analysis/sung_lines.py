"""A singer's lines: what is sung between breaths, and which of them come back with the same words."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.mashup.analysis.levels import smoothed
from studio.mashup.analysis.singing import STEP, TINY, Singing

# Levels are in dB against the voice's usual level.
AUDIBLE = -13.0
FAINT = -6.0  # A stretch that hardly passes this is an instrument that leaked, or a distant ad-lib.
SHORTEST_BREATH = 0.12  # Seconds. A shorter dip is a consonant.
SHORTEST_LINE = 0.3
CLEAR_REST = 0.35  # A rest this long is nearly always between two lines.
LONGEST_LINE = 6.0  # Past this, a line is parted where it is quietest.
POOLED_STEPS = 3  # Words are compared every 60 ms.
SHORTEST_COMPARED = 3.0  # Seconds. Less than this would match by chance.
NEAREST_RETURN = 12.0  # Seconds. Any nearer, and it is a repeat within one stanza.
FURTHEST_RETURN = 240.0
SURE_RETURN = 0.65  # The likeness from which a passage plainly has the same words.


@dataclass(frozen=True)
class Line:
    start: float  # Seconds.
    end: float
    level: float  # dB against the voice's usual level.
    likeness: float  # Correlation with the passage most like it elsewhere in the song.
    lag: int  # Rows of `word_features` from this line to that passage.
    returns: tuple[float, ...]  # Seconds: the middle of each other passage that plainly has its words.

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


def voice_decibels(singing: Singing) -> NDArray[np.floating]:
    """At each step, against the voice's usual level."""
    by_second = smoothed(singing.power, 51)
    usual = np.percentile(by_second[by_second >= by_second.mean() / 4], 60)
    return 10 * np.log10(smoothed(singing.power, 5) / (usual + TINY) + TINY)


def find_lines(singing: Singing) -> list[Line]:
    decibels = voice_decibels(singing)
    words = word_features(singing, decibels)
    runs = _with_syllables_joined(_audible_runs(decibels))
    lines = []
    for start, end in (span for run in runs for span in _parted(*run, decibels)):
        level = float(np.percentile(decibels[start:end], 75))
        if level > FAINT and (end - start) * STEP >= SHORTEST_LINE:
            lines.append(Line(start * STEP, end * STEP, level, *_matches(words, start, end)))
    return lines


def _audible_runs(decibels: NDArray[np.floating]) -> list[tuple[int, int]]:
    """In steps."""
    edges = np.flatnonzero(np.diff(decibels > AUDIBLE, prepend=False, append=False))
    runs: list[tuple[int, int]] = []
    for start, end in edges.reshape(-1, 2).tolist():
        if runs and (start - runs[-1][1]) * STEP < SHORTEST_BREATH:
            start = runs.pop()[0]
        runs.append((start, end))
    return runs


def _with_syllables_joined(runs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """A clipped syllable, too short for a line, belongs to the nearer of the runs beside it, if no rest parts them."""
    joined: list[tuple[int, int]] = []
    leads_on = False
    for index, (start, end) in enumerate(runs):
        rest_before = (start - runs[index - 1][1]) * STEP if index > 0 else np.inf
        rest_after = (runs[index + 1][0] - end) * STEP if index + 1 < len(runs) else np.inf
        is_syllable = (end - start) * STEP < SHORTEST_LINE
        is_near = is_syllable and min(rest_before, rest_after) < CLEAR_REST
        if leads_on or (is_near and rest_before <= rest_after):
            start = joined.pop()[0]
        joined.append((start, end))
        leads_on = is_near and rest_after < rest_before
    return joined


def _parted(start: int, end: int, decibels: NDArray[np.floating]) -> list[tuple[int, int]]:
    spans = []
    shortest, longest = round(1 / STEP), round(LONGEST_LINE / STEP)
    while end - start > longest:
        reach = decibels[start + shortest : min(start + longest, end - shortest)]
        quietest = start + shortest + int(smoothed(10 ** (reach / 20), 9).argmin())
        spans.append((start, quietest))
        start = quietest
    return [*spans, (start, end)]


def word_features(singing: Singing, decibels: NDArray[np.floating]) -> NDArray[np.float32]:
    """(pooled steps, features): how the vowels and the level move, without the slow colour of the voice."""
    columns = np.column_stack([singing.vowels, decibels.clip(2 * AUDIBLE)])
    moving = np.column_stack([smoothed(column, 5) - smoothed(column, 75) for column in columns.T])
    audible = (decibels > AUDIBLE)[:, None]
    return (audible * moving / (moving.std(0) + TINY))[::POOLED_STEPS].astype(np.float32)


def _matches(words: NDArray[np.float32], start: int, end: int) -> tuple[float, int, tuple[float, ...]]:
    """The likeness, the lag and the returns of the line between those steps."""
    per_second = 1 / (STEP * POOLED_STEPS)
    length = max((end - start) // POOLED_STEPS, round(SHORTEST_COMPARED * per_second))
    if length >= len(words):
        return 0.0, 0, ()
    first = int(np.clip((start + end) // (2 * POOLED_STEPS) - length // 2, 0, len(words) - length))
    reach = round(FURTHEST_RETURN * per_second)
    offset = max(0, first - reach)
    line, others = words[first : first + length], words[offset : first + length + reach]
    products = np.einsum("ijj->i", sliding_window_view(others @ line.T, length, 0))
    energies = np.convolve(np.square(others).sum(1), np.ones(length), "valid")
    own_energy = np.square(line).sum()
    correlations = products / np.sqrt(np.maximum(energies, own_energy / 2) * own_energy + TINY)
    lags = offset + np.arange(len(products)) - first
    correlations[np.abs(lags) <= NEAREST_RETURN * per_second] = 0
    likeness, best_lag = float(correlations.max()), int(lags[correlations.argmax()])
    returns = []
    while correlations.max() > SURE_RETURN:
        lag = int(lags[correlations.argmax()])
        returns.append((start + end) / 2 * STEP + lag / per_second)
        correlations[np.abs(lags - lag) <= NEAREST_RETURN * per_second] = 0
    return likeness, best_lag, tuple(returns)
