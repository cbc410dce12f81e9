"""A song's parts: where they change, which repeat, and what each is for."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import Harmony
from studio.mashup.analysis.levels import Levels, means_between
from studio.runtime.i18n import translatable

INTRO, VERSE, CHORUS, BRIDGE, BREAK, OUTRO = (
    translatable("intro"),
    translatable("verse"),
    translatable("chorus"),
    translatable("bridge"),
    translatable("break"),
    translatable("outro"),
)
LONGEST_PART, PART_COST = 24, 0.9
LENGTH_COSTS = {4: 0.6, 8: 0.0, 12: 0.5, 16: 0.1}  # By bars. Others cost more.
CONTEXT_BARS = 4


@dataclass(frozen=True)
class Part:
    start: float
    end: float
    label: str  # Parts that repeat each other share a letter.
    kind: str


def find_parts(grid: Grid, harmony: Harmony, levels: Levels, sings: bool, seconds: float) -> list[Part]:
    """They cover the song, and meet on bar lines."""
    bars = grid.covering(seconds).downbeats
    if len(bars) <= 6:
        return [Part(0.0, seconds, "A", VERSE)]
    power = np.column_stack([levels.backing, levels.voice_power * sings])
    timbre = np.log(means_between(power, bars) + 0.05 * power.mean(0) + 1e-6)
    alike = _likeness(harmony, timbre, bars)
    spans = [range(*pair) for pair in pairwise(_boundaries(_novelty(alike)))]
    labels = _labels(spans, alike)
    sung = [not sings or means_between(levels.sung, bars[[s.start, s.stop]])[0] > 0.4 for s in spans]
    loudness = [timbre[span].mean() + timbre[span, -1].mean() / 4 for span in spans]
    times = [0.0, *(float(bars[span.start]) for span in spans[1:]), seconds]
    kinds = _kinds(labels, sung, loudness, sings)
    return [
        Part(start, end, chr(ord("A") + label % 26) + "'" * (label // 26), kind)
        for (start, end), label, kind in zip(pairwise(times), labels, kinds, strict=True)
    ]


def _likeness(harmony: Harmony, timbre: NDArray[np.float64], bars: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each bar to each other, from about 0 to 1."""
    halves = np.interp(np.arange(2 * len(bars) - 1) / 2, np.arange(len(bars)), bars)
    chords = harmony.between(halves)[:-1].reshape(-1, 24)
    squares = (timbre**2).sum(1)
    distances = np.maximum(squares[:, None] + squares - 2 * timbre @ timbre.T, 0)
    return (chords @ chords.T / 2 + np.exp(-distances / (np.median(distances) + 0.5))) / 2


def _novelty(alike: NDArray[np.float64]) -> NDArray[np.float64]:
    """At each bar line: how unlike the two sides sound, and how many repeats start or stop there."""
    count, reach = len(alike), CONTEXT_BARS
    sides = np.repeat([-1.0, 1.0], reach) * np.hanning(2 * reach + 4)[2:-2]
    padded = np.pad(alike, reach, "edge")
    contrast = np.array([sides @ padded[n : n + 2 * reach, n : n + 2 * reach] @ sides for n in range(count + 1)])
    by_lag = np.stack([np.roll(row, -n) for n, row in enumerate(alike)])
    repeats = np.pad(np.maximum(by_lag - np.percentile(alike, 75), 0), ((reach, reach), (0, 0)), "edge")
    turnover = np.array([np.linalg.norm(sides @ repeats[n : n + 2 * reach]) for n in range(count + 1)])
    return 0.7 * np.sum([(cue - cue.mean()) / (cue.std() + 0.02) for cue in (contrast, turnover)], 0)


def _boundaries(novelty: NDArray[np.float64]) -> list[int]:
    count = len(novelty) - 1
    best: list[tuple[float, list[int]]] = [(0.0, [0])]
    for end in range(1, count + 1):
        options = []
        for start in range(max(0, end - LONGEST_PART), end):
            length, outer = end - start, start == 0 or end == count
            odd = 0.6 if outer else 1.0 + 0.4 * (length % 2) + 4 * (length < 4)
            cost = PART_COST + LENGTH_COSTS.get(length, odd + (length < 2)) + 0.15 * max(0, length - 16)
            options.append((best[start][0] + novelty[end] * (end < count) - cost, start))
        merit, start = max(options)
        best.append((merit, [*best[start][1], end]))
    return best[-1][1]


def _labels(spans: list[range], alike: NDArray[np.float64]) -> list[int]:
    def agreement(one: range, other: range) -> float:
        short, long = sorted((one, other), key=len)
        block = alike[short.start : short.stop, long.start : long.stop]
        return max(block.diagonal(offset).mean() for offset in range(len(long) - len(short) + 1))

    table = np.array([[agreement(one, other) * (one != other) for other in spans] for one in spans])
    usual = float(np.median(alike))
    threshold = min(0.9, max(0.5, usual + 0.62 * (np.percentile(table.max(1), 75) - usual)))
    labels: list[int] = []
    for place in range(len(spans)):
        means = [table[place, :place][np.equal(labels, label)].mean() for label in range(len(set(labels)))]
        labels.append(int(np.argmax(means)) if means and max(means) > threshold else len(means))
    return labels


def _kinds(labels: list[int], sung: list[bool], loudness: list[float], sings: bool) -> list[str]:
    """The chorus is what is sung loudest and returns."""
    places = [place for place, voiced in enumerate(sung) if voiced] or list(range(len(labels)))
    if not sings and len(places) > 3:
        places = places[1:-1]

    def prominence(label: int) -> float:
        own = [place for place in places if labels[place] == label]
        return float(np.mean([loudness[n] for n in own])) + 0.3 * min(len(own), 3) - 0.25 * (own[0] == places[0])

    chorus = max({labels[place] for place in places}, key=prominence)
    first_chorus = next(place for place in places if labels[place] == chorus)
    return [
        INTRO
        if place < places[0]
        else OUTRO
        if place > places[-1]
        else BREAK
        if place not in places
        else CHORUS
        if label == chorus
        else BRIDGE
        if labels.count(label) == 1 and place > max(first_chorus, len(labels) / 2)
        else VERSE
        for place, label in enumerate(labels)
    ]
