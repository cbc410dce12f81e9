"""Finding where a melody's lines and puntus end."""

import math
from itertools import pairwise

import numpy as np

from studio.doinu.tune import Note
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, NAMED_NEURRIS, Neurri, parse_neurri

# A pause is in doublings of the usual step between notes, and a line's score is in the same unit.
USUAL_LINE = 7.3  # Notes.
LENGTH_WEIGHT = 6  # Against a line's squared log-ratio to the usual one.
BREAK_COST = 0.5
NAMED_BONUS = 0.45  # For each line, since a known neurri that fits the notes exactly is seldom a coincidence.
LONGEST_PAUSE = 2.5  # A longer note says no more than this.
REST_BONUS = 1.0
SHORTEST_REST = 0.4  # Quarter notes.
PUNTU_PAUSE = 2.0


def find_neurri(notes: list[Note], expected: Neurri | None, marked: list[int] | None) -> Neurri:
    """`marked` is where the file says that lines start, and the number of notes."""
    pauses = pauses_after(notes)
    if marked and len(marked) <= MOST_LINES + 1 and max(np.diff(marked)) <= MOST_SYLLABLES:
        return _with_puntus(np.diff(marked).tolist(), pauses)
    if expected and sum(expected.lines) == len(notes):
        return expected

    def score(neurri: Neurri) -> float:
        ends = np.cumsum(neurri.lines) - 1
        return sum(_line_score(count, pauses[end]) for count, end in zip(neurri.lines, ends, strict=True))

    free = _with_puntus(_best_counts(pauses), pauses)
    scores = {free: score(free)}
    for named in map(parse_neurri, NAMED_NEURRIS):
        if sum(named.lines) == len(notes):
            scores[named] = score(named) + NAMED_BONUS * len(named.lines)
    return max(scores, key=scores.__getitem__)


def pauses_after(notes: list[Note]) -> list[float]:
    """How much each note sounds like an ending: held long, or followed by a rest."""
    steps = [following.start - note.start for note, following in pairwise(notes)]
    usual = float(np.median(steps)) if steps else 1.0
    pauses = []
    for note, step in zip(notes, steps, strict=False):
        held = min(math.log2(step / usual), LONGEST_PAUSE)
        pauses.append(held + REST_BONUS if step - note.length > SHORTEST_REST else held)
    return [*pauses, 0.0]


def _line_score(count: int, pause: float) -> float:
    return pause - BREAK_COST - LENGTH_WEIGHT * math.log(count / USUAL_LINE) ** 2


def _best_counts(pauses: list[float]) -> list[int]:
    shortest = math.ceil(len(pauses) / MOST_LINES)
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}  # For each number of notes: a score, and its lines.
    for end in range(shortest, len(pauses) + 1):
        options = []
        for count in range(shortest, MOST_SYLLABLES + 1):
            if end - count in best:
                score, counts = best[end - count]
                options.append((score + _line_score(count, pauses[end - 1]), [*counts, count]))
        best[end] = max(options)
    _, counts = best[len(pauses)]
    return counts


def _with_puntus(counts: list[int], pauses: list[float]) -> Neurri:
    """As in the named neurri with these counts; or else a puntu ends at a long pause, or after two lines."""
    if (usual := parse_neurri("/".join(map(str, counts)))).name in NAMED_NEURRIS:
        return usual
    after_lines = [pauses[end - 1] for end in np.cumsum(counts)]
    ends_puntu: list[bool] = []
    for pause, following in pairwise([*after_lines, math.inf]):
        is_second_line = ends_puntu[-1:] == [False]
        ends_puntu.append(is_second_line or pause >= max(following, PUNTU_PAUSE))
    return Neurri.marked(counts, ends_puntu)
