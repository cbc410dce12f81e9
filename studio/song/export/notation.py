"""A tune's rhythm as it is written: measures, note values, ties, triplets and beams. Times are ticks from a bar line.

Each puntu starts a system. Where it starts on an upbeat the bar is split in two measures, as songbooks do.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from studio.doinu.performance import Repeat
from studio.doinu.tune import Doinu, ticks

SEMIQUAVER, QUAVER, CROTCHET, MINIM = 3, 6, 12, 24
BREATH = SEMIQUAVER  # A rest this short is the singer's business, and is not written.
MOST_NOTES_IN_SYSTEM = 24
MOST_BARS_IN_SYSTEM = 10


class Value(NamedTuple):
    name: str  # As MusicXML has it.
    flags: int = 0
    dotted: bool = False


PLAIN = {  # By length, longest first.
    48: Value("whole"),
    36: Value("half", dotted=True),
    24: Value("half"),
    18: Value("quarter", dotted=True),
    12: Value("quarter"),
    9: Value("eighth", flags=1, dotted=True),
    6: Value("eighth", flags=1),
    3: Value("16th", flags=2),
}
IN_TRIPLET = {
    16: Value("half"),
    12: Value("quarter", dotted=True),
    8: Value("quarter"),
    6: Value("eighth", flags=1, dotted=True),
    4: Value("eighth", flags=1),
    3: Value("16th", flags=2, dotted=True),
    2: Value("16th", flags=2),
    1: Value("32nd", flags=3),
}


class Span(NamedTuple):
    start: int
    end: int
    note: int | None  # Its index in the tune, or None for a rest.


@dataclass
class Figure:
    """One written note or rest: the whole of a span, or a part of it."""

    start: int
    end: int
    span: Span
    triplet: range | None  # The ticks under its bracket.
    beams: tuple[str, ...] = ()  # What each beam does here, in MusicXML's words.

    @property
    def value(self) -> Value:
        return (IN_TRIPLET if self.triplet else PLAIN)[self.end - self.start]


@dataclass(frozen=True)
class Measure:
    start: int
    end: int
    figures: list[Figure]
    starts_system: bool
    starts_repeat: bool


def written_measures(tune: Doinu, repeat: Repeat) -> list[Measure]:
    bar = ticks(tune.bar_length)
    lead_in = ticks(tune.lead_in) % bar
    line_starts = [lead_in + ticks(line[0].start) for line in tune.lines]
    line_starts = [start - start % SEMIQUAVER for start in line_starts]
    repeated = repeat.first_line(tune)
    # What comes round again lasts whole bars, so the last bar is short of the upbeat.
    comes_round_to = line_starts[repeated or 0]
    end = comes_round_to + ticks(tune.in_whole_bars((lead_in - comes_round_to) / CROTCHET + tune.notes[-1].end))
    if repeated is None:
        end = min(end, ticks(tune.in_whole_bars(lead_in / CROTCHET + tune.notes[-1].end)))
    systems = _system_starts(tune, line_starts, end)
    edges = sorted({*systems, comes_round_to, *range(bar, end, bar), end})
    return measures_between(tune, lead_in, edges, systems, None if repeated is None else comes_round_to)


def measures_between(
    tune: Doinu, first_note: int, edges: list[int], systems: set[int], repeat_from: int | None = None
) -> list[Measure]:
    bar = ticks(tune.bar_length)
    spans = _spans(tune, first_note, edges[0], edges[-1])
    span_starts = [span.start for span in spans]
    measures = []
    for start, stop in pairwise(edges):
        inside = spans[bisect_right(span_starts, start) - 1 : bisect_left(span_starts, stop)]
        beats = [start - start % bar + ticks(beat) for beat in (*tune.beats, tune.bar_length)]
        figures = _figures(inside, range(start, stop), beats)
        _beam(figures, beats)
        measures.append(Measure(start, stop, figures, start in systems, start == repeat_from))
    return measures


def _system_starts(tune: Doinu, line_starts: list[int], end: int) -> set[int]:
    """A puntu that is too long for one system breaks between its lines, or failing that at a bar line."""
    starts, notes, bar = [], 0, ticks(tune.bar_length)
    follows_puntu = (True, *tune.neurri.rhyming[:-1])
    for start, line, starts_puntu in zip(line_starts, tune.lines, follows_puntu, strict=True):
        if starts_puntu or notes + len(line) > MOST_NOTES_IN_SYSTEM:
            starts.append(start)
            notes = 0
        notes += len(line)
    longest = MOST_BARS_IN_SYSTEM * max(bar, 3 * CROTCHET) // bar * bar
    breaks = set(starts)
    for start, following in pairwise([*starts, end]):
        breaks.update(range(start - start % bar + longest, following - bar, longest))
    return breaks


def _spans(tune: Doinu, lead_in: int, start: int, end: int) -> list[Span]:
    """The notes and the rests between them."""
    notes, bar = tune.notes, ticks(tune.bar_length)
    starts = [lead_in + ticks(note.start) for note in notes]
    spans = [Span(start, starts[0], None)]
    for index, (begin, following) in enumerate(pairwise([*starts, end])):
        stop = lead_in + ticks(notes[index].end)
        if following - stop <= BREATH and stop % bar:
            stop = following
        spans += [Span(begin, stop, index), Span(stop, following, None)]
    return [span for span in spans if span.start < span.end]


def _figures(spans: list[Span], measure: range, beats: list[int]) -> list[Figure]:
    """`beats` are those of the bar, and its end."""
    triplets, figures = _triplets([span.start for span in spans[1:]], measure), []
    for span in spans:
        start, end = max(span.start, measure.start), min(span.end, measure.stop)
        while start < end:
            triplet = next((each for each in triplets if start in each), None)
            if triplet:
                length = max(length for length in IN_TRIPLET if start + length <= min(end, triplet.stop))
            else:
                room = min([end, *(each.start for each in triplets if each.start > start)]) - start
                is_rest = span.note is None
                length = next(n for n in PLAIN if n <= room and _shows_the_beat(start, start + n, beats, is_rest))
            figures.append(Figure(start, start + length, span, triplet))
            start += length
    return figures


def _triplets(changes: list[int], measure: range) -> list[range]:
    """Brackets over every change of note that is off the semiquavers: the shortest that hold whole notes."""
    edges, triplets = {measure.start, *changes, measure.stop}, list[range]()
    for change in changes:
        free_from = triplets[-1].stop if triplets else measure.start
        if change % SEMIQUAVER == 0 or change < free_from:
            continue
        quaver = change - change % QUAVER
        whole_notes = (
            range(start, start + length)
            for length in (QUAVER, CROTCHET, MINIM)
            for start in range(quaver, quaver - length, -QUAVER)
            if start >= free_from and {start, start + length} <= edges
        )
        triplets.append(next(whole_notes, range(max(quaver, free_from), min(quaver + QUAVER, measure.stop))))
    return triplets


def _shows_the_beat(start: int, end: int, beats: list[int], is_rest: bool) -> bool:
    """Whether a reader still sees where the beats fall, if this is written as one figure."""
    hidden = [beat for beat in beats if start < beat < end]
    if not hidden:
        return True
    if start in beats and end in beats:
        divides_bar = (beats[-1] - beats[0]) % (end - start) == 0 or len(beats) - 1 != 4
        return not is_rest or (divides_bar and (start - beats[0]) % (end - start) == 0)
    in_crotchets = all(later - beat == CROTCHET for beat, later in pairwise(beats))
    if is_rest or not in_crotchets:
        return False
    hides_middle_of_four = beats[-1] - beats[0] == 4 * CROTCHET and beats[2] in hidden
    return start % QUAVER == 0 and end - start <= 3 * QUAVER and not hides_middle_of_four


def _beam(figures: list[Figure], beats: list[int]) -> None:
    """Joins the flagged notes of each beat, or of each triplet."""

    def group(figure: Figure) -> range | int | None:
        if figure.span.note is None or not figure.value.flags:
            return None
        return figure.triplet or bisect_right(beats, figure.start)

    for key, members in groupby(figures, group):
        notes = list(members)
        if key is not None and len(notes) > 1:
            flags = [0, *(note.value.flags for note in notes), 0]
            for index, note in enumerate(notes):
                note.beams = tuple(_beams(*flags[index : index + 3]))


def _beams(before: int, own: int, after: int) -> Iterator[str]:
    """From the flags of a note and of its neighbours in the group."""
    for level in range(1, own + 1):
        if before >= level:
            yield "continue" if after >= level else "end"
        elif after >= level:
            yield "begin"
        else:
            yield "backward hook" if before else "forward hook"
