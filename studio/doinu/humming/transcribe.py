"""Putting heard notes on the keyboard, on a beat, and in the lines of a neurri."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from studio.audio.sound import Samples
from studio.doinu.generation.bars import evened_out, infer_entries
from studio.doinu.generation.tokens import QUAVER, SEMIQUAVER, Integers, bar_ticks, puntu_bounds
from studio.doinu.humming.notes import Floats, HeardNote, hear_notes
from studio.doinu.key_finding import find_key
from studio.doinu.midi.line_breaks import find_neurri, pauses_after
from studio.doinu.performance import TEMPOS
from studio.doinu.tune import HUMMED, TICKS_PER_QUARTER, Doinu, Note, in_lines
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, Neurri
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

FEWEST_NOTES = 3
MOST_NOTES = MOST_LINES * MOST_SYLLABLES // 2
IN_TUNE = 0.3  # Semitones. A note further than this from a key may have been meant for its other neighbour.
# The times from one note to the next that a singer may mean, in ticks, each with a cost for being unusual.
GAP_COSTS = {3: 0.12, 6: 0.0, 9: 0.12, 12: 0.03, 18: 0.08, 24: 0.1, 30: 0.12, 36: 0.12, 48: 0.14}
OFF_QUAVER_COST = 0.2  # For a note that starts between two quavers and is longer than a semiquaver.
SLIVER = 0.6  # Of the usual note's length.
USUAL_TEMPO = 90
ODD_TEMPO_COST = 0.15  # For each note, at e times or 1/e of the usual tempo.
MOST_MISFIT = 0.25  # If the notes are more or fewer than the neurri's syllables by over this share, it is another.
MISCOUNT_COST = 0.8  # For each note too many or too few in a line, against the pause that ends it.

_GAPS = np.array(list(GAP_COSTS))


class Transcription(NamedTuple):
    tune: Doinu
    quarters_per_minute: int


def transcribe(voice: Samples, expected: Neurri | None) -> Transcription:
    """`voice` is mono, (frames,), at `RATE`. A line may come out with more or fewer notes than the neurri wants."""
    heard = hear_notes(voice)
    if len(heard) < FEWEST_NOTES:
        raise Refusal(
            tr("No melody was heard. Sing closer to the microphone, with a syllable such as “la” on each note.")
        )
    if len(heard) > MOST_NOTES:
        raise Refusal(tr("That has over {0} notes. Sing one stanza.", MOST_NOTES))
    if expected:
        heard = _without_slivers(heard, sum(expected.lines))
    seconds = np.diff([*(note.start for note in heard), heard[-1].end])
    tempo = _tempo(seconds)
    ticks_per_second = tempo / 60 * TICKS_PER_QUARTER
    gaps, pitches = _on_the_beat(seconds * ticks_per_second), keyboard_pitches(heard)
    sung = [(note.end - note.start) * ticks_per_second for note in heard]
    neurri, counts = _cut_into_lines(_notes(pitches, gaps, sung), expected)
    bounds = puntu_bounds(neurri.with_lines(counts))
    signature, entries = infer_entries(gaps, bounds)
    notes = _notes(pitches, evened_out(gaps, bounds, bar_ticks(signature), entries), sung)
    tune = Doinu(
        neurri=neurri,
        lines=in_lines(notes, counts),
        key=find_key(notes),
        time_signature=signature,
        lead_in=entries[0] / TICKS_PER_QUARTER,
        number=None,
        title=HUMMED,
    )
    return Transcription(tune, tempo)


def tuning(heard: list[HeardNote]) -> float:
    """The fraction of a semitone by which the singer is sharp of the keyboard, as a mean round the circle."""
    turns = [(note.end - note.start) * np.exp(2j * np.pi * note.pitch) for note in heard]
    return float(np.angle(sum(turns)) / (2 * np.pi))


def keyboard_pitches(heard: list[HeardNote]) -> list[int]:
    """The nearest keys, in the singer's own tuning. A note between two takes the one that the tune uses more."""
    exact = np.array([note.pitch for note in heard]) - tuning(heard)
    nearest = np.round(exact).astype(int)
    sure = np.abs(exact - nearest) <= IN_TUNE
    uses = np.bincount(nearest[sure] % 12, minlength=12)
    other = np.where(exact > nearest, nearest + 1, nearest - 1)
    pitches: list[int] = np.where(~sure & (uses[other % 12] > 2 * uses[nearest % 12]), other, nearest).tolist()
    return pitches


def _without_slivers(heard: list[HeardNote], syllables: int) -> list[HeardNote]:
    """While there are more notes than syllables, the briefest go: they are likely consonants and ornaments."""
    lengths = np.array([note.end - note.start for note in heard])
    slivers = np.argsort(lengths)[: max(0, len(heard) - max(syllables, FEWEST_NOTES))]
    dropped = set(slivers[lengths[slivers] < SLIVER * np.median(lengths)].tolist())
    return [note for index, note in enumerate(heard) if index not in dropped]


def _gap_costs(ticks: Floats) -> Floats:
    """(notes, GAP_COSTS): how badly each gap would be written as each value."""
    costs: Floats = np.abs(np.log(ticks[:, None] / _GAPS)) + list(GAP_COSTS.values())
    return costs


def _tempo(seconds: Floats) -> int:
    """The one that writes these gaps most simply."""

    def cost(tempo: int) -> float:
        misses = _gap_costs(seconds * tempo / 60 * TICKS_PER_QUARTER).min(1)
        return float(misses.mean()) + ODD_TEMPO_COST * math.log(tempo / USUAL_TEMPO) ** 2

    return min(TEMPOS, key=cost)


def _on_the_beat(ticks: Floats) -> Integers:
    """Each gap is rounded by itself, so that rubato does not add up, but semiquavers come in pairs where they can."""
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}  # By how far into a quaver the next note starts.
    for costs in _gap_costs(ticks):
        options: dict[int, list[tuple[float, list[int]]]] = {}
        for offset, (so_far, gaps) in best.items():
            for gap, cost in zip(GAP_COSTS, costs, strict=True):
                awkward = OFF_QUAVER_COST if offset and gap > SEMIQUAVER else 0
                options.setdefault((offset + gap) % QUAVER, []).append((so_far + cost + awkward, [*gaps, gap]))
        best = {offset: min(paths) for offset, paths in options.items()}
    return np.array(min(best.values())[1])


def _notes(pitches: list[int], gaps: Integers, sung: list[float]) -> list[Note]:
    """A note lasts until the next, less any whole quavers that the singer left silent."""
    notes, start = [], 0
    for pitch, gap, length in zip(pitches, gaps.tolist(), sung, strict=True):
        silent_quavers = max(0, min(int((gap - length) // QUAVER), gap // QUAVER - 1))
        notes.append(Note.between(pitch, start, start + gap - QUAVER * silent_quavers))
        start += gap
    return notes


def _cut_into_lines(notes: list[Note], expected: Neurri | None) -> tuple[Neurri, list[int]]:
    """The neurri, and how many notes each of its lines got: near its syllables, and ending at a pause."""
    if not expected or len(notes) < len(expected.lines) or abs(len(notes) / sum(expected.lines) - 1) > MOST_MISFIT:
        found = find_neurri(notes, None, None)
        return found, list(found.lines)
    pauses = pauses_after(notes)
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [0])}  # By the number of notes used, with each line's end.
    for syllables in expected.lines:
        reached: dict[int, tuple[float, list[int]]] = {}
        for used, (score, ends) in best.items():
            for end in range(used + 1, min(used + 2 * syllables + 1, len(notes)) + 1):
                new_score = score + pauses[end - 1] - MISCOUNT_COST * abs(end - used - syllables)
                if new_score > reached.get(end, (-math.inf,))[0]:
                    reached[end] = new_score, [*ends, end]
        best = reached
    return expected, [end - start for start, end in pairwise(best[len(notes)][1])]
