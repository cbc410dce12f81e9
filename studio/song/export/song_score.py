"""A whole song as a lead sheet in MusicXML: every section written out, with its name, chords and words."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from xml.etree.ElementTree import Element

from studio.doinu.performance import Performance
from studio.doinu.tune import ticks
from studio.prosody.syllables import Syllable
from studio.runtime.i18n import tr
from studio.song.composition.chords import Chord
from studio.song.composition.composition import Composition
from studio.song.composition.editing import as_doinu, sung_phrases, syllables_of
from studio.song.composition.style import STYLES
from studio.song.export.musicxml import add, lyric_elements, notated, xml_text
from studio.song.export.notation import Measure, measures_between
from studio.song.export.sheet import Heading, Sheet

STAFF_HEIGHT = 6  # Millimetres. Smaller than a doinu's, so that four bars of words fit a system.
MOST_BARS_IN_SYSTEM = 4
MOST_LETTERS_IN_SYSTEM = 114  # Each note, and each word that shares one, counts for some more.
LETTERS_FOR_NOTE = 2
LONGEST_SLUR = 4  # Notes. More without a syllable are a line that has no words.
_KINDS = {  # MusicXML's names for chords, by their semitones above the root.
    (0, 4, 7): "major",
    (0, 3, 7): "minor",
    (0, 3, 6): "diminished",
    (0, 4, 8): "augmented",
    (0, 2, 7): "suspended-second",
    (0, 5, 7): "suspended-fourth",
    (0, 7): "power",
    (0, 4, 7, 9): "major-sixth",
    (0, 3, 7, 9): "minor-sixth",
    (0, 4, 7, 10): "dominant",
    (0, 4, 7, 11): "major-seventh",
    (0, 3, 7, 10): "minor-seventh",
    (0, 3, 7, 11): "major-minor",
    (0, 3, 6, 10): "half-diminished",
    (0, 3, 6, 9): "diminished-seventh",
    (0, 4, 8, 10): "augmented-seventh",
    (0, 4, 7, 10, 2): "dominant-ninth",
    (0, 4, 7, 11, 2): "major-ninth",
    (0, 3, 7, 10, 2): "minor-ninth",
}


def song_sheet(song: Composition, heading: Heading) -> Sheet:
    performance = Performance(quarters_per_minute=song.quarters_per_minute, instrument="Voice")
    caption = f"{tr(STYLES[song.style])}, {song.key.title}"
    return Sheet(as_doinu(song), performance, heading, caption=caption, staff_height=STAFF_HEIGHT)


def song_musicxml(song: Composition, heading: Heading) -> str:
    """Chords are named as they sound. A capo's shapes are on the chord chart."""
    sheet, bar = song_sheet(song, heading), ticks(song.bar_length)
    first_note = ticks(sung_phrases(song)[0].notes[0].start)
    bar_lines = list(range(0, ticks(song.length) + 1, bar))
    systems = set(_system_starts(song))
    measures = measures_between(sheet.tune, first_note, bar_lines, systems)
    score = notated(sheet, measures, [lyric_elements(syllables_of(song), 1)])
    _slur_melismas(score, syllables_of(song))
    elements = score.findall("part/measure")
    for element in elements:
        if len(element.findall("note")) == 1 and (rest := element.find("note/rest")) is not None:
            rest.set("measure", "yes")
    for index, section in enumerate(song.sections):
        first, end = (ticks(start) // bar for start in song.section_starts[index : index + 2])
        if first == end:
            continue
        _insert(elements[first], _section_name(section.name), 0)
        for span in song.chord_spans(index):
            start = ticks(span.start)
            # A chord that goes on into a new system is named again there.
            for at in sorted({start, *systems.intersection(range(start, ticks(span.end)))}):
                _add_harmony(elements[at // bar], measures[at // bar], span.chord, at)
        if not section.has_tune:
            stop = min(end, len(elements) - 1)  # The song's last bar is held.
            _write_slashes(elements[first:stop], elements[stop])
        if end < len(elements):
            add(add(elements[end - 1], "barline", location="right"), "bar-style", "light-light")
    if (last := elements[-1].find("note/rest[@measure]/..")) is not None:  # The band holds its last chord.
        add(add(last, "notations"), "fermata")
    return xml_text(score)


def _write_slashes(bars: Sequence[Element], following: Element) -> None:
    """They tell the band to play in time, where a rest would say not to. A bar with the singer's upbeat has none."""
    silent = list(takewhile(lambda bar: bar.find("note/pitch") is None, bars))
    if not silent:
        return
    for bar, kind in ((silent[0], "start"), ([*bars, following][len(silent)], "stop")):
        attributes = Element("attributes")
        add(add(attributes, "measure-style"), "slash", type=kind)
        _insert(bar, attributes, 0)


def _slur_melismas(score: Element, syllables: Sequence[Syllable]) -> None:
    attacks = [note for note in score.iterfind(".//note[pitch]") if note.find("tie[@type='stop']") is None]
    sung = [index for index, syllable in enumerate(syllables) if syllable.pieces]
    for first, following in pairwise([*sung, len(syllables)]):
        if 1 < following - first <= LONGEST_SLUR:
            for index, kind in ((first, "start"), (following - 1, "stop")):
                notations = Element("notations")
                add(notations, "slur", type=kind)
                note = attacks[index]
                note.insert(len(note) - len(note.findall("lyric")), notations)  # MusicXML has the lyrics last.


def _system_starts(song: Composition) -> Iterator[int]:
    """In ticks. Each section starts one, and they hold four bars unless the words need more room."""
    letters = Counter[int]()
    for placed in song.phrases():
        for note, syllable in zip(placed.notes, placed.phrase.syllables(song.language), strict=True):
            letters[int(note.start // song.bar_length)] += len(syllable.text) + LETTERS_FOR_NOTE * max(
                1, len(syllable.pieces)
            )
    bar = 0
    for index, section in enumerate(song.sections):
        end = bar + section.bars
        is_short_ending = index == len(song.sections) - 1 and not section.has_tune and section.bars == 1
        while bar < end and not is_short_ending:
            yield ticks(bar * song.bar_length)
            left = end - bar
            # A bar or two that would be left alone join this system, if they fit.
            options = [left] if left <= MOST_BARS_IN_SYSTEM + 2 else []
            options += [count for count in (MOST_BARS_IN_SYSTEM, 2) if count < left - 1]
            fitting = (n for n in options if sum(letters[bar + m] for m in range(n)) <= MOST_LETTERS_IN_SYSTEM)
            bar += next(fitting, min(2, left))


def _section_name(name: str) -> Element:
    direction = Element("direction", placement="above")
    add(add(direction, "direction-type"), "rehearsal", name)
    return direction


def _add_harmony(element: Element, measure: Measure, chord: Chord, at: int) -> None:
    harmony = Element("harmony")
    _add_note_name(harmony, "root", chord.root_name)
    known = max((kind for kind in _KINDS if chord.intervals[: len(kind)] == kind), key=len, default=())
    add(harmony, "kind", _KINDS.get(known, "other")).set("text", chord.suffix)
    if chord.bass_name:
        _add_note_name(harmony, "bass", chord.bass_name)
    figure = bisect_right(measure.figures, at, key=lambda each: each.start) - 1
    if offset := at - measure.figures[figure].start:
        add(harmony, "offset", offset)
    _insert(element, harmony, figure)


def _add_note_name(harmony: Element, tag: str, name: str) -> None:
    group = add(harmony, tag)
    add(group, f"{tag}-step", name[0])
    if name[1:]:
        add(group, f"{tag}-alter", 1 if name[1] == "#" else -1)


def _insert(measure: Element, mark: Element, before_note: int) -> None:
    measure.insert(list(measure).index(measure.findall("note")[before_note]), mark)
