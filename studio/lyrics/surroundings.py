"""The lines around a gap in a song: its own stanza, and the earlier one whose shape it most likely shares."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from studio.prosody.reader import LineKind, LineReading, Role, read_lines, role_of
from studio.prosody.scan import Line, scan

CONTEXT_LINES = 80  # Each way.
LONGEST_LINE = 500  # Characters. Of a longer one, only the end is read.


@dataclass(frozen=True)
class Surroundings:
    above: tuple[LineReading, ...]  # The text that is near enough to matter.
    below: tuple[LineReading, ...]
    before: tuple[Line, ...]  # The stanza's own lines, on either side of the gap.
    after: tuple[Line, ...]
    pattern: tuple[Line, ...]  # The earlier stanza that it is likely to follow, if there is one.


@dataclass(frozen=True)
class _Stanza:
    lines: tuple[Line, ...]
    role: Role | None

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for line in self.lines for word in line.words)


def read_surroundings(above: Sequence[str], below: Sequence[str], language: str) -> Surroundings:
    gap = min(len(above), CONTEXT_LINES)
    text = [line[-LONGEST_LINE:] for line in (*above[-CONTEXT_LINES:], *below[:CONTEXT_LINES])]
    readings = read_lines(text)
    breaks = [number for number, reading in enumerate(readings) if reading.parts_stanzas]
    start = max((number for number in breaks if number < gap), default=0)
    end = min((number for number in breaks if number >= gap), default=len(text))
    lines = scan(text[:end], language)
    before = tuple(line for line in lines if start <= line.number < gap)
    earlier = []
    for _, members in groupby((line for line in lines if line.number < start), lambda line: line.stanza):
        stanza = tuple(members)
        earlier.append(_Stanza(stanza, _role(readings[: stanza[0].number], stanza[0].reading)))
    role = _role(readings[: before[0].number], before[0].reading) if before else _role(readings[:gap], None)
    return Surroundings(
        above=tuple(readings[:gap]),
        below=tuple(readings[gap:]),
        before=before,
        after=tuple(line for line in lines if line.number >= gap),
        pattern=_pattern(_Stanza(before, role), earlier),
    )


def _role(above: Sequence[LineReading], first_line: LineReading | None) -> Role | None:
    """From the label on a stanza's first line, or between it and the words above."""
    if first_line and first_line.label:
        return role_of(first_line.label)
    for reading in reversed(above):
        if reading.kind is LineKind.SUNG:
            break
        if reading.label:
            return role_of(reading.label)
    return None


def _pattern(stanza: _Stanza, earlier: list[_Stanza]) -> tuple[Line, ...]:
    """A second verse follows the first, although a chorus stands between them."""
    same_role = [other for other in earlier if stanza.role and other.role is stanza.role]
    times_sung = Counter(other.words for other in earlier)
    verses = [other for other in earlier if other.role in (None, Role.VERSE) and times_sung[other.words] == 1]
    if stanza.role not in (None, Role.VERSE):
        verses = []

    def misfit(other: _Stanza) -> int:
        """In syllables, beyond the one by which any two verses may differ."""
        return sum(
            max(0, abs(line.syllables - other.lines[place % len(other.lines)].syllables) - 1)
            for place, line in enumerate(stanza.lines)
        )

    nearest_first = (same_role or verses or earlier)[::-1]
    return min(nearest_first, key=misfit).lines if nearest_first else ()
