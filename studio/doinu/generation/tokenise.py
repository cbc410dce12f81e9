"""From plain notes to the networks' form, inferring the bars and forms that the notes do not state."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from studio.doinu.generation.tokens import (
    ACCENTS,
    LENGTHS,
    NEW,
    PITCHES,
    TONIC,
    Echoes,
    Outline,
    TuneTokens,
    beat_strengths,
    puntu_bounds,
)
from studio.doinu.tune import Doinu, ticks
from studio.prosody.neurri import Neurri

CLOSENESS_FROM = (0.45, 0.7, 0.95)  # The share of equal pitches at which an echo is loose, close and exact.
WHOLE_BARS_BONUS = 0.45
_NEAREST_SIGNATURE = {(4, 4): (2, 4), (2, 2): (2, 4), (4, 8): (2, 4), (12, 8): (6, 8), (6, 4): (3, 4), (10, 8): (5, 8)}

Integers = NDArray[np.int64]


def nearest_tonic(last_pitch: int, tonic: int) -> int:
    return last_pitch + (tonic - last_pitch + 6) % 12 - 6


def final_tonic(tune: Doinu) -> int:
    return nearest_tonic(tune.lines[-1][-1].pitch, tune.key.tonic)


def to_score(neurri: Neurri, sung: Integers, gaps: Integers, tonic: int, minor: bool) -> TuneTokens:
    """From MIDI pitches and the ticks between their starts. The result's pitches may be out of range."""
    bounds, pitches = puntu_bounds(neurri), sung - nearest_tonic(sung[-1], tonic) + TONIC
    lengths = np.abs(gaps[:, None] - LENGTHS).argmin(1)
    return TuneTokens(
        Outline(neurri, minor, *infer_bars(LENGTHS[lengths], bounds), _infer_form(pitches, bounds)), pitches, lengths
    )


def as_score(tune: Doinu) -> TuneTokens:
    notes, neurri = tune.notes, tune.neurri.with_lines([len(line) for line in tune.lines])
    gaps = np.diff([*(ticks(note.start) for note in notes), ticks(notes[-1].end)])
    return to_score(neurri, np.array([note.pitch for note in notes]), gaps, tune.key.tonic, tune.key.minor)


def notate(tune: Doinu) -> TuneTokens:
    """As near as the networks can read it, in its own bars where they know that time signature."""
    score = as_score(tune)
    outline = score.outline
    if (signature := _NEAREST_SIGNATURE.get(tune.time_signature, tune.time_signature)) in ACCENTS:
        lead_in = ticks(tune.lead_in) % (6 * len(ACCENTS[signature]))
        outline = replace(outline, time_signature=signature, lead_in=lead_in)
    return TuneTokens(outline, score.pitches.clip(0, PITCHES - 1), score.lengths)


def infer_bars(gaps: Integers, bounds: Integers) -> tuple[tuple[int, int], int, bool]:
    """The time signature and lead-in that put long notes on strong beats, and whether puntus are then whole bars."""
    starts = np.cumsum(gaps) - gaps
    weight = np.minimum(gaps, 24) / 6.0
    weight[bounds[1:] - 1] += 1
    candidates = []
    for signature in ACCENTS:
        bar = len(strength := beat_strengths(signature))
        agreement = np.mean(starts[bounds[1:-1]] % bar == 0) if len(bounds) > 2 else 1.0
        for lead_in in range(0, bar, 3):
            fit = np.average(strength[(starts + lead_in) % bar], weights=weight)
            candidates.append((fit + WHOLE_BARS_BONUS * agreement, signature, lead_in, bool(agreement == 1)))
    return max(candidates)[1:]


def _infer_form(pitches: Integers, bounds: Integers) -> Echoes:
    puntus = np.split(pitches, bounds[1:-1])
    form = [(0, NEW)]
    for number, puntu in enumerate(puntus[1:], start=1):
        shares = [np.sum(earlier[-len(puntu) :] == puntu[-len(earlier) :]) / len(puntu) for earlier in puntus[:number]]
        closeness = int(np.searchsorted(CLOSENESS_FROM, max(shares), side="right"))
        form.append((int(np.argmax(shares)) if closeness else 0, closeness))
    return tuple(form)
