"""The lines around a gap in a song: its own stanza, and the earlier one whose shape it most likely shares."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from studio.prosody.reader import Role, ends_stanza, is_tag, role_of
from studio.prosody.scan import Line, scan

CONTEXT_LINES = 80  # Each way.
LONGEST_LINE = 500  # Characters. Of a longer one, only the end is read.


@dataclass(frozen=True)
class Surroundings:
    above: tuple[str, ...]  # The text that is near enough to matter.
    below: tuple[str, ...]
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
    above = tuple(line[-LONGEST_LINE:] for line in above[-CONTEXT_LINES:])
    below = tuple(line[-LONGEST_LINE:] for line in below[:CONTEXT_LINES])
    start = max((number + 1 for number, line in enumerate(above) if ends_stanza(line)), default=0)
    end = next((number for number, line in enumerate(below) if ends_stanza(line)), len(below))
    lines = scan([*above, *below[:end]], language)
    before = tuple(line for line in lines if start <= line.number < len(above))
    after = tuple(line for line in lines if line.number >= len(above))
    earlier = []
    for _, members in groupby((line for line in lines if line.number < start), lambda line: line.stanza):
        stanza = tuple(members)
        earlier.append(_Stanza(stanza, _role_at(above, stanza[0].number)))
    return Surroundings(above, below, before, after, _pattern(_Stanza(before, _role_at(above, start)), earlier))


def _role_at(text: Sequence[str], start: int) -> Role | None:
    """From the tag over the stanza that starts at this line."""
    heading = next((line for line in reversed(text[:start]) if line.strip()), "")
    return role_of(heading) if is_tag(heading) else None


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
