"""Finding where a melody's lines and puntus end."""

import math
from itertools import pairwise

import numpy as np

from studio.doinu.tune import Note
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, NAMED_NEURRIS, Neurri, parse_neurri

USUAL_LINE, BREAK_COST = 7.3, 0.5
NAMED_BONUS = 0.45  # For each line, since a known neurri that fits the notes exactly is seldom a coincidence.


def find_neurri(notes: list[Note], expected: Neurri | None, marked: list[int] | None) -> Neurri:
    """`marked` is where the file says that lines start, and the number of notes."""
    pauses = pauses_after(notes)
    if marked and len(marked) <= MOST_LINES + 1 and max(np.diff(marked)) <= MOST_SYLLABLES:
        return _with_puntus(np.diff(marked).tolist(), pauses)
    if expected and sum(expected.lines) == len(notes):
        return expected

    def merit(neurri: Neurri) -> float:
        ends = np.cumsum(neurri.lines) - 1
        return sum(_line_merit(count, pauses[end]) for count, end in zip(neurri.lines, ends, strict=True))

    free = _with_puntus(_best_counts(pauses), pauses)
    named = (neurri for neurri in map(parse_neurri, NAMED_NEURRIS) if sum(neurri.lines) == len(notes))
    return max(
        [free, *named], key=lambda neurri: merit(neurri) + NAMED_BONUS * len(neurri.lines) * (neurri is not free)
    )


def pauses_after(notes: list[Note]) -> list[float]:
    """How much each note sounds like an ending: held long, or followed by a rest."""
    gaps = [following.start - note.start for note, following in pairwise(notes)]
    usual = float(np.median(gaps)) if gaps else 1.0
    return [
        *(min(math.log2(gap / usual), 2.5) + (gap - n.length > 0.4) for n, gap in zip(notes, gaps, strict=False)),
        0.0,
    ]


def _line_merit(count: int, pause: float) -> float:
    return pause - BREAK_COST - 6 * math.log(count / USUAL_LINE) ** 2


def _best_counts(pauses: list[float]) -> list[int]:
    shortest = -(-len(pauses) // MOST_LINES)
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}
    for end in range(shortest, len(pauses) + 1):
        options = (count for count in range(shortest, MOST_SYLLABLES + 1) if end - count in best)
        best[end] = max(
            (best[end - count][0] + _line_merit(count, pauses[end - 1]), [*best[end - count][1], count])
            for count in options
        )
    return best[len(pauses)][1]


def _with_puntus(counts: list[int], pauses: list[float]) -> Neurri:
    """As in the named neurri with these counts; or else a puntu ends at a long pause, or after two lines."""
    if (usual := parse_neurri("/".join(map(str, counts)))).name in NAMED_NEURRIS:
        return usual
    heard, marks = [pauses[end - 1] for end in np.cumsum(counts)], list[bool]()
    for pause, following in pairwise([*heard, math.inf]):
        marks.append(marks[-1:] == [False] or pause >= max(following, 2.0))
    return Neurri.marked(counts, marks)
