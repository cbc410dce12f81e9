"""A song's parts, and what each is for. The chorus is where the sung words come back."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import Harmony
from studio.mashup.analysis.levels import Levels, means_between
from studio.mashup.analysis.segmentation import Bars, bar_likeness, group_repeats, segment
from studio.mashup.analysis.stanzas import Stanza
from studio.runtime.i18n import translatable

INTRO = translatable("intro")
VERSE = translatable("verse")
CHORUS = translatable("chorus")
BRIDGE = translatable("bridge")
BREAK = translatable("break")
OUTRO = translatable("outro")

FEWEST_BARS = 6  # A shorter song is one part.
TIMBRE_FLOOR = 0.05  # Of a band's mean power: how much quieter than this it gets makes no difference.
SUNG_PART = 0.4  # The share of its time.
# Where no words come back, the chorus is what is loudest and repeats. These count against its log power.
VOICE_WEIGHT = 0.25
REPEAT_BONUS = 0.3
MOST_REPEATS = 3
OPENING_PENALTY = 0.25
LETTERS = 26


@dataclass(frozen=True)
class Part:
    start: float  # Seconds.
    end: float
    label: str  # Parts that repeat each other share a letter.
    kind: str


def find_parts(grid: Grid, harmony: Harmony, levels: Levels, stanzas: list[Stanza], seconds: float) -> list[Part]:
    """They meet on bar lines, and cover all of the song but its silences."""
    sounding = levels.sounding_spans(seconds)
    bars = _sounding_bars(grid.covering(seconds).downbeats, sounding, harmony, levels, stanzas)
    if len(bars.starts) < FEWEST_BARS:
        return [Part(start, end, "A", VERSE) for start, end in sounding]
    likeness = bar_likeness(bars)
    spans = segment(bars, likeness)
    is_hook = [bool(bars.hook[span].mean() > max(bars.verse[span].mean(), SUNG_PART)) for span in spans]
    groups = group_repeats(spans, likeness, is_hook)
    sung = [index for index, span in enumerate(spans) if (bars.hook + bars.verse)[span].mean() > SUNG_PART]
    body = sung or _instrumental_body(len(spans))
    if any(is_hook):
        choruses = [index for index in body if is_hook[index]]
    else:
        choruses = _loudest_repeat(body, groups, [_loudness(bars.timbre[span]) for span in spans])
    return [
        Part(
            start=float(bars.starts[span[0]]),
            end=float(bars.ends[span[-1]]),
            label=chr(ord("A") + groups[index] % LETTERS) + "'" * (groups[index] // LETTERS),
            kind=_kind(index, body, choruses, groups),
        )
        for index, span in enumerate(spans)
    ]


def _sounding_bars(
    downbeats: NDArray[np.float64],
    sounding: list[tuple[float, float]],
    harmony: Harmony,
    levels: Levels,
    stanzas: list[Stanza],
) -> Bars:
    """The first and last bar of each stretch of sound reach to its edges."""
    middles = (downbeats[:-1] + downbeats[1:]) / 2
    starts, ends = downbeats[:-1].copy(), downbeats[1:].copy()
    kept = np.zeros(len(middles), bool)
    for start, end in sounding:
        if len(inside := np.flatnonzero((start <= middles) & (middles < end))):
            kept[inside] = True
            starts[inside[0]], ends[inside[-1]] = start, end

    voice = levels.voice_power if levels.has_singer else np.zeros_like(levels.voice_power)
    power = np.column_stack([levels.backing, voice])
    half_bars = np.sort(np.concatenate([downbeats, middles]))
    hook = _shares([stanza for stanza in stanzas if stanza.is_hook], downbeats)
    verse = _shares([stanza for stanza in stanzas if not stanza.is_hook], downbeats)
    return Bars(
        starts=starts[kept],
        ends=ends[kept],
        chords=harmony.between(half_bars)[:-1].reshape(-1, 2 * 12)[kept],
        timbre=np.log(means_between(power, downbeats) + TIMBRE_FLOOR * power.mean(0) + 1e-6)[kept],
        hook=hook[kept],
        verse=verse[kept],
    )


def _shares(stanzas: list[Stanza], downbeats: NDArray[np.float64]) -> NDArray[np.float64]:
    """How much of each bar the stanzas cover."""
    covered = sum((downbeats.clip(stanza.start, stanza.end) for stanza in stanzas), np.zeros_like(downbeats))
    return np.diff(covered) / np.diff(downbeats)


def _instrumental_body(count: int) -> list[int]:
    """All but an intro and an outro, if there are parts enough."""
    return list(range(1, count - 1) if count > 3 else range(count))


def _loudness(timbre: NDArray[np.float64]) -> float:
    return float(timbre.mean() + VOICE_WEIGHT * timbre[:, -1].mean())


def _loudest_repeat(body: list[int], groups: list[int], loudness: list[float]) -> list[int]:
    def prominence(parts: list[int]) -> float:
        score = float(np.mean([loudness[index] for index in parts])) + REPEAT_BONUS * min(len(parts), MOST_REPEATS)
        return score - OPENING_PENALTY if parts[0] == body[0] else score

    return max(([other for other in body if groups[other] == groups[index]] for index in body), key=prominence)


def _kind(index: int, body: list[int], choruses: list[int], groups: list[int]) -> str:
    if index < body[0]:
        return INTRO
    if index > body[-1]:
        return OUTRO
    if index not in body:
        return BREAK
    if index in choruses:
        return CHORUS
    is_late = index > max(choruses[0], len(groups) / 2)
    return BRIDGE if is_late and groups.count(groups[index]) == 1 else VERSE
