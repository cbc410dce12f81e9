"""The parts of a song, and their names."""

import re
from dataclasses import dataclass
from itertools import pairwise

from studio.prosody.language import RULES, conventions
from studio.prosody.reader import Role, ends_stanza, role_of, words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

USUAL_STRUCTURE = "verse, chorus, verse, chorus, bridge, chorus"
MOST_SECTIONS = 24


USUAL_TAGS = {language: dict(conventions(language).section_names) for language in RULES}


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
    breaks = [-1, *(number for number, line in enumerate(lines) if ends_stanza(line)), len(lines)]
    spans = (range(before + 1, after) for before, after in pairwise(breaks))
    found = (LyricSection(span, tuple(word for number in span for word in words(lines[number]))) for span in spans)
    return [section for section in found if section.words]
