"""Finding the bar lines of a tune that is written without them: long notes fall on strong beats."""

import numpy as np
from numpy.typing import NDArray

from studio.doinu.generation.tokens import (
    LENGTHS,
    QUAVER,
    SEMIQUAVER,
    TIME_SIGNATURES,
    Integers,
    bar_ticks,
    beat_strengths,
)

HEAVIEST_NOTE = 4  # Quavers. A longer note says no more about where the beat is.
CADENCE_WEIGHT = 1  # What a puntu's last note weighs beyond its length, in quavers.
WHOLE_BARS_BONUS = 0.45  # If every puntu starts on the same beat, in standard deviations of accent.
TIE_COST = 1.0  # For a note held over a bar line, in standard deviations of accent.
ODD_BAR_COST = 0.7  # For a puntu that starts early or late, in standard deviations of accent over that puntu.


def infer_bars(gaps: Integers, bounds: Integers) -> tuple[tuple[int, int], int, bool]:
    """The time signature, the lead-in, and whether every puntu then starts on the same beat.

    `gaps` are the ticks from each note's start to the next, and `bounds` are `puntu_bounds`.
    """
    puntu_starts = (np.cumsum(gaps) - gaps)[bounds[:-1]]
    candidates = []
    for signature in TIME_SIGNATURES:
        bar, fits = bar_ticks(signature), _fits(gaps, bounds, signature)
        in_step = np.mean(puntu_starts[1:] % bar == 0) if len(puntu_starts) > 1 else 1.0
        for lead_in in range(0, bar, SEMIQUAVER):
            fit = fits[np.arange(len(fits)), (puntu_starts + lead_in) % bar].sum()
            candidates.append((fit + WHOLE_BARS_BONUS * in_step, signature, lead_in, bool(in_step == 1)))
    return max(candidates)[1:]


def infer_entries(gaps: Integers, bounds: Integers) -> tuple[tuple[int, int], tuple[int, ...]]:
    """The time signature, and where in the bar each puntu starts.

    Singers pause between puntus as they like, so each may start off the count that the one before it left.
    """
    durations = np.add.reduceat(gaps, bounds[:-1])
    share = 1 / len(durations)
    candidates = []
    for signature in TIME_SIGNATURES:
        bar, fits = bar_ticks(signature), _fits(gaps, bounds, signature)
        places = range(0, bar, SEMIQUAVER)
        paths = [(fits[0, entry], (entry,)) for entry in places]  # The best way to each entry of the latest puntu.
        for fit, duration in zip(fits[1:], durations, strict=False):
            arrivals: list[tuple[float, tuple[int, ...]]] = []
            for entry in places:
                options = []
                for score, entries in paths:
                    if entry != (entries[-1] + duration) % bar:
                        score -= share * ODD_BAR_COST
                    elif entry == entries[-1]:
                        score += share * WHOLE_BARS_BONUS
                    options.append((score + fit[entry], (*entries, entry)))
                arrivals.append(max(options))
            paths = arrivals  # type: ignore[assignment]
        score, entries = max(paths)
        candidates.append((score, signature, entries))
    return max(candidates)[1:]


def evened_out(gaps: Integers, bounds: Integers, bar: int, entries: tuple[int, ...]) -> Integers:
    """With each puntu's last note held or cut so that the next one starts on its entry."""
    gaps = gaps.copy()
    for first, end, entry, next_entry in zip(bounds, bounds[1:], entries, entries[1:], strict=False):
        landings = (entry + gaps[first : end - 1].sum() + LENGTHS) % bar
        fitting = LENGTHS[(landings == next_entry) & (LENGTHS >= 2 * QUAVER)]
        if len(fitting):
            gaps[end - 1] = fitting[np.abs(fitting - gaps[end - 1]).argmin()]
    return gaps


def _fits(gaps: Integers, bounds: Integers, signature: tuple[int, int]) -> NDArray[np.float64]:
    """(puntus, ticks of the bar): how well each puntu sits if it starts there. Over a tune they add up to a mean."""
    bar, cadences = bar_ticks(signature), bounds[1:] - 1
    weights = np.minimum(gaps / QUAVER, HEAVIEST_NOTE)
    weights[cadences] += CADENCE_WEIGHT
    starts = np.cumsum(gaps) - gaps
    in_puntu = starts - np.repeat(starts[bounds[:-1]], np.diff(bounds))
    in_bar = (in_puntu[:, None] + np.arange(bar)) % bar
    held = gaps.copy()
    held[cadences] = np.minimum(held[cadences], 2 * QUAVER)  # The remainder may be a rest.
    accents = beat_strengths(signature)[in_bar] - TIE_COST * (in_bar + held[:, None] > bar)
    return np.add.reduceat(accents * weights[:, None], bounds[:-1]) / weights.sum()
