"""What each network learns from one lead sheet: inputs, and the index of the right answer."""

from collections.abc import Iterator, Sequence

import numpy as np

from studio.doinu.tune import Note
from studio.song.composition.chord_model import CHORD_CLASSES, Melody, chord_class, chord_inputs
from studio.song.composition.composition import chord_at, chords_between, moved_chords, moved_notes
from studio.song.composition.melody.features import (
    ECHO_LINES,
    GAPS,
    NO_GAP,
    REACH,
    Echo,
    LinePlan,
    Stress,
    best_echo,
    pitch_inputs,
    rhythm_inputs,
)
from studio.song.composition.melody.metre import STEPS_PER_QUARTER, first_bar
from studio.song.composition.melody.recall import REMEMBERED
from studio.song.composition.network import Floats, Indices
from studio.song.composition.training.lead_sheets import LeadSheet

SECTION_LINES = 4  # The sheets mark no sections, so a register is measured over this many lines.


def rhythm_examples(sheet: LeadSheet) -> Iterator[tuple[Indices, int]]:
    """Lines in 4/4 come again at half their note values, which is how songs are written today."""
    if not sheet.has_words:
        return
    for line in sheet.lines:
        sung = [each for each in line if each.text]
        if len(sung) < 3:
            continue
        origin = first_bar(sung[0].note.start, sheet.beats_per_bar) * sheet.beats_per_bar
        stressed = [each.stress is Stress.STRONG for each in sung]
        ends_word = [each.ends_word for each in sung]
        for scale in (1, 0.5) if sheet.beats_per_bar == 4 else (1,):
            onsets = np.array([each.note.start - origin for each in sung]) * STEPS_PER_QUARTER * scale
            gaps = np.diff(onsets)
            if (onsets % 1).any() or not np.isin(gaps, GAPS).all():  # Triplets, or a long rest.
                continue
            classes = [NO_GAP, *np.searchsorted(GAPS, gaps)]
            for index, onset in enumerate(onsets[:-1]):
                inputs = rhythm_inputs(
                    stressed, ends_word, index, sheet.beats_per_bar, gaps.mean(), int(onset), classes[index]
                )
                yield inputs, int(classes[index + 1])


def pitch_examples(sheet: LeadSheet) -> Iterator[tuple[Indices, int]]:
    if not sheet.has_words:
        return
    earlier: list[Echo] = []
    sung: list[Note] = []
    for number, line in enumerate(sheet.lines):
        origin = first_bar(line[0].note.start, sheet.beats_per_bar) * sheet.beats_per_bar
        notes = moved_notes([each.note for each in line], -origin)
        start = origin - sheet.beats_per_bar
        chords = moved_chords(chords_between(sheet.chords, start, line[-1].note.end + 1), start - origin)
        first = number - number % SECTION_LINES
        section = [each.note.pitch for other in sheet.lines[first : first + SECTION_LINES] for each in other]
        plan = LinePlan(
            key=sheet.key,
            beats_per_bar=sheet.beats_per_bar,
            notes=notes,
            stresses=tuple(each.stress for each in line),
            chords=chords,
            centre=round(float(np.mean(section))),
            closes=number == len(sheet.lines) - 1,
            echo=best_echo(notes, chords, earlier[-ECHO_LINES:]),
            before=moved_notes(sung[-REMEMBERED:], -origin),
        )
        pitches = np.array([[note.pitch for note in notes]])
        for index, note in enumerate(notes):
            if abs(note.pitch - plan.centre) <= REACH:
                yield pitch_inputs(plan, index, pitches[:, :index])[0], note.pitch - plan.centre + REACH
        sung += [each.note for each in line]
        earlier.append(Echo(notes, chords))


def chord_examples(sheet: LeadSheet) -> Iterator[tuple[Floats, int]]:
    """Songs in 4/4 come again at half their note values, as for rhythm, and so with their chords twice as quick."""
    for scale in (1, 0.5) if sheet.beats_per_bar == 4 and not sheet.is_dance else (1,):
        notes = [Note(note.pitch, scale * note.start, scale * note.length) for note in sheet.notes]
        melody = Melody(notes, sheet.key, sheet.beats_per_bar)
        for slot, inputs in enumerate(chord_inputs(melody, is_dance=sheet.is_dance)):
            start = slot * melody.slot_length / scale
            if start >= sheet.chords[0].start:
                yield inputs, chord_class(chord_at(sheet.chords, start), sheet.key)


def chord_counts(sheets: Sequence[LeadSheet]) -> Indices:
    return np.bincount([answer for sheet in sheets for _, answer in chord_examples(sheet)], minlength=CHORD_CLASSES)
