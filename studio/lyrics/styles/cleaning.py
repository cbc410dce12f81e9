"""A song's sung words and section tags, out of a chord sheet, a karaoke file, Markdown or a lyrics site's page."""

import re
from collections import Counter

from studio.lyrics.sections import USUAL_TAGS
from studio.prosody.reader import Role, is_tag, role_of, sung_text, words
from studio.prosody.text import BRACKETED, WORD, plain

_TIME = re.compile(r"[\[<]\d+:\d\d(?:[.:]\d+)?[\]>]")
_NOT_SUNG = re.compile(
    r"\[(?:ti|ar|al|au|by|re|ve|id|la|length|offset|tool|#):.*\]|#.*|[a-g]?[|:][-\d|hpbx/\\~ ]{6,}.*|capo\W*\d.*"
    r"|(?:key|tuning|tono|title|artist):.*|\d+ contributors?.*|you might also like",
    re.IGNORECASE,
)
_TABLATURE = re.compile(r"\{(?:sot|start_of_tab)\b.*?\{(?:eot|end_of_tab)\}", re.IGNORECASE | re.DOTALL)
_DIRECTIVE = re.compile(r"\{\s*(\w+)[:\s]*([^{}]*)\}")
_SECTION_STARTS = {"soc": Role.CHORUS, "sov": Role.VERSE, "sob": Role.BRIDGE} | {
    f"start_of_{role.value}": role for role in Role
}
_LONE_CHORD = re.compile(r"[B-G]|[A-G][#b]?(?:maj|sus|dim|add|m)?[0-9]+|[B-G][#b]?m|[A-G][#b]")
_MARKUP = re.compile(
    r"<br ?/?>|!\[[^\[\]]*\]\([^()]*\)|(?<=\])\([^()\s]*\)|[*_`~]+|\\$|^\s*(?:>\s*)+|^\s*[-+] ", re.MULTILINE
)
_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\([^()\s]*\)")


def clean_song(text: str, language: str) -> str:
    """Repeated stanzas are tagged as choruses, unless the song has tags of its own."""
    lines = plain(_TABLATURE.sub("", text)).replace("--", "—").splitlines()
    kept = (cleaned for line in lines if (cleaned := _clean_line(line.strip(), language)) is not None)
    stanzas = re.split(r"\n{2,}", re.sub(r"\]\n\n(?!\[)", "]\n", "\n".join(kept).strip()))
    stanzas[-1] = re.sub(r"(?<=\S)\d*Embed$", "", stanzas[-1])
    if any(stanza.startswith("[") for stanza in stanzas):
        return "\n\n".join(stanzas)
    keys = [" ".join(words(stanza)) for stanza in stanzas]
    repeats, tag = Counter(keys), f"[{USUAL_TAGS[language][Role.CHORUS]}]\n"
    return "\n\n".join(tag * (repeats[key] > 1) + stanza for key, stanza in zip(keys, stanzas, strict=True))


def without_markdown(text: str) -> list[str]:
    """One text for each song. A heading starts a new song, unless it names a section."""
    text = re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.DOTALL)
    songs: list[list[str]] = [[]]
    for line in _MARKUP.sub("", _LINK.sub(r"\1", text)).split("\n"):
        heading = line.lstrip("#").strip(" []") if line.startswith("#") else None
        if heading is None:
            songs[-1].append(line)
        elif is_tag(f"({heading})"):
            songs[-1].append(f"[{heading}]")
        else:
            songs.append([])
    return ["\n".join(lines) for lines in songs]


def _clean_line(line: str, language: str) -> str | None:
    """None for a line that leaves no trace, not even a stanza break."""
    if not (line := _TIME.sub("", line).strip()):
        return ""
    if _NOT_SUNG.fullmatch(line) or _LONE_CHORD.fullmatch(line):
        return None
    if directive := _DIRECTIVE.fullmatch(line):
        name, value = directive[1].lower(), directive[2]
        if name in _SECTION_STARTS:
            return f"\n[{USUAL_TAGS[language][_SECTION_STARTS[name]]}]"
        if name in ("c", "comment") and role_of(value):
            return _tag(value)
        return "" if name.startswith(("eo", "end_of")) else None
    if is_tag(line):
        return _tag(named[0] if (named := BRACKETED.match(line)) else line)
    sung = sung_text(line)
    return None if not WORD.search(sung) else sung.capitalize() if sung.isupper() else sung


def _tag(name: str) -> str:
    """Without the singer that lyrics sites add, as in `[Verse 1: Ana]`."""
    return f"\n[{name.strip('[](){} ').partition(':')[0].strip()}]"
