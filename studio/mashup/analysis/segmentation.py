"""Where a song's parts change, and which of them repeat each other, from how alike its bars are."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

CONTEXT_BARS = 4  # On either side of a bar line.
REPEAT_PERCENTILE = 75  # Two bars more alike than this share of all pairs count as a repeat.
LONGEST_PART = 24  # Bars.
USUAL_LONGEST = 16
SHORTEST_USUAL = 4
# Costs are in standard deviations of novelty, times NOVELTY_WEIGHT.
NOVELTY_WEIGHT = 0.7
PART_COST = 0.9
LENGTH_COSTS = {4: 0.6, 8: 0.0, 12: 0.5, 16: 0.1}  # By bars.
OTHER_EVEN_COST = 1.0
ODD_COST = 1.4
OUTER_COST = 0.6  # An intro or an outro may have any length.
TOO_SHORT_COST = 4.0
SINGLE_BAR_COST = 1.0
OVERLONG_BAR_COST = 0.15
MIXED_BAR_COST = 2.0  # For each bar of hook in a verse, or of verse in a hook.
# Parts repeat each other from this far along the way from any two bars' likeness to that of well matched parts.
REPEAT_THRESHOLD = 0.62
LOWEST_THRESHOLD, HIGHEST_THRESHOLD = 0.5, 0.9


@dataclass(frozen=True)
class Bars:
    """A row for each bar that is not silence."""

    starts: Floats  # Seconds.
    ends: Floats
    chords: Floats  # The unit chroma of each half, side by side.
    timbre: Floats  # Log power of the backing's band groups, and last of the voice.
    hook: Floats  # The share of the bar in which words that come back are sung.
    verse: Floats  # The same, of other words.


def bar_likeness(bars: Bars) -> Floats:
    """Of each bar to each other, from about 0 to 1."""
    squares = np.square(bars.timbre).sum(1)
    distances = np.maximum(squares[:, None] + squares - 2 * bars.timbre @ bars.timbre.T, 0)
    of_timbre = np.exp(-distances / (np.median(distances) + 0.5))  # The 0.5 serves a song that never changes.
    of_chords = bars.chords @ bars.chords.T / 2
    return (of_chords + of_timbre) / 2


def segment(bars: Bars, likeness: Floats) -> list[range]:
    """The bars of each part. No part reaches across a silence."""
    novelty = _novelty(likeness)
    after_silence = np.flatnonzero(bars.starts[1:] > bars.ends[:-1]) + 1
    stretches = pairwise([0, *after_silence.tolist(), len(bars.starts)])
    return [span for first, last in stretches for span in _best_spans(range(first, last), novelty, bars)]


def _novelty(likeness: Floats) -> Floats:
    """At each bar line: how unlike the two sides sound (Foote, 2000), and how many repeats start or stop there."""
    taper = np.hanning(2 * CONTEXT_BARS + 4)[2:-2]
    sides = np.repeat([-1.0, 1.0], CONTEXT_BARS) * taper
    windows = [slice(line, line + 2 * CONTEXT_BARS) for line in range(len(likeness) + 1)]

    padded = np.pad(likeness, CONTEXT_BARS, "edge")
    contrast = np.array([sides @ padded[window, window] @ sides for window in windows])

    by_lag = np.stack([np.roll(row, -bar) for bar, row in enumerate(likeness)])
    repeats = np.maximum(by_lag - np.percentile(likeness, REPEAT_PERCENTILE), 0)
    repeats = np.pad(repeats, ((CONTEXT_BARS, CONTEXT_BARS), (0, 0)), "edge")
    turnover = np.array([np.linalg.norm(sides @ repeats[window]) for window in windows])
    return NOVELTY_WEIGHT * (_standardised(contrast) + _standardised(turnover))


def _standardised(cue: Floats) -> Floats:
    return (cue - cue.mean()) / (cue.std() + 0.02)  # A cue that hardly varies is not blown up.


def _best_spans(stretch: range, novelty: Floats, bars: Bars) -> list[range]:
    """By dynamic programming over the bar line at which the last part ends."""
    hook_before, verse_before = (np.cumsum([0, *shares]).tolist() for shares in (bars.hook, bars.verse))
    best: dict[int, tuple[float, list[range]]] = {stretch.start: (0.0, [])}
    for end in range(stretch.start + 1, stretch.stop + 1):
        scores = {}
        for start in range(max(stretch.start, end - LONGEST_PART), end):
            is_outer = start == stretch.start or end == stretch.stop
            mixed_bars = min(hook_before[end] - hook_before[start], verse_before[end] - verse_before[start])
            scores[start] = best[start][0] - _length_cost(end - start, is_outer) - MIXED_BAR_COST * mixed_bars
        start = max(scores, key=scores.__getitem__)
        best[end] = (scores[start] + novelty[end], [*best[start][1], range(start, end)])
    return best[stretch.stop][1]


def _length_cost(bars: int, is_outer: bool) -> float:
    cost = PART_COST + OVERLONG_BAR_COST * max(0, bars - USUAL_LONGEST)
    if bars in LENGTH_COSTS:
        return cost + LENGTH_COSTS[bars]
    if bars == 1:
        cost += SINGLE_BAR_COST
    if is_outer:
        return cost + OUTER_COST
    if bars < SHORTEST_USUAL:
        cost += TOO_SHORT_COST
    return cost + (ODD_COST if bars % 2 else OTHER_EVEN_COST)


def group_repeats(spans: list[range], likeness: Floats, is_hook: list[bool]) -> list[int]:
    """A number for each part, shared with those that it repeats. A hook repeats only other hooks."""
    agreements = np.array([[_agreement(one, other, likeness) for other in spans] for one in spans])
    np.fill_diagonal(agreements, 0)
    usual = float(np.median(likeness))
    well_matched = np.percentile(agreements.max(1), REPEAT_PERCENTILE)
    threshold = np.clip(usual + REPEAT_THRESHOLD * (well_matched - usual), LOWEST_THRESHOLD, HIGHEST_THRESHOLD)
    agreements[np.not_equal.outer(is_hook, is_hook)] = 0
    groups: list[int] = []
    for index in range(len(spans)):
        means = [agreements[index, :index][np.equal(groups, group)].mean() for group in range(len(set(groups)))]
        is_repeat = max(means, default=0) > threshold
        groups.append(int(np.argmax(means)) if is_repeat else len(means))
    return groups


def _agreement(one: range, other: range, likeness: Floats) -> float:
    """Of the shorter part with the stretch of the longer that is most like it."""
    short, long = sorted((one, other), key=len)
    block = likeness[short.start : short.stop, long.start : long.stop]
    return max(block.diagonal(offset).mean() for offset in range(len(long) - len(short) + 1))
