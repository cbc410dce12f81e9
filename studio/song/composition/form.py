"""A song's form, read from its words: the sections in the order that they are sung, and any chords typed with them."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import batched, groupby, pairwise

from studio.prosody.language import conventions
from studio.prosody.reader import AsideKind, LineKind, Role, Section, Song, SongLine, read_song, words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.composition.chords import Chord, parse_chord
from studio.song.composition.underlay import natural_syllables

MOST_LINES = 300  # As sung, with repeats.
MOST_SYLLABLES = 48  # In a line.
MOST_LETTERS = 400  # In a line.
LONGEST_STANZA = 12  # Lines. A longer one with no label is taken for several sections.
USUAL_LINES = 8  # The most in each of those sections.
LONGEST_NAME = 60


@dataclass(frozen=True)
class FormLine:
    text: str
    typed: tuple[tuple[int, Chord], ...] = ()  # Each with its syllable's index, which may be past the last.

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(words(self.text))


@dataclass(frozen=True)
class FormSection:
    label: str
    role: Role | None
    lines: tuple[FormLine, ...]
    instrumental: tuple[tuple[Chord, ...], ...] = ()  # The typed chords of each bar, in a section with no words.


def read_form(text: str, language: str) -> list[FormSection]:
    """Each section has a role and a label."""
    song = read_song(text)
    sung = sum(section.times * max(1, sum(line.times for line in section.lines)) for section in song.sections)
    if sung > MOST_LINES:
        raise Refusal(
            tr("These words have {0} lines, and a song can have {1}. Keep one song to a text.", sung, MOST_LINES)
        )
    sections = []
    for section in song.sections:
        sections += [_form_section(song, section, language)] * section.times
    sections = [section for section in sections if section.lines or section.instrumental]
    if not any(section.lines for section in sections):
        raise Refusal(tr("There are no words to set to music. Write a verse first."))
    return _labelled(_with_roles([part for each in sections for part in _parted(each)]), language)


def _form_section(song: Song, section: Section, language: str) -> FormSection:
    lines = [_form_line(song, line, language) for line in section.lines for _ in range(line.times)]
    instrumental = () if section.lines else tuple(_typed_bars(song, section))
    label = (section.label or "")[:LONGEST_NAME]
    return FormSection(label, section.role, tuple(line for line in lines if line), instrumental)


def _form_line(song: Song, line: SongLine, language: str) -> FormLine | None:
    syllables = natural_syllables(line.sung[:MOST_LETTERS], language)
    if len(line.sung) > MOST_LETTERS or len(syllables) > MOST_SYLLABLES:
        raise Refusal(
            tr("Line {0} has over {1} syllables. Break it where you would breathe.", line.number + 1, MOST_SYLLABLES)
        )
    if not syllables:
        return None
    typed, masked = [], song.lines[line.number].masked
    # Letters are counted, since the sung text has lost the typed one's chords and spacing.
    ends = [_letters(line.sung[: syllable.pieces[-1].span[1]]) for syllable in syllables]
    for each in line.chords:
        if chord := parse_chord(each.name):
            before = _letters(masked[: each.at])
            typed.append((sum(end <= before for end in ends), chord))
    return FormLine(line.sung, tuple(typed))


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _typed_bars(song: Song, section: Section) -> Iterator[tuple[Chord, ...]]:
    """A chord to a bar, unless bar lines say otherwise."""
    for reading in (song.lines[number] for number in section.span):
        if reading.kind not in (LineKind.CHORDS, LineKind.LABEL):
            continue
        asides = reading.asides_of(AsideKind.CHORD)[:MOST_SYLLABLES]
        for _, bar in groupby(asides, lambda aside: _bar_of(aside.start, reading.text)):  # noqa: B023
            if chords := tuple(chord for aside in bar if (chord := parse_chord(aside.value))):
                yield chords


def _bar_of(position: int, text: str) -> int:
    return text.count("|", 0, position) if "|" in text else position


def _parted(section: FormSection) -> Iterator[FormSection]:
    """Words typed with no gaps: runs of lines that come back are parted from the rest."""
    lines = section.lines
    if section.label or len(lines) <= LONGEST_STANZA:
        yield section
        return
    pairs = list(pairwise(line.words for line in lines))
    counts = Counter(pairs)
    returns = [False] * len(lines)
    for index, pair in enumerate(pairs):
        if counts[pair] > 1:
            returns[index] = returns[index + 1] = True
    for returning, group in groupby(zip(returns, lines, strict=True), lambda item: item[0]):
        run = [line for _, line in group]
        size = math.ceil(len(run) / math.ceil(len(run) / USUAL_LINES))
        for part in batched(run, size + size % 2, strict=False):
            yield FormSection("", Role.CHORUS if returning else None, part)


def _with_roles(sections: list[FormSection]) -> list[FormSection]:
    """Where the words do not say, a stanza that comes back is a chorus."""
    counts = Counter(tuple(line.words for line in section.lines) for section in sections)

    def role(section: FormSection) -> Role:
        if not section.lines:
            return Role.INTRO if section is sections[0] else Role.BRIDGE
        returns = counts[tuple(line.words for line in section.lines)] > 1
        return Role.CHORUS if returns and len(counts) > 1 else Role.VERSE

    return [replace(section, role=section.role or role(section)) for section in sections]


def _labelled(sections: list[FormSection], language: str) -> list[FormSection]:
    names, labelled, verses = conventions(language).section_names, [], 0
    for section in sections:
        assert section.role
        name = names[section.role]
        if section.role is Role.VERSE:
            verses += 1
            name = f"{name} {verses}"
        has_letters = any(map(str.isalpha, section.label))
        labelled.append(section if has_letters else replace(section, label=name))
    return labelled
