"""Files with a song to a row or a record: CSV, JSON Lines and JSON."""

import csv
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path

from studio.lyric_files.entry import Entry
from studio.runtime.errors import Refusal
from studio.runtime.files import streamed_text
from studio.runtime.i18n import tr

LARGEST_TABLE = 20_000_000_000  # Bytes.
LONGEST_ROW = 10_000_000  # Characters.
HEADER_REACH = 10  # Rows.
# Likeliest first, without capitals or punctuation.
LYRICS_COLUMNS = "lyrics lyric songlyrics plainlyrics lyricstext text letra letras hitzak testua texto seq".split()
ARTIST_COLUMNS = "artist artistname artists trackartist author singer band artista autor egilea alink".split()
GENRE_COLUMNS = "genre genres playlistgenre tag género genero".split()
TITLE_COLUMNS = "title song songname trackname título titulo izenburua".split()
_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:|\s*+\[\s*+"[^"\n]*+"\s*+,\s*+"')

type EntryReader = Callable[[Mapping[str, object]], Entry | None]


def table_entries(path: Path, progress: Callable[[float], None]) -> Iterator[Entry | None]:
    """Read a row at a time, since a table may be larger than memory. None stands for a row that cannot be read."""
    with streamed_text(path, LARGEST_TABLE, progress) as lines:
        is_csv = path.suffix.lower() in (".csv", ".tsv")
        yield from _csv_entries(lines, path.name) if is_csv else _json_lines_entries(lines)


def entry_reader(columns: Sequence[str]) -> EntryReader | None:
    """None if no column holds lyrics."""
    by_bare_name = {re.sub(r"[\W_]", "", column.lower()): column for column in reversed(columns)}
    text, artist, genre, title = (
        next((by_bare_name[name] for name in names if name in by_bare_name), None)
        for names in (LYRICS_COLUMNS, ARTIST_COLUMNS, GENRE_COLUMNS, TITLE_COLUMNS)
    )
    if text is None:
        return None

    def read(row: Mapping[str, object]) -> Entry | None:
        def cell(column: str | None) -> str | None:
            return None if column is None else str(row[column] or "")

        lyrics = row[text]
        if isinstance(lyrics, list) and all(isinstance(line, str) for line in lyrics):
            lyrics = "\n".join(lyrics)
        if not isinstance(lyrics, str):
            return None
        lyrics = lyrics.replace("\r\n", "\n") if "\n" in lyrics else lyrics.replace("\\n", "\n")
        return Entry(lyrics, artist=cell(artist), genre=cell(genre), title=cell(title))

    return read


def is_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def json_songs(text: str, name: str) -> list[Entry]:
    """Every record with lyrics, at any depth. lyricsgenius saves a song, an album or an artist so."""
    try:
        songs = list(_records_with_lyrics(json.loads(text), cache(entry_reader)))
    except ValueError, RecursionError:
        songs = list(filter(None, _json_lines_entries(iter(text.split("\n")))))
    if not songs:
        raise Refusal(tr("{0} is JSON that is broken, or has no “lyrics” field. Save its words as a .txt file.", name))
    return songs


def _records_with_lyrics(value: object, readers: Callable[[tuple[str, ...]], EntryReader | None]) -> Iterator[Entry]:
    if isinstance(value, dict):
        if (read := readers(tuple(value))) and (entry := read(value)):
            yield entry
            return
        value = [inner for key, inner in value.items() if not key.startswith("description")]
    if isinstance(value, list):
        for inner in value:
            yield from _records_with_lyrics(inner, readers)


def _json_lines_entries(lines: Iterator[str]) -> Iterator[Entry | None]:
    readers = cache(entry_reader)
    for line in filter(str.strip, lines):
        try:
            record = json.loads(line)
        except ValueError, RecursionError:
            record = None
        yield read(record) if isinstance(record, dict) and (read := readers(tuple(record))) else None


def _csv_entries(lines: Iterator[str], name: str) -> Iterator[Entry | None]:
    csv.field_size_limit(LONGEST_ROW)
    top = list(islice(lines, HEADER_REACH))
    headers = [
        (columns, place, separator)
        for place, line in enumerate(top)
        for separator in ",;\t|"
        if entry_reader(columns := next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
    ]
    # A title above the table may say “lyrics” too, but it fills fewer cells.
    columns, place, separator = max(
        headers, key=lambda header: len(list(filter(None, header[0]))), default=([], 0, ",")
    )
    if not (read := entry_reader(columns)):
        raise Refusal(tr("{0} has no lyrics column. Name one “lyrics” or “text” in its first row.", name))
    try:
        rows = csv.DictReader(chain(top[place + 1 :], lines), columns, delimiter=separator, skipinitialspace=True)
        yield from (None if None in row else read(row) for row in rows)
    except csv.Error as error:
        raise Refusal(tr("{0} has a quotation mark that is never closed. Export it again.", name)) from error
