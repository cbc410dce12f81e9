"""The parts of a song, and their names."""

import re
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from studio.prosody.text import ends_stanza, words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

USUAL_STRUCTURE = "verse, chorus, verse, chorus, bridge, chorus"
MOST_SECTIONS = 24


class Role(Enum):
    VERSE = "verse"
    CHORUS = "chorus"
    BRIDGE = "bridge"
    PRE_CHORUS = "pre-chorus"
    INTRO = "intro"
    OUTRO = "outro"


USUAL_TAGS = {
    language: dict(zip(Role, names.split(), strict=True))
    for language, names in {
        "en": "Verse Chorus Bridge Pre-Chorus Intro Outro",
        "es": "Verso Coro Puente Pre-Coro Intro Outro",
        "eu": "Ahapaldia Leloa Zubia Aurre-leloa Sarrera Amaiera",
    }.items()
}
_ROLES = {name.lower().replace("-", ""): role for tags in USUAL_TAGS.values() for role, name in tags.items()} | {
    **dict.fromkeys(("estrofa", "bertsoa", "stanza"), Role.VERSE),
    **dict.fromkeys(("hook", "refrain", "estribillo", "errepika"), Role.CHORUS),
    "preestribillo": Role.PRE_CHORUS,
}


def role_of(tag: str) -> Role | None:
    return _ROLES.get(re.sub(r"[\W\d_]|(?<=\d)x|x(?=\d)", "", tag.strip("[( ").partition(":")[0].lower()))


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
