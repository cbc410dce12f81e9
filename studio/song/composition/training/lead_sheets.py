"""Lead sheets in compressed MusicXML, as lines of notes with their words and chords."""

import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from studio.audio.keys import Key, parse_tonic
from studio.doinu.tune import Note
from studio.prosody.language import RULES
from studio.prosody.reader import words
from studio.song.composition.chords import Chord, note_name
from studio.song.composition.composition import ChordChange
from studio.song.composition.melody.features import Stress

LINE_BARS = (2, 4)
MOST_NOTES_IN_LINE = 24
_SUFFIXES = {
    "minor": "m",
    "dominant": "7",
    "dominant-seventh": "7",
    "dominant-ninth": "9",
    "dominant-11th": "11",
    "dominant-13th": "13",
    "major-sixth": "6",
    "major-seventh": "maj7",
    "major-ninth": "maj9",
    "minor-sixth": "m6",
    "minor-seventh": "m7",
    "minor-ninth": "m9",
    "diminished": "dim",
    "diminished-seventh": "dim7",
    "half-diminished": "m7b5",
    "half-diminished-seventh": "m7b5",
    "augmented": "aug",
    "augmented-seventh": "aug7",
    "suspended-fourth": "sus4",
}


@dataclass(frozen=True)
class SheetNote:
    note: Note  # In quarter notes from a bar line before the first note.
    text: str = ""  # Empty on a hold, or in a sheet with no words.
    ends_word: bool = True
    stress: Stress = Stress.HELD


@dataclass(frozen=True)
class LeadSheet:
    key: Key
    beats_per_bar: int
    lines: list[list[SheetNote]]
    chords: tuple[ChordChange, ...]
    is_dance: bool = False  # Otherwise a song.

    @property
    def notes(self) -> list[Note]:
        return [each.note for line in self.lines for each in line]

    @property
    def has_words(self) -> bool:
        return 2 * sum(bool(each.text) for line in self.lines for each in line) > len(self.notes)


def read_lead_sheet(path: Path) -> LeadSheet | None:
    """Its first verse, straight through. None unless it keeps to one key, and to 3/4, 4/4 or 2/2."""
    with zipfile.ZipFile(path) as archive:
        score = ElementTree.fromstring(archive.read(next(n for n in archive.namelist() if "META-INF" not in n)))
    metres = {(time.findtext("beats"), time.findtext("beat-type")) for time in score.iter("time")}
    signatures = {int(fifths.text or 0) for fifths in score.iter("fifths")} or {0}
    beats_per_bar = 3 if metres == {("3", "4")} else 4
    if len(signatures) > 1 or not (beats_per_bar == 3 or metres <= {("4", "4"), ("2", "2")}):
        return None
    notes, chords = _read_part(score, beats_per_bar)
    if not notes or not chords:
        return None
    major = 7 * signatures.pop() % 12
    last = chords[-1].chord
    key = Key(last.root, True) if last.minor and last.root == (major - 3) % 12 else Key(major, False)
    return LeadSheet(key, beats_per_bar, in_lines(_with_stresses(notes), beats_per_bar), tuple(chords))


def in_lines(notes: list[SheetNote], bar_length: float) -> list[list[SheetNote]]:
    """Cut after long notes and punctuation, into lines of about two or four bars."""
    starts = [*(each.note.start for each in notes), notes[-1].note.end + 1]
    costs, cuts = [0.0], [0]
    for end in range(1, len(notes) + 1):
        last = notes[end - 1]
        inside_word = end < len(notes) and (not last.ends_word or (bool(last.text) and not notes[end].text))
        cut_cost = 10 if inside_word else 1.5 - min(starts[end] - starts[end - 1], 4)
        if last.text.endswith(tuple(",.;!?")):
            cut_cost -= 1
        options = {}
        for first in range(max(0, end - MOST_NOTES_IN_LINE), end):
            bars = (starts[end] - starts[first]) / bar_length
            too_few = max(0, 5 - (end - first))
            options[first] = costs[first] + cut_cost + 2 * min(abs(bars - usual) for usual in LINE_BARS) + too_few
        cuts.append(min(options, key=options.__getitem__))
        costs.append(options[cuts[-1]])
    lines, end = [], len(notes)
    while end:
        lines.append(notes[cuts[end] : end])
        end = cuts[end]
    return lines[::-1]


def _read_part(score: ElementTree.Element, beats_per_bar: int) -> tuple[list[SheetNote], list[ChordChange]]:
    divisions = float(score.findtext(".//divisions", "1"))
    notes: list[SheetNote] = []
    chords: list[ChordChange] = []
    now = 0.0
    for number, measure in enumerate(score.findall("part[1]/measure")):
        events = [each for each in measure if each.find("chord") is None and each.find("grace") is None]
        events = events[: next((n for n, each in enumerate(events) if each.tag == "backup"), None)]
        filled = sum(float(each.findtext("duration", "0")) for each in events) / divisions
        if number == 0:
            now = -filled % beats_per_bar  # An upbeat ends its bar.
        for event in events:
            length = float(event.findtext("duration", "0")) / divisions
            if event.tag == "harmony" and event.find("root") is not None:
                chords.append(ChordChange(round(now, 4), _chord(event)))
            elif event.find("tie[@type='stop']") is not None and notes:
                tied = notes[-1].note
                notes[-1] = replace(notes[-1], note=replace(tied, length=round(now + length - tied.start, 4)))
            elif event.find("pitch") is not None and length:
                notes.append(_note(event, round(now, 4), length))
            now += length
        if number and filled > beats_per_bar / 2:  # A shorter one is half of a bar that a repeat sign cuts.
            now = float(np.round(now / beats_per_bar) * beats_per_bar)
    return notes, chords


def _note(event: ElementTree.Element, start: float, length: float) -> SheetNote:
    natural = parse_tonic(event.findtext("pitch/step", "C")) + 12 * (int(event.findtext("pitch/octave", "4")) + 1)
    pitch = natural + round(float(event.findtext("pitch/alter", "0")))
    ends_word = event.findtext("lyric/syllabic") not in ("begin", "middle")
    return SheetNote(Note(pitch, start, length), event.findtext("lyric/text", "").strip(), ends_word)


def _chord(harmony: ElementTree.Element) -> Chord:
    root = parse_tonic(harmony.findtext("root/root-step", "C")) + round(float(harmony.findtext("root/root-alter", "0")))
    return Chord(note_name(root, Key(0, False)), _SUFFIXES.get(harmony.findtext("kind", "").strip(), ""))


def _with_stresses(notes: list[SheetNote]) -> list[SheetNote]:
    marked, word = list(notes), []
    for index, each in enumerate(notes):
        if not each.text:
            continue
        word.append(index)
        if each.ends_word:
            spelling = "".join(words("".join(notes[n].text for n in word))) or "la"
            stresses = [*RULES["en"].stresses(spelling), *[False] * len(word)]
            for n, stressed in zip(word, stresses, strict=False):
                marked[n] = replace(notes[n], stress=Stress.STRONG if stressed else Stress.WEAK)
            word = []
    return marked
