"""Any file of lyrics, known by its content: as one text for the editor, or as songs to learn from."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from striprtf.striprtf import rtf_to_text

from studio import lyric_files
from studio.lyric_files.endings import MARKDOWN_ENDINGS, MIDI_ENDINGS, TABLE_ENDINGS
from studio.lyric_files.entry import Entry
from studio.lyric_files.openlyrics import is_openlyrics, openlyrics_songs
from studio.lyric_files.other_formats import refuse_other_files, refuse_other_markup
from studio.lyric_files.tables import is_json, json_songs, table_entries
from studio.lyric_files.ultrastar import is_ultrastar, ultrastar_songs
from studio.prosody.reader.genius import HEADER, without_clutter
from studio.prosody.scan import LARGEST_TEXT
from studio.runtime.errors import Refusal
from studio.runtime.files import decode_text, read_bytes
from studio.runtime.i18n import tr

LARGEST_OPENED = 50_000_000  # Bytes. A document with pictures is far larger than its words.
LARGEST_LEARNED = 500_000_000
_SAMPLE = 2000  # Characters.
_PICTURE_DATA = re.compile(r"[0-9a-fA-F]{64,}+\s*+")  # striprtf would skip it a character at a time.
_SUBTITLE_SIGNS = {
    "vtt": re.compile(r"\s*WEBVTT"),
    "ass": re.compile(r"\s*\[Script Info\]"),
    "srt": re.compile(r"(?:[^\n]*\n){0,4} *[0-9]+:[0-9]+:[0-9]+[,.][0-9]+ *--> "),
}


@dataclass(frozen=True)
class OpenedLyrics:
    text: str
    converted: bool  # The text is not the file's own, so it must never be saved over the file.


def open_lyrics(path: Path) -> OpenedLyrics:
    if path.suffix.lower() in TABLE_ENDINGS:
        return _as_one_text(filter(None, table_entries(path, lambda fraction: None)), path.name)
    return lyrics_in(read_bytes(path, LARGEST_OPENED), path.name)


def lyrics_in(data: bytes, name: str) -> OpenedLyrics:
    """The same for bytes that are already read, such as standard input."""
    content = _content(data, name)
    if isinstance(content, list):
        return _as_one_text(iter(content), name)
    if len(content) > LARGEST_TEXT:
        raise _too_long(name)
    return OpenedLyrics(content, converted=False)


def read_entries(path: Path, progress: Callable[[float], None]) -> Iterator[Entry | None]:
    """The file's songs. None stands for a row of a table that cannot be read."""
    if path.suffix.lower() in TABLE_ENDINGS:
        yield from table_entries(path, progress)
        return
    content = _content(read_bytes(path, LARGEST_LEARNED), path.name)
    if isinstance(content, list):
        yield from content or [Entry("")]
    elif path.suffix.lower() in MARKDOWN_ENDINGS:
        yield from lyric_files.markdown_songs(content) or [Entry("")]
    else:
        songs = re.split(r"\{(?:ns|new_song)\}|\f", content)
        yield from [Entry(song) for song in songs if song.strip()] or [Entry("")]


def _content(data: bytes, name: str) -> str | list[Entry]:
    """The text of a plain file, or the songs of any other."""
    ending = Path(name).suffix.lower()
    refuse_other_files(data, name)
    if data.startswith(b"PK\x03\x04") or ending == ".docx":
        return lyric_files.word_songs(data, name)
    if data.startswith(b"MThd") or ending in MIDI_ENDINGS:
        return lyric_files.midi_songs(data, name)
    text = decode_text(data, name)
    if text[:_SAMPLE].lstrip().startswith("{\\rtf"):
        return [Entry(_rtf_text(text, name))]
    for kind, sign in _SUBTITLE_SIGNS.items():
        if sign.match(text[:_SAMPLE]):
            return lyric_files.subtitle_songs(text, kind, name)
    if is_ultrastar(text):
        return ultrastar_songs(text)
    if is_openlyrics(text):
        return openlyrics_songs(text, name)
    if is_json(text) or ending == ".json":
        return json_songs(text, name)
    if ending not in MARKDOWN_ENDINGS:  # It may hold HTML.
        refuse_other_markup(text, name)
    return [Entry(without_clutter(text))] if HEADER.match(text[:_SAMPLE]) else text


def _rtf_text(rtf: str, name: str) -> str:
    try:
        text = rtf_to_text(_PICTURE_DATA.sub("", rtf), errors="replace")
    except (ValueError, LookupError, TypeError) as error:
        raise Refusal(tr("{0} is broken RTF. Save it as a .txt file.", name)) from error
    # RTF writes an emoji as two halves.
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return "\n".join(whole.splitlines()).strip("\n")


def _as_one_text(songs: Iterator[Entry], name: str) -> OpenedLyrics:
    """Each song follows its title, which is a comment."""
    texts, length = [], 0
    for song in songs:
        heading = f"# {' '.join(song.title.split())}\n" if song.title else ""
        texts.append(heading + without_clutter(song.text).strip("\n") + "\n")
        length += len(texts[-1]) + 1
        if length > LARGEST_TEXT:
            raise _too_long(name)
    return OpenedLyrics("\n".join(texts), converted=True)


def _too_long(name: str) -> Refusal:
    return Refusal(tr("{0} is over the limit of {1:,} characters. Split it into smaller files.", name, LARGEST_TEXT))
