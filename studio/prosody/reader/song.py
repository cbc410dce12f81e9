"""A text as a song: its sections, their sung lines, and what stands beside them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from studio.prosody.reader.chordpro import directive
from studio.prosody.reader.context import read_lines
from studio.prosody.reader.labels import Role, role_of
from studio.prosody.reader.reading import AsideKind, LineKind, LineReading
from studio.prosody.reader.repeats import REPEAT, times_sung
from studio.prosody.text import bare_name, split_lines

_TITLE = re.compile(r"\[ti:(.*)\]|(?:title|título|izenburua) ?:(.*)", re.IGNORECASE)
_ROLES_THAT_RETURN = (Role.CHORUS, Role.PRE_CHORUS, Role.BRIDGE)


@dataclass(frozen=True)
class Chord:
    name: str
    at: int  # In its line's typed text. One from the line above may lie past the end.


@dataclass(frozen=True)
class SongLine:
    number: int  # In the text, from 0.
    text: str  # As typed.
    sung: str
    chords: tuple[Chord, ...] = ()  # From inside it, or from the line above.
    ad_libs: tuple[str, ...] = ()
    times: int = 1  # How often it is sung in a row.
    seconds: float | None = None  # When it starts, if the text says.


@dataclass(frozen=True)
class Section:
    label: str | None  # As typed, without brackets.
    role: Role | None
    span: range  # Its lines in the text, with its label and chords.
    lines: tuple[SongLine, ...]  # None in an instrumental section.
    times: int = 1
    repeats: int | None = None  # For a label with no words: the index of the section whose lines it has.


@dataclass(frozen=True)
class Song:
    lines: tuple[LineReading, ...]  # One for each line of the text.
    sections: tuple[Section, ...]
    title: str = ""

    def performed(self) -> list[Section]:
        """The sections that have words, as they are sung: each repeated line and section is written out."""
        performed = []
        for section in self.sections:
            lines = tuple(replace(line, times=1) for line in section.lines for _ in range(line.times))
            if lines:
                performed += [replace(section, lines=lines, times=1)] * section.times
        return performed


def read_song(text: str) -> Song:
    readings = read_lines(split_lines(text))
    sections = [_section(readings, span) for span in _stanza_spans(readings)]
    sections = [section for section in sections if section.lines or section.label is not None]
    return Song(tuple(readings), tuple(_with_empty_labels_resolved(sections)), _title(readings))


def _stanza_spans(readings: list[LineReading]) -> Iterator[range]:
    start = 0
    for number, reading in enumerate(readings):
        if not reading.parts_stanzas:
            continue
        # The chords above `1. Amazing grace` belong to it.
        under_chords = reading.kind is LineKind.SUNG and number > start and readings[number - 1].kind is LineKind.CHORDS
        end = number - 1 if under_chords else number
        yield range(start, end)
        start = number + 1 if reading.kind is LineKind.BLANK else end
    yield range(start, len(readings))


def _section(readings: list[LineReading], span: range) -> Section:
    label = next((readings[number].label for number in span[:2] if readings[number].label is not None), None)
    lines = tuple(_song_line(readings, number) for number in span if readings[number].kind is LineKind.SUNG)
    # A repeat mark on the label, or on a line of its own, is for the whole section.
    marks = [
        aside.value
        for number in span
        if readings[number].kind in (LineKind.LABEL, LineKind.COMMENT)
        for aside in readings[number].asides_of(AsideKind.REPEAT)
    ]
    marks += [mark[0] for mark in REPEAT.finditer(label or "") if mark.start() > 0 and _stands_alone(mark)]
    times = times_sung(marks[0]) if marks else 1
    return Section(label, role_of(label) if label else None, span, lines, times)


def _stands_alone(mark: re.Match[str]) -> bool:
    """Unlike the `bis` in a singer's name."""
    neighbours = mark.string[mark.start() - 1] + mark.string[mark.end() : mark.end() + 1]
    return not any(map(str.isalpha, neighbours))


def _song_line(readings: list[LineReading], number: int) -> SongLine:
    reading = readings[number]
    chords = reading.asides_of(AsideKind.CHORD)
    if not chords and number > 0 and readings[number - 1].kind is LineKind.CHORDS:
        chords = readings[number - 1].asides_of(AsideKind.CHORD)
    marks, times = reading.asides_of(AsideKind.REPEAT), reading.asides_of(AsideKind.TIME)
    return SongLine(
        number=number,
        text=reading.text,
        sung=reading.sung,
        chords=tuple(Chord(chord.value, chord.start) for chord in chords),
        ad_libs=tuple(aside.value for aside in reading.asides_of(AsideKind.AD_LIB)),
        times=times_sung(marks[-1].value) if marks else 1,
        seconds=_seconds(times[0].value) if times else None,
    )


def _seconds(time: str) -> float:
    minutes, _, seconds = time.partition(":")
    return 60 * int(minutes) + float(re.sub("[:,]", ".", seconds))


def _with_empty_labels_resolved(sections: list[Section]) -> list[Section]:
    """A label with no words under it calls an earlier section back, or else names the stanza after the gap."""
    resolved: list[Section] = []
    earlier: dict[Role | str, int] = {}  # By role, and by label.
    gap_follows_labels = False
    for section in sections:
        last = resolved[-1] if resolved else None
        if section.label is None and last and _names_next_stanza(last, gap_follows_labels):
            span = range(last.span.start, section.span.stop)
            section = replace(resolved.pop(), span=span, lines=section.lines, repeats=None)
            gap_follows_labels = True
        elif not section.lines and (source := _source_of(section, earlier)) is not None:
            section = replace(section, lines=resolved[source].lines, repeats=source)
        if section.lines and section.repeats is None and section.label and section.role:
            earlier[section.role] = earlier[bare_name(section.label)] = len(resolved)
        resolved.append(section)
    return resolved


def _names_next_stanza(section: Section, gap_follows_labels: bool) -> bool:
    if section.repeats is not None:
        return gap_follows_labels
    is_instrumental = len(section.span) > 1 or section.role in (None, Role.INTRO)
    return not section.lines and (gap_follows_labels or not is_instrumental)


def _source_of(section: Section, earlier: dict[Role | str, int]) -> int | None:
    """An empty `[Verse 2]` is still to be written, unless there is a verse 2 above."""
    name = bare_name(section.label or "")
    if section.role in _ROLES_THAT_RETURN:
        return earlier.get(name, earlier.get(section.role))
    return earlier.get(name) if name[-1:].isdigit() else None


def _title(readings: list[LineReading]) -> str:
    for reading in readings:
        if reading.kind is not LineKind.COMMENT:
            continue
        if (found := directive(reading.text)) and found.name == "title":
            return found.value
        if match := _TITLE.fullmatch(reading.text.strip()):
            return (match[1] or match[2] or "").strip()
    return ""
