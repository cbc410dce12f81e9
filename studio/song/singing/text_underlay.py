"""Setting a whole text to a MIDI file's melody, at the file's own times."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import mido
import numpy as np

from studio.audio.loudness import peak_normalised
from studio.audio.sound import Samples
from studio.audio.synth import Synth
from studio.doinu.midi.line_breaks import pauses_after
from studio.doinu.midi.read import Melody
from studio.doinu.performance import INSTRUMENTS
from studio.prosody.reader import read_song
from studio.prosody.scan import Line, scan_performed, scan_readings
from studio.prosody.syllables import Syllable, sung_syllables
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.singing.accompaniment import accompanied
from studio.song.singing.singer import SungNote, sing

LONGEST_MINUTES = 30
MISFIT_COST = 6.0  # For each note that a line has too many or too few.
PAUSE_WEIGHT = 0.7  # For a line that ends where the tune pauses.
MOST_MISFIT = 0.5  # The log of the ratio of syllables to notes.
BETWEEN_STANZAS = 1.0  # Seconds.


def set_words(lines: list[Line], melody: Melody, language: str) -> tuple[list[SungNote], list[Line]]:
    """Also returns the lines that do not fit. The tune comes round again for each stanza, if that fits better."""
    if not lines:
        raise Refusal(tr("The text has no words to sing."))
    if _fits_the_files_own_words(lines, melody):
        return _with_melismas(lines, melody, language)
    notes, rounds = melody.tune.notes, _rounds(lines, melody)
    if _misfit(rounds, melody) > MOST_MISFIT:
        syllables = sum(line.syllables for line in lines)
        raise Refusal(
            tr("The text has {0} syllables and the tune {1} notes. Give words that fit it.", syllables, len(notes))
        )
    period = melody.seconds[-1][1] + BETWEEN_STANZAS
    if len(rounds) * period > 60 * LONGEST_MINUTES:
        raise Refusal(tr("That would last over {0} minutes. Sing a part of it.", LONGEST_MINUTES))
    sung, unfit = [], []
    for lap, stanza in enumerate(rounds):
        counts = _notes_per_line(stanza, melody)
        unfit += [line for line, count in zip(stanza, counts, strict=True) if count not in line.note_costs]
        syllables_sung = (
            s for line, count in zip(stanza, counts, strict=True) for s in sung_syllables(line.reading, language, count)
        )
        sung += [
            SungNote(note.pitch, lap * period + start, lap * period + max(end, start + 0.03), syllable)
            for note, (start, end), syllable in zip(notes, melody.seconds, syllables_sung, strict=True)
        ]
    return sung, unfit


def lines_to_sing(text: str, melody: Melody, language: str) -> list[Line]:
    """With the text's repeats written out, unless the melody has too few notes for them."""
    song = read_song(text)
    options = scan_performed(song, language), scan_readings(song.lines, language)
    return min(options, key=lambda lines: _misfit(_rounds(lines, melody), melody) if lines else 0.0)


def _rounds(lines: list[Line], melody: Melody) -> list[list[Line]]:
    """The lines that are sung each time through the tune."""
    stanzas = [list(stanza) for _, stanza in groupby(lines, lambda line: line.stanza)]
    return min([[lines], stanzas], key=lambda rounds: _misfit(rounds, melody))


def _misfit(rounds: list[list[Line]], melody: Melody) -> float:
    """The log of the ratio of syllables to notes, at its worst."""
    return max(abs(float(np.log(sum(line.notes for line in each) / len(melody.seconds)))) for each in rounds)


def _fits_the_files_own_words(lines: list[Line], melody: Melody) -> bool:
    """Whether the text has a syllable for each that the file has, so that the file's held notes suit it."""
    syllables = len([note for note in melody.tune.notes if not note.held])
    fewest, most = (sum(pick(line.note_costs) for line in lines) for pick in (min, max))
    return syllables < len(melody.seconds) and fewest <= syllables <= most


def _with_melismas(lines: list[Line], melody: Melody, language: str) -> tuple[list[SungNote], list[Line]]:
    """Sets the words to the notes that start a syllable. The others then hold the syllable before."""
    timed = list(zip(melody.tune.notes, melody.seconds, strict=True))
    worded = (tuple(note for note in line if not note.held) for line in melody.tune.lines)
    bare = replace(
        melody,
        tune=replace(melody.tune, lines=tuple(filter(None, worded))),
        seconds=tuple(times for note, times in timed if not note.held),
    )
    sung, unfit = set_words(lines, bare, language)
    sung += [SungNote(note.pitch, *times, Syllable()) for note, times in timed if note.held]
    return sorted(sung, key=lambda note: note.start), unfit


def _notes_per_line(lines: list[Line], melody: Melody) -> list[int]:
    """As the file marks them, or else so that lines keep their counts and end where the tune pauses."""
    if melody.has_lines and len(lines) == len(melody.tune.lines):
        return [len(notes) for notes in melody.tune.lines]
    pauses = np.array([0, *pauses_after(melody.tune.notes)])
    if len(lines) >= len(pauses):
        raise Refusal(tr("The text has more lines than the tune has notes. Give words that fit it."))
    best, choices = np.where(np.arange(len(pauses)) == 0, 0.0, np.inf), []
    for line in lines:
        options = np.full((min(len(pauses), 3 * line.count.high + 4), len(pauses)), np.inf)
        for count in range(1, len(options)):
            cost = min(own + MISFIT_COST * abs(count - fit) ** 1.2 for fit, own in line.note_costs.items())
            options[count, count:] = best[:-count] + cost - PAUSE_WEIGHT * pauses[count:]
        best = options.min(0)
        choices.append(options.argmin(0))
    counts: list[int] = []
    for chosen in reversed(choices):
        counts.insert(0, int(chosen[len(pauses) - 1 - sum(counts)]))
    return counts


def sung_alone(notes: list[SungNote], language: str, octave: int, job: Job, voice_name: str = "") -> Samples:
    return peak_normalised(sing(notes, language, octave, job, voice_name))


def with_instrument(voice: Samples, notes: list[SungNote], job: Job) -> Samples:
    midi = mido.MidiFile(ticks_per_beat=500, tracks=[mido.MidiTrack(_messages(notes))])  # A tick is a millisecond.
    return accompanied(voice, Synth().render(midi, job))


def _messages(notes: list[SungNote]) -> Iterator[mido.Message]:
    yield mido.Message("program_change", program=INSTRUMENTS["Piano"])
    now = 0
    for note in notes:
        for kind, seconds in (("note_on", note.start), ("note_off", note.end)):
            yield mido.Message(kind, note=note.pitch, velocity=88, time=(delay := max(0, round(1000 * seconds) - now)))
            now += delay
