"""A singer's lines grouped into verses and hooks. A hook is what comes back with the same words."""

from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.levels import smoothed
from studio.mashup.analysis.singing import STEP, TINY, Singing
from studio.mashup.analysis.sung_lines import CLEAR_REST, POOLED_STEPS, Line, find_lines, voice_decibels, word_features

RETURNS = 0.5  # The likeness from which a line is taken to come back. Other words to one tune reach about 0.45.
CLOSE_VERSES = 0.35
CLEAR_SPREAD = 0.15
CHANGE_COST = 0.6  # Of going from verse to hook or back, in likeness times seconds.
HURRY_COST = 0.2  # More, for doing so with no rest.
PARTING_REST = 5.0  # Seconds. A rest this long ends any stanza.
LONGEST_STANZA = 36.0
SHORTEST_HOOK = 6.0
LONGEST_TAIL = 10.0  # Of a hook whose last line is drawn out or varied, and so does not seem to come back.
TAIL_REST = 0.6
SHORTEST_VERSE = 6.0  # Sung seconds.
SPARSEST_VERSE = 0.5  # The share of its time that is sung.
FAINTEST_VERSE = -2.5  # dB against the voice's usual level.
EDGE_REACH = 3.0  # Seconds that a hook's edge may move, where the singer takes no clear rest.
SAME_WORDS = 0.35  # The cosine, at one moment, from which two passages are taken to agree.
LOUD_EDGE_COST = 4.0  # In moments of agreement, of an edge where the voice is at its usual level.
REST_REACH = 0.6  # Seconds. An edge this near a clear rest was found at a consonant, and belongs in the rest.
# Seconds kept around a stanza, at least and at most: for a soft first consonant, and for its last note to die away.
ROOM_BEFORE = 0.1, 0.4
ROOM_AFTER = 0.13, 0.9
DIED_AWAY = -26.0  # dB against the voice's usual level.


@dataclass(frozen=True)
class Stanza:
    start: float  # Seconds.
    end: float
    is_hook: bool
    has_refrain: bool = False  # It holds the line that comes back most, where a song has several hooks.


def find_stanzas(singing: Singing) -> list[Stanza]:
    """In order. Ad-libs and leaked solos, which are faint or sparse, are in none."""
    lines = find_lines(singing)
    groups = []
    for group, is_hook in _grouped(lines):
        kept = group if is_hook else _verse_in(group)
        if kept:
            groups += [(part, is_hook) for part in _parted(kept)]
    decibels = voice_decibels(singing)
    words = word_features(singing, decibels)
    refrains = _refrain_times([line for group, is_hook in groups if is_hook for line in group])
    stanzas = []
    for group, is_hook in groups:
        start, end = group[0].start, group[-1].end
        rest_before, rest_after = _rests_around(group, lines)
        surest = [line for line in group if line.likeness > RETURNS]
        if is_hook and surest and end - start > 2 * EDGE_REACH:
            if rest_before < CLEAR_REST:
                start = _in_rest(_hook_edge(words, decibels, start, surest[0].lag, is_start=True), lines)
            if rest_after < CLEAR_REST:
                end = _in_rest(_hook_edge(words, decibels, end, surest[-1].lag, is_start=False), lines)
        stanzas.append(Stanza(start, end, is_hook, is_hook and any(start <= time < end for time in refrains)))
    return _with_room(stanzas, groups, decibels)


def _refrain_times(hook_lines: list[Line]) -> list[float]:
    """Each time that the line which comes back most is sung."""
    refrain = max(hook_lines, key=lambda line: (len(line.returns), line.likeness), default=None)
    return [refrain.middle, *refrain.returns] if refrain and refrain.returns else []


def _grouped(lines: list[Line]) -> list[tuple[list[Line], bool]]:
    """Runs of lines, and whether each is a hook."""
    groups: list[tuple[list[Line], bool]] = []
    for line, is_hook in zip(lines, _hook_labels(lines), strict=True):
        if groups and groups[-1][1] == is_hook and line.start - groups[-1][0][-1].end < PARTING_REST:
            groups[-1][0].append(line)
        else:
            groups.append(([line], is_hook))
    groups = [(group, is_hook and group[-1].end - group[0].start >= SHORTEST_HOOK) for group, is_hook in groups]
    joined = groups[:1]
    for group, is_hook in groups[1:]:
        rest_before, rest_after = _rests_around(group, lines)
        is_tail = rest_before < TAIL_REST and rest_after >= PARTING_REST
        if joined[-1][1] and is_tail and group[-1].end - group[0].start < LONGEST_TAIL:
            joined[-1][0].extend(group)
        else:
            joined.append((group, is_hook))
    return joined


def _hook_labels(lines: list[Line]) -> list[bool]:
    """The labelling that agrees best with the lines' likeness, and changes seldom and at rests (Viterbi)."""
    best: dict[bool, tuple[float, list[bool]]] = {False: (0.0, []), True: (0.0, [])}
    threshold, previous_end = _threshold(lines), -PARTING_REST
    for line in lines:
        rest = line.start - previous_end
        cost = 0.0 if rest >= PARTING_REST else CHANGE_COST + HURRY_COST * max(1 - rest / CLEAR_REST, 0)
        evidence = {False: 0.0, True: (line.likeness - threshold) * (line.end - line.start)}
        arrivals = {label: max(best[label], (best[not label][0] - cost, best[not label][1])) for label in best}
        best = {label: (score + evidence[label], [*path, label]) for label, (score, path) in arrivals.items()}
        previous_end = line.end
    return max(best.values())[1]


def _threshold(lines: list[Line]) -> float:
    """Higher where the verses keep so close to one tune that even they are alike, and the hook is more alike still."""
    low, high = np.percentile([line.likeness for line in lines] or [0], (20, 85))
    return max(RETURNS, (low + high) / 2) if low > CLOSE_VERSES and high - low > CLEAR_SPREAD else RETURNS


def _verse_in(group: list[Line]) -> list[Line]:
    """Without the faint lines that lead into it. Empty if what is left is too little to be a verse."""
    verse = list(dropwhile(lambda line: line.level < FAINTEST_VERSE, group))
    lengths = [line.end - line.start for line in verse]
    if sum(lengths) < SHORTEST_VERSE or sum(lengths) < SPARSEST_VERSE * (verse[-1].end - verse[0].start):
        return []
    return verse if np.average([line.level for line in verse], weights=lengths) >= FAINTEST_VERSE else []


def _parted(group: list[Line]) -> list[list[Line]]:
    """A long run is parted at its longest rest near the middle, again and again."""
    start, end = group[0].start, group[-1].end
    if end - start <= LONGEST_STANZA:
        return [group]

    def merit(index: int) -> float:
        share = (group[index].start - start) / (end - start)
        return (min(group[index].start - group[index - 1].end, 1) + 0.1) * min(share, 1 - share)

    cut = max(range(1, len(group)), key=merit)
    return _parted(group[:cut]) + _parted(group[cut:])


def _rests_around(group: list[Line], lines: list[Line]) -> tuple[float, float]:
    start, end = group[0].start, group[-1].end
    before = min((start - line.end for line in lines if line.end <= start), default=PARTING_REST)
    after = min((line.start - end for line in lines if line.start >= end), default=PARTING_REST)
    return before, after


def _hook_edge(
    words: NDArray[np.float32], decibels: NDArray[np.floating], near: float, lag: int, is_start: bool
) -> float:
    """The quiet moment at which the words begin, or cease, to agree with those `lag` rows away."""
    row_seconds = STEP * POOLED_STEPS
    rows = np.arange(round((near - EDGE_REACH) / row_seconds), round((near + EDGE_REACH) / row_seconds))
    here, there = (words[indices.clip(0, len(words) - 1)] for indices in (rows, rows + lag))
    norms = np.linalg.norm(here, axis=1) * np.linalg.norm(there, axis=1)
    agreement = (here * there).sum(1) / (norms + TINY) - SAME_WORDS * here.any(1)
    before = np.cumsum(agreement)
    steps = np.arange(rows[0] * POOLED_STEPS, rows[-1] * POOLED_STEPS).clip(0, len(decibels) - 1)
    inside = np.interp(steps, rows * POOLED_STEPS, -before if is_start else before)
    loudness = smoothed(10 ** (decibels[steps] / 20), 5)
    return float(steps[np.argmax(inside - LOUD_EDGE_COST * loudness)] * STEP)


def _in_rest(edge: float, lines: list[Line]) -> float:
    for earlier, later in pairwise(lines):
        is_clear = later.start - earlier.end >= CLEAR_REST
        if is_clear and earlier.end - REST_REACH < edge < later.start + REST_REACH:
            return float(np.clip(edge, earlier.end + CLEAR_REST / 2, later.start - CLEAR_REST / 2))
    return edge


def _quiet_moment(decibels: NDArray[np.floating], nearest: float, furthest: float) -> float:
    """Going from the one time to the other: where the voice has first died away, or else where it is quietest."""
    times = np.linspace(nearest, furthest, round(abs(furthest - nearest) / STEP) + 1)
    levels = np.interp(times / STEP, np.arange(len(decibels)), decibels)
    return float(times[np.maximum(levels, DIED_AWAY).argmin()])


def _with_room(
    stanzas: list[Stanza], groups: list[tuple[list[Line], bool]], decibels: NDArray[np.floating]
) -> list[Stanza]:
    """Verses meet the hooks whose edges moved, and each stanza gets a little of the rests around it."""
    stanzas = list(stanzas)
    for index, ((earlier, _), (later, _)) in enumerate(pairwise(groups)):
        if later[0].start - earlier[-1].end < CLEAR_REST:
            first, second = stanzas[index : index + 2]
            joint = first.end if first.is_hook else second.start
            stanzas[index : index + 2] = replace(first, end=joint), replace(second, start=joint)
    joints = [0.0, *((first.end + second.start) / 2 for first, second in pairwise(stanzas)), np.inf]
    roomy = []
    for stanza, (earliest, latest) in zip(stanzas, pairwise(joints), strict=False):
        if stanza.end > stanza.start:
            start = _quiet_moment(decibels, *(max(stanza.start - room, earliest) for room in ROOM_BEFORE))
            end = _quiet_moment(decibels, *(min(stanza.end + room, latest) for room in ROOM_AFTER))
            roomy.append(replace(stanza, start=start, end=end))
    return roomy
