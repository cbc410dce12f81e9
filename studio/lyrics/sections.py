"""The parts of a song, and their names."""

import re
from dataclasses import dataclass

from studio.prosody.reader import LineKind, Role, read_song, role_of, words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

USUAL_STRUCTURE = "verse, chorus, verse, chorus, bridge, chorus"
MOST_SECTIONS = 24


def parse_structure(text: str) -> tuple[Role, ...]:
    roles = []
    for name in re.findall(r"(?:pre[- ])?[^\W\d_]+(?:-[^\W\d_]+)?", text.lower()):
        if not (role := role_of(name)):
            raise Refusal(
                tr("“{0}” is not a part of a song. Use {1}.", name[:40], ", ".join(role.value for role in Role))
            )
        roles.append(role)
    if not 1 <= len(roles) <= MOST_SECTIONS:
        raise Refusal(tr("A song has 1 to {0} sections, such as {1}.", MOST_SECTIONS, USUAL_STRUCTURE))
    return tuple(roles)


@dataclass(frozen=True)
class LyricSection:
    lines: range  # Where in the text its verse is, without its tag.
    words: tuple[str, ...]


def find_sections(lines: list[str]) -> list[LyricSection]:
    """Those that have words."""
    song, sections = read_song("\n".join(lines)), []
    for section in song.sections:
        if section.lines and section.repeats is None:
            start = next(number for number in section.span if song.lines[number].kind is not LineKind.LABEL)
            sung = tuple(word for line in section.lines for word in words(line.sung))
            sections.append(LyricSection(range(start, section.span.stop), sung))
    return sections
