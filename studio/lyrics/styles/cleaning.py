"""A song's text as a model should learn it: its sung lines, under plain section tags."""

import re
from collections import Counter

from studio.prosody.language import conventions
from studio.prosody.reader import Role, Section, read_song, role_of
from studio.prosody.reader.labels import is_stanza_number
from studio.prosody.text import WORD

_NAME = re.compile(r"[^\W\d]+(?:-[^\W\d]+)?")


def clean_song(text: str, language: str) -> str:
    """Repeated stanzas are tagged as choruses, unless the song has tags of its own."""
    sections = [section for section in read_song(text).sections if section.lines]
    stanzas = ["\n".join(_typeset(line.sung) for line in section.lines) for section in sections]
    tags = [_tag(section, text, language) for section in sections]
    if not any(tags):
        keys = [" ".join(WORD.findall(stanza.lower())) for stanza in stanzas]
        repeats, chorus = Counter(keys), conventions(language).section_names[Role.CHORUS]
        tags = [chorus if repeats[key] > 1 else None for key in keys]
    return "\n\n".join(f"[{tag}]\n{stanza}" if tag else stanza for tag, stanza in zip(tags, stanzas, strict=True))


def _typeset(line: str) -> str:
    return (line.capitalize() if line.isupper() else line).replace("--", "—")


def _tag(section: Section, text: str, language: str) -> str | None:
    """By the writer's own name for it, without the singer that lyrics sites add, as in `[Verse 1: Ana]`."""
    if section.role is None or section.label is None or is_stanza_number(section.label):
        return None
    # The reader supplies labels too, as for ChordPro's `{soc}`, and those are not in the text.
    typed = (word for word in _NAME.findall(section.label) if re.search(rf"\b{word}\b", text))
    usual = conventions(language).section_names[section.role]
    name = next((word for word in typed if role_of(word) is section.role), usual)
    number = re.search(r"(?<![x×])\b[0-9]\b(?! ?[x×])", section.label) if section.role is Role.VERSE else None
    return f"{name} {number[0]}" if number else name
