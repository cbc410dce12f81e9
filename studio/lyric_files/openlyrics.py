"""OpenLyrics, the XML in which worship software exchanges songs."""

import re
from xml.etree import ElementTree

from studio.lyric_files.entry import Entry
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

_SECTION_NAMES = {"v": "Verse", "c": "Chorus", "p": "Pre-Chorus", "b": "Bridge", "i": "Intro", "e": "Outro"}
_SAMPLE = 1000  # Characters.


def is_openlyrics(text: str) -> bool:
    return text.lstrip().startswith("<") and re.search(r"<song[\s>]", text[:_SAMPLE]) is not None and "<verse" in text


def openlyrics_songs(text: str, name: str) -> list[Entry]:
    try:
        song = ElementTree.fromstring(text.strip())
        verses = [_verse(verse) for verse in song.iterfind(".//{*}verse")]
    except (ElementTree.ParseError, RecursionError) as error:
        raise Refusal(tr("{0} is broken XML. Export it again.", name)) from error
    return [Entry("\n\n".join(verses), song.findtext(".//{*}author"), title=song.findtext(".//{*}title"))]


def _verse(verse: ElementTree.Element) -> str:
    """Its name is a letter for the kind of section, and perhaps a number."""
    text = "\n".join(_words(lines).strip() for lines in verse.iterfind("{*}lines"))
    lines = [line.strip() for line in text.split("\n")]
    if (match := re.match("([a-z])([0-9]*)", verse.get("name", ""))) and match[1] in _SECTION_NAMES:
        lines.insert(0, f"[{_SECTION_NAMES[match[1]]} {match[2]}".strip() + "]")
    return "\n".join(lines)


def _words(element: ElementTree.Element) -> str:
    """Line breaks in the XML itself mean nothing."""
    pieces = [re.sub(r"\s+", " ", element.text or "")]
    for child in element:
        tag = child.tag.rpartition("}")[2]
        if tag != "comment":
            pieces.append(_words(child))
        if tag in ("br", "line"):
            pieces.append("\n")
        pieces.append(re.sub(r"\s+", " ", child.tail or "") if tag != "line" else "")
    return "".join(pieces)
