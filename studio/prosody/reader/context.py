"""Reading lines together: blocks of notation, and the lines that could be sung or not."""

from collections.abc import Sequence
from dataclasses import replace

from studio.prosody.reader.ad_libs import is_sung_parenthesis
from studio.prosody.reader.chordpro import directive
from studio.prosody.reader.chords import ChordLine, chord_line
from studio.prosody.reader.labels import is_stanza_number, may_be_label
from studio.prosody.reader.line import as_chords, possible_chords, read_line
from studio.prosody.reader.reading import AsideKind, LineKind, LineReading, wholly

# No line's reading depends on a line further away than this, so a part of a long text can be read alone.
CONTEXT_REACH = 200
_NEARBY = 24  # Lines either way that show how the song is laid out.
_METRE_NEARBY = 4
_LONGEST_DOUBTFUL_LINE = 60


def read_lines(lines: Sequence[str], wanted: range | None = None) -> list[LineReading]:
    """One reading for each line, or for each that is wanted."""
    alone = [read_line(line) for line in lines]
    _mark_notation_blocks(alone)
    return [_in_context(alone, number) for number in (range(len(lines)) if wanted is None else wanted)]


def _in_context(readings: list[LineReading], number: int) -> LineReading:
    reading = readings[number]
    if reading.kind is not LineKind.SUNG:
        return reading
    if reading.label is not None and _is_in_numbered_list(readings, number):
        return _label_as_comment(reading)
    if may_be_label(reading.sung) and _is_label(readings, number):
        return wholly(reading.text, LineKind.LABEL, AsideKind.LABEL)
    if (chords := _doubtful_chords(reading)) and _are_chords(chords, readings, number):
        return as_chords(reading, chords)
    return _with_parentheses_sung(readings, number) if reading.asides else reading


def _mark_notation_blocks(readings: list[LineReading]) -> None:
    """From `{start_of_tab}` to `{end_of_tab}`, and the like. A block that is never closed hides nothing."""
    opened = None
    for number, reading in enumerate(readings):
        if reading.kind is not LineKind.NOTATION or not (found := directive(reading.text)):
            continue
        if found.closes_notation and opened is not None and number - opened <= CONTEXT_REACH:
            for inside in range(opened + 1, number):
                readings[inside] = wholly(readings[inside].text, LineKind.NOTATION, AsideKind.NOTATION)
        opened = number if found.opens_notation else None


def _nearby(readings: list[LineReading], number: int) -> list[LineReading]:
    return readings[max(0, number - _NEARBY) : number] + readings[number + 1 : number + 1 + _NEARBY]


def _at(readings: list[LineReading], number: int) -> LineReading:
    return readings[number] if 0 <= number < len(readings) else read_line("")


def _is_in_numbered_list(readings: list[LineReading], number: int) -> bool:
    """Where each line has a number, the numbers are not stanzas'."""
    pair = (_at(readings, number - 1), readings[number])
    return all(line.kind is LineKind.SUNG and is_stanza_number(line.label or "") for line in pair)


def _label_as_comment(reading: LineReading) -> LineReading:
    asides = (
        replace(aside, kind=AsideKind.COMMENT) if aside.kind is AsideKind.LABEL else aside for aside in reading.asides
    )
    return replace(reading, asides=tuple(asides))


def _with_parentheses_sung(readings: list[LineReading], number: int) -> LineReading:
    reading = readings[number]
    neighbours = readings[max(0, number - _METRE_NEARBY) : number + _METRE_NEARBY + 1]
    for aside in reading.asides_of(AsideKind.AD_LIB):
        # One that has a chord or the like inside stays a backing part.
        if is_sung_parenthesis(reading, aside, neighbours) and not read_line(aside.value).asides:
            reading = replace(reading, asides=tuple(other for other in reading.asides if other is not aside))
    return reading


def _is_label(readings: list[LineReading], number: int) -> bool:
    """`I` is a number where `II` follows, and `bridge` a label above a stanza or among other bare labels."""
    nearby = _nearby(readings, number)
    if readings[number].sung == "I":
        return any(line.label == "II" for line in nearby)
    if any(line.kind is LineKind.LABEL and line.text.islower() and line.text[0].isalpha() for line in nearby):
        return True
    return _at(readings, number - 1).kind is LineKind.BLANK and " " in _at(readings, number + 1).sung


def _doubtful_chords(reading: LineReading) -> ChordLine | None:
    if reading.kind is not LineKind.SUNG or len(reading.sung) > _LONGEST_DOUBTFUL_LINE:
        return None
    chords = possible_chords(reading) if reading.asides else chord_line(reading.text)
    return chords if chords and chords.is_possible else None


def _are_chords(chords: ChordLine, readings: list[LineReading], number: int) -> bool:
    """Whether a line such as `A` or `La Mi` is chords."""
    above, below = _at(readings, number - 1), _at(readings, number + 1)
    if readings[number].label is not None:
        return True
    over_words = below.kind is LineKind.SUNG and not _doubtful_chords(below)
    if above.kind is LineKind.CHORDS and not over_words:
        return False  # It is what those chords go with.
    nearby = _nearby(readings, number)
    certain = (chord_line(line.asides_of(AsideKind.CHORD)[0].value) for line in nearby if line.kind is LineKind.CHORDS)
    if any(other and other.in_letters == chords.in_letters for other in certain):
        return over_words or len(chords.names) > 1
    if not over_words:
        return False
    in_capitals = len(chords.names) > 1 and chords.text.isupper() and not below.text.isupper()
    # With no certain chord in sight, it takes a second such line with other chords, two lines away.
    neighbours = (_doubtful_chords(_at(readings, number + step)) for step in (-2, 2))
    return in_capitals or any(other and other.names != chords.names for other in neighbours)
