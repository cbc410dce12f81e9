"""From the GAN's tokens to a doinu: its key, its breaths, and any lines that were locked."""

import math
from dataclasses import replace

import numpy as np

from studio.audio.keys import Key
from studio.doinu.generation.constraints import TuneConstraints
from studio.doinu.generation.request import Parent
from studio.doinu.generation.tokenise import nearest_tonic
from studio.doinu.generation.tokens import LENGTHS, QUAVER, SEMIQUAVER, TONIC, Integers, Outline, puntu_bounds
from studio.doinu.spelling import sharps
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, Note, in_lines, ticks

MIDDLE_OF_VOICE = 65  # F4: an octave around it suits untrained voices, and men an octave lower.
MOST_SHARPS = 3  # Or flats, in a key that the singer did not ask for.
SHORTEST_NOTE = 2  # Ticks.


def finished(constraints: TuneConstraints, pitches: Integers, lengths: Integers, number: int) -> Doinu:
    outline, request = constraints.outline, constraints.request
    tonic = _tonic(constraints, int(pitches.min()) - TONIC, int(pitches.max()) - TONIC)
    spans = _spans(outline, LENGTHS[lengths])
    notes = [Note.between(pitch - TONIC + tonic, *span) for pitch, span in zip(pitches.tolist(), spans, strict=True)]
    tune = Doinu(
        neurri=request.neurri,
        lines=in_lines(notes, outline.neurri.lines),
        key=Key(tonic % 12, outline.minor),
        time_signature=outline.time_signature,
        lead_in=outline.lead_in / TICKS_PER_QUARTER,
        number=number,
    )
    if not request.parent:
        return tune
    source = request.parent.tune.derived()
    tune = replace(tune, number=None, title=source.title, time_signature=source.time_signature, lead_in=source.lead_in)
    return _with_locked_lines(tune, request.parent) if request.parent.locked else tune


def _tonic(constraints: TuneConstraints, below: int, above: int) -> int:
    """The MIDI pitch to end on, for a tune that reaches those semitones from it."""
    if constraints.tonic is not None:
        return constraints.tonic
    compass, wanted = constraints.request.compass, constraints.request.tonic
    middle = (compass[0] + compass[-1]) / 2 if compass else MIDDLE_OF_VOICE
    ideal = middle - (below + above) / 2
    if wanted is not None:
        return nearest_tonic(round(ideal), wanted)
    near = range(math.floor(ideal) - 1, math.ceil(ideal) + 2)
    easy = (tonic for tonic in near if abs(sharps(Key(tonic % 12, constraints.outline.minor))) <= MOST_SHARPS)
    return min(easy, key=lambda tonic: abs(tonic - ideal))


def _spans(outline: Outline, gaps: Integers) -> list[tuple[int, int]]:
    """Each note's start and end in ticks. A puntu's last note leaves time to breathe, and stays within its bar."""
    ends = np.cumsum(gaps).tolist()
    starts = [0, *ends[:-1]]
    for cadence in puntu_bounds(outline.neurri)[1:] - 1:
        gap, start = int(gaps[cadence]), starts[cadence]
        if cadence < len(gaps) - 1:
            ends[cadence] -= QUAVER if gap >= 3 * QUAVER else min(SEMIQUAVER, gap - SHORTEST_NOTE)
        to_bar_line = outline.bar - (outline.lead_in + start) % outline.bar
        if to_bar_line >= 2 * QUAVER:  # A shorter note would not sound like an ending, so it is tied over.
            ends[cadence] = min(ends[cadence], start + to_bar_line)
    return list(zip(starts, ends, strict=True))


def _with_locked_lines(tune: Doinu, parent: Parent) -> Doinu:
    """The network reads only rounded lengths, so the lines themselves are put back, at their own place in the bar."""
    lines, bar = [], ticks(tune.bar_length)
    earliest = 0  # The tick where the next line may start.
    for number in range(len(tune.lines)):
        source = parent.tune if number in parent.locked else tune
        line = source.lines[number]
        delay = earliest - ticks(line[0].start)
        if number in parent.locked:
            delay = math.ceil(delay / bar) * bar
        lines.append(
            tuple(Note.between(note.pitch, ticks(note.start) + delay, ticks(note.end) + delay) for note in line)
        )
        if number + 1 in parent.locked or number + 1 == len(tune.lines):
            earliest = ticks(line[-1].end) + delay
        else:
            earliest = ticks(source.lines[number + 1][0].start) + delay
    return replace(tune, lines=tuple(lines))
