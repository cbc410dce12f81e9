"""Edits to a doinu. Notes are named by their place in the whole tune, and times are in ticks.

A tune stays one voice: a note that is pushed into its neighbour shortens it, and stops before it would swallow it.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise

from studio.doinu.tune import PITCH_RANGE, TICKS_PER_QUARTER, Doinu, Note, in_lines, ticks
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, Neurri
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

SHORTEST = 2  # Ticks: a triplet semiquaver.
SEMIQUAVER = 3


@dataclass
class _Span:
    pitch: int
    start: int
    end: int
    line: int
    held: bool = False


def move(tune: Doinu, chosen: Collection[int], delay: int, semitones: int) -> Doinu:
    spans = _spans(tune)
    pitches = [spans[place].pitch for place in chosen]
    semitones = min(max(semitones, PITCH_RANGE[0] - min(pitches)), PITCH_RANGE[-1] - max(pitches))
    delay = max(delay, -ticks(tune.lead_in) - spans[min(chosen)].start)
    for place, (span, following) in enumerate(pairwise(spans)):
        if place in chosen and place + 1 not in chosen:
            delay = min(delay, max(0, following.end - _least(following) - span.end))
        elif place + 1 in chosen and place not in chosen:
            delay = max(delay, min(0, span.start + _least(span) - following.start))
    for span in (spans[place] for place in chosen):
        span.pitch, span.start, span.end = span.pitch + semitones, span.start + delay, span.end + delay
    return _rebuilt(tune, _untangled(spans, chosen))


def resize(tune: Doinu, chosen: Collection[int], extra: int) -> Doinu:
    spans = _spans(tune)
    for place in chosen:
        span = spans[place]
        span.end = max(span.end + extra, span.start + _least(span))
        for following in spans[place + 1 : place + 2]:
            span.end = min(span.end, following.start if place + 1 in chosen else following.end - _least(following))
    return _rebuilt(tune, _untangled(spans, chosen))


def add(tune: Doinu, at: int, pitch: int, length: int) -> tuple[Doinu, int]:
    """Also returns the note's place. In a rest it fills up to `length`; on a note it takes what is left of it."""
    spans, at = _spans(tune), max(at, -ticks(tune.lead_in))
    pitch = min(max(pitch, PITCH_RANGE[0]), PITCH_RANGE[-1])
    place = bisect_left(spans, at + SHORTEST, key=lambda span: span.start)
    host = spans[max(place - 1, 0)]
    end = min(at + length, spans[place].start) if place < len(spans) else at + length
    if place and at < host.start + SHORTEST:
        host.pitch = pitch
        return _rebuilt(tune, spans), place - 1
    if place and at < host.end:
        end, host.end = max(host.end, min(end, at + SHORTEST)), at
    spans.insert(place, _Span(pitch, at, end, host.line))
    return _rebuilt(tune, spans), place


def delete(tune: Doinu, chosen: Collection[int]) -> Doinu:
    spans = [span for place, span in enumerate(_spans(tune)) if place not in chosen]
    if len({span.line for span in spans}) < len(tune.lines):
        raise Refusal(tr("Every line keeps at least one note. To drop a line, join it to the one before with B."))
    return _rebuilt(tune, spans)


def split(tune: Doinu, chosen: Collection[int], snap: int) -> Doinu:
    spans = []
    for place, span in enumerate(_spans(tune)):
        length = span.end - span.start
        if place not in chosen or length < 2 * SHORTEST:
            spans.append(span)
            continue
        step = next(step for step in (snap, SEMIQUAVER, SHORTEST) if length >= 2 * step)
        middle = span.start + min(math.ceil(length / 2 / step) * step, length - step)
        spans += [replace(span, end=middle), replace(span, start=middle)]
    return _rebuilt(tune, spans)


def join(tune: Doinu, chosen: Collection[int]) -> Doinu:
    """Neighbours in a line become one note, at the first one's pitch. A lone note takes in the next."""
    spans: list[_Span] = []
    chosen = {*chosen, min(chosen) + 1} if len(chosen) == 1 else chosen
    for place, span in enumerate(_spans(tune)):
        if place in chosen and place - 1 in chosen and spans[-1].line == span.line:
            spans[-1].end = span.end
        else:
            spans.append(span)
    return _rebuilt(tune, spans)


def move_break(tune: Doinu, line: int, place: int) -> Doinu:
    """Makes `line` start at the note `place`, or as near it as a neurri allows. The neurri follows."""
    before, start, end = line_starts(tune)[line - 1 : line + 2]
    earliest, latest = max(before + 1, end - MOST_SYLLABLES), min(end - 1, before + MOST_SYLLABLES)
    place = min(max(place, earliest), latest)
    if place == start or earliest > latest:
        return tune
    return _relined(tune, line - 1, 2, [place - before, end - place], tune.neurri.rhyming[line - 1 : line + 1])


def toggle_break(tune: Doinu, place: int) -> Doinu:
    """Starts a new line at the note or, if one starts there, joins it to the line before."""
    firsts, line = line_starts(tune), line_of(tune, place)
    rhymes = tune.neurri.rhyming[line]
    if place != firsts[line]:
        return _relined(tune, line, 1, [place - firsts[line], firsts[line + 1] - place], (False, rhymes))
    return _relined(tune, line - 1, 2, [firsts[line + 1] - firsts[line - 1]], (rhymes,)) if line else tune


def toggle_puntu(tune: Doinu, line: int) -> Doinu:
    marks = list(tune.neurri.rhyming)
    marks[line] = not marks[line]
    return _changed(tune, replace(tune, neurri=Neurri.marked(tune.neurri.lines, marks)))


def adopt_counts(tune: Doinu) -> Doinu:
    """Makes the neurri whatever the lines now hold."""
    return _relined(tune, 0, len(tune.lines), [len(line) for line in tune.lines], tune.neurri.rhyming)


def line_starts(tune: Doinu) -> list[int]:
    """The place of each line's first note, then the number of notes."""
    return [0, *accumulate(map(len, tune.lines))]


def line_of(tune: Doinu, place: int) -> int:
    return bisect_right(line_starts(tune)[1:-1], place)


def _relined(tune: Doinu, first: int, replaced: int, counts: list[int], marks: tuple[bool, ...]) -> Doinu:
    held, wanted, rhyming = [len(line) for line in tune.lines], list(tune.neurri.lines), list(tune.neurri.rhyming)
    part = slice(first, first + replaced)
    held[part], wanted[part], rhyming[part] = counts, counts, marks
    if len(wanted) > MOST_LINES or max(wanted) > MOST_SYLLABLES:
        raise Refusal(tr("A neurri has up to {0} lines of up to {1} syllables.", MOST_LINES, MOST_SYLLABLES))
    return _changed(tune, replace(tune, neurri=Neurri.marked(wanted, rhyming), lines=in_lines(tune.notes, held)))


def _least(span: _Span) -> int:
    """How short a note may be squeezed."""
    return min(SEMIQUAVER, span.end - span.start)


def _spans(tune: Doinu) -> list[_Span]:
    return [
        _Span(n.pitch, ticks(n.start), ticks(n.end), line, n.held)
        for line, notes in enumerate(tune.lines)
        for n in notes
    ]


def _untangled(spans: list[_Span], chosen: Collection[int]) -> list[_Span]:
    for place, (span, following) in enumerate(pairwise(spans)):
        if place in chosen:
            following.start = max(following.start, span.end)
        else:
            span.end = min(span.end, following.start)
    return spans


def _rebuilt(tune: Doinu, spans: list[_Span]) -> Doinu:
    first = spans[0].start
    lines = tuple(
        tuple(replace(Note.between(span.pitch, span.start - first, span.end - first), held=span.held) for span in line)
        for _, line in groupby(spans, lambda span: span.line)
    )
    return _changed(tune, replace(tune, lines=lines, lead_in=(ticks(tune.lead_in) + first) / TICKS_PER_QUARTER))


def _changed(old: Doinu, new: Doinu) -> Doinu:
    return old if new == old else new.derived()
