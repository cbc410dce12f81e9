"""The kinds of file that lyrics come in."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from studio.lyrics.styles.cleaning import without_markdown
from studio.runtime.errors import Refusal
from studio.runtime.files import explained, read_text, streamed_text
from studio.runtime.i18n import tr

LARGEST_TEXT, LARGEST_TABLE, LARGEST_DOCUMENT = 500_000_000, 20_000_000_000, 200_000_000
LONGEST_ROW, HEADER_REACH = 10_000_000, 10
STANZAS_PER_PIECE, LINES_PER_PIECE = 12, 120
# Likeliest first, without capitals or punctuation.
LYRICS_COLUMNS = "lyrics lyric songlyrics lyricstext text letra letras hitzak testua texto seq".split()
ARTIST_COLUMNS = "artist artistname artists trackartist author singer band artista autor egilea alink".split()
GENRE_COLUMNS = "genre genres playlistgenre tag género genero".split()


@dataclass(frozen=True)
class Entry:
    """A song as its file has it."""

    text: str
    artist: str | None = None  # None where the file has no place for one.
    genre: str | None = None


Progress = Callable[[float], None]


def read_entries(file: Path, progress: Progress) -> Iterator[Entry | None]:
    """None stands for a row that cannot be read."""
    ending = file.suffix.lower()
    if ending in _TABLES:
        with streamed_text(file, LARGEST_TABLE, progress) as lines:
            yield from _TABLES[ending](lines, file.name)
        return
    text = _word_text(file) if ending == ".docx" else read_text(file, LARGEST_TEXT)
    songs = without_markdown(text) if ending in (".md", ".markdown") else re.split(r"\{(?:ns|new_song)\}|\f", text)
    yield from (Entry(piece) for song in songs if song.strip() or len(songs) == 1 for piece in _pieces(song))


def _pieces(text: str) -> Iterator[str]:
    """One big file holds many songs, with nothing to show where they part."""
    if text.count("\n") < 2 * LINES_PER_PIECE:
        yield text
        return
    stanzas = re.split(r"\n\s*\n", text)
    for first in range(0, len(stanzas), STANZAS_PER_PIECE):
        lines = "\n\n".join(stanzas[first : first + STANZAS_PER_PIECE]).split("\n")
        yield from ("\n".join(lines[at : at + LINES_PER_PIECE]) for at in range(0, len(lines), LINES_PER_PIECE))


def _word_text(file: Path) -> str:
    import docx

    try:
        with explained("read", file), ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_DOCUMENT:
                raise Refusal(
                    tr("{0} unpacks to over {1:g} MB. Save it as a .txt file.", file.name, LARGEST_DOCUMENT / 1e6)
                )
        paragraphs = docx.Document(str(file)).paragraphs
    except (BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise Refusal(tr("{0} is not a Word document. Save it as .docx or .txt.", file.name)) from error
    # Some writers make each line a paragraph, and others each stanza.
    gap = "\n\n" if any("\n" in paragraph.text.strip() for paragraph in paragraphs) else "\n"
    return gap.join(
        "\f" if p.style and str(p.style.name).startswith(("Title", "Heading")) else p.text for p in paragraphs
    )


def _column(names: list[str], wanted: list[str]) -> str | None:
    bare = {re.sub(r"[\W_]", "", name.lower()): name for name in reversed(names)}
    return next((bare[name] for name in wanted if name in bare), None)


def _entry_reader(names: list[str]) -> Callable[[dict[str, Any]], Entry | None] | None:
    text, *others = (_column(names, wanted) for wanted in (LYRICS_COLUMNS, ARTIST_COLUMNS, GENRE_COLUMNS))
    if text is None:
        return None

    def read(row: dict[str, Any]) -> Entry | None:
        if not isinstance(lyrics := row[text], str):
            return None
        lyrics = lyrics if "\n" in lyrics else lyrics.replace("\\n", "\n")
        return Entry(lyrics, *(name and str(row[name] or "") for name in others))

    return read


def _csv_entries(lines: Iterator[str], name: str) -> Iterator[Entry | None]:
    csv.field_size_limit(LONGEST_ROW)
    top = list(islice(lines, HEADER_REACH))
    headers = [
        (names, place, separator)
        for place, line in enumerate(top)
        for separator in ",;\t|"
        if _entry_reader(names := next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
    ]
    # A title above the table may say “lyrics” too, but it fills fewer cells.
    names, place, separator = max(headers, key=lambda header: sum(map(bool, header[0])), default=([], 0, ","))
    if not (read := _entry_reader(names)):
        raise Refusal(tr("{0} has no lyrics column. Name one “lyrics” or “text” in its first row.", name))
    try:
        rows = csv.DictReader(chain(top[place + 1 :], lines), names, delimiter=separator, skipinitialspace=True)
        yield from (None if None in row else read(row) for row in rows)
    except csv.Error as error:
        raise Refusal(tr("{0} has a quotation mark that is never closed. Export it again.", name)) from error


def _json_entries(lines: Iterator[str], name: str) -> Iterator[Entry | None]:
    readers = cache(lambda names: _entry_reader(list(names)))
    for line in filter(str.strip, lines):
        try:
            record = json.loads(line)
        except ValueError, RecursionError:
            record = None
        yield read(record) if isinstance(record, dict) and (read := readers(tuple(record))) else None


_TABLES = {".csv": _csv_entries, ".tsv": _csv_entries, ".jsonl": _json_entries, ".ndjson": _json_entries}
TEXT_ENDINGS = {".txt", ".text", ".md", ".markdown", ".lrc", ".cho", ".chopro", ".chordpro", ".crd", ".pro"}
ENDINGS = {*TEXT_ENDINGS, *_TABLES, ".docx"}
