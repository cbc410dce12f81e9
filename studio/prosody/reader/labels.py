"""The names of a song's sections, and stanza numbers, in English, Spanish and Basque."""

import re
from enum import Enum

from studio.prosody.reader.repeats import REPEAT_VERB
from studio.prosody.text import bare_name

LONGEST_LABEL = 120


class Role(Enum):
    VERSE = "verse"
    CHORUS = "chorus"
    BRIDGE = "bridge"
    PRE_CHORUS = "pre-chorus"
    INTRO = "intro"
    OUTRO = "outro"


# Patterns for names as `bare_name` gives them: lower case, no accents, and hyphens between words.
_ROLE_NAMES = {
    Role.PRE_CHORUS: "pre-?(?:chorus|hook|coro|estribillo)|aurre-?(?:leloa|errepika)",
    Role.CHORUS: "chorus|hook|refrain|refran|coros?|estribillo|estrib|leloa?|errepika|estribiloa",
    Role.VERSE: "verse|stanza|verso|estrofa|copla|ahapaldia?|bertsoa?",
    Role.BRIDGE: "bridge|middle-(?:8|eight)|puente|zubia",
    Role.INTRO: "intro|introduction|introduccion|sarrera",
    Role.OUTRO: "outro|coda|ending|final|amaiera|bukaera",
}
_OTHER_NAMES = (
    "post?-?(?:chorus|hook|coro|estribillo)|interlude|interludio|instrumentala?|(?:guitar|piano|sax|drum|bass)-solo"
    "|solo-de-(?:guitarra|piano|saxo|bateria|bajo)|instrumental-break|solo|break|breakdown|drop|tag|riff|vamp|rap"
    "|spoken|hablado|parte?"
)
# These are sung too, so they name a section only with brackets, a colon or a number.
_ALSO_WORDS = re.compile("solo|break|breakdown|drop|tag|riff|vamp|rap|spoken|hablado|parte?|final|ending|copla|refran")
# In lower case and alone on a line, these may be the end of a sentence.
_NOUNS = re.compile("verse|bridge|hook|refrain|verso|puente|coros?|zubia|bertsoa?|sarrera|amaiera|bukaera")
_ROMAN = "(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
_NUMBER = rf"[0-9]{{1,2}}[a-c]?|{_ROMAN}|[a-c]|one|two|three|four|five|six|uno|dos|tres|cuatro|cinco|seis"
_ORDINAL = (
    "[0-9]{1,2}-?(?:st|nd|rd|th|[ao]|er|go|r[ao]|d[ao])?|first|second|third|fourth|fifth|last|final"
    "|primer[ao]?|segund[ao]|tercer[ao]?|cuart[ao]|quint[ao]|ultim[ao]"
    "|lehen|lehenengo|(?:bi|hiru|lau|bos)garren|azken"
)
_TIMES = "x-?[0-9]{1,2}|[0-9]{1,2}-?x|bis|[0-9]-(?:times|veces|aldiz)|twice|repeat|again|final|berriz"
_NAMES = "|".join(f"(?P<{role.name}>{names})" for role, names in _ROLE_NAMES.items())
_LABEL = re.compile(
    rf"(?:(?:{REPEAT_VERB.replace(' ', '-')})-(?:the-|el-)?)?(?:(?P<ordinal>{_ORDINAL})-)?"
    rf"(?P<name>{_NAMES}|{_OTHER_NAMES})(?:-?(?P<figures>[0-9]{{1,2}})|-(?P<number>{_NUMBER}))?(?:-(?:{_TIMES}))?"
)
_STANZA_NUMBER = re.compile(rf"[-(\[ ]*(?:[0-9]{{1,2}}|V[0-9]|{_ROMAN.upper()})(?:(?<=[0-9])[oa])?[-—.)\]:ºª ]*")


def _match(name: str) -> re.Match[str] | None:
    return _LABEL.fullmatch(bare_name(name)) if len(name) <= LONGEST_LABEL else None


def role_of(label: str) -> Role | None:
    """Of a label in any dress, such as `[Verse 2: Ana]` or `ESTRIBILLO (x2)`. A stanza's number means a verse."""
    if is_stanza_number(label):
        return Role.VERSE
    name = re.split(r":| [-–—] |(?<=\w) ?\(", label, maxsplit=1)[0]
    match = _match(name)
    return next((role for role in Role if match[role.name]), None) if match else None


def is_section_name(name: str) -> bool:
    """Whether it names a section, given that brackets or a colon set it apart."""
    return _match(name) is not None


def is_bare_label(name: str) -> bool:
    """Whether it names a section even with nothing to set it apart."""
    if not (match := _match(name)) or name.rstrip().endswith((",", "!", "?", "…")):
        return False
    if _ALSO_WORDS.fullmatch(match["name"]):
        return bool(match["figures"]) and match["name"] != "solo"  # “Solo 2” is “only two”.
    return not may_be_label(name)


def may_be_label(name: str) -> bool:
    """Whether only the lines around can tell a label from a sung word."""
    return name == "I" or _NOUNS.fullmatch(name) is not None


def is_stanza_number(text: str) -> bool:
    return len(text) <= LONGEST_LABEL and _STANZA_NUMBER.fullmatch(text) is not None and text.strip("-—() ") != "I"
