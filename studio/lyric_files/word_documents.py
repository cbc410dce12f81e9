"""Word documents: their paragraphs and tables, with a new song at each heading."""

import io
import zlib
from collections.abc import Iterator
from itertools import zip_longest
from zipfile import BadZipFile, ZipFile

import docx
from docx.table import Table
from docx.text.paragraph import Paragraph

from studio.lyric_files.entry import Entry
from studio.lyric_files.other_formats import unread
from studio.lyric_files.tables import entry_reader
from studio.prosody.reader import is_tag
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

LARGEST_DOCUMENT = 200_000_000  # Bytes, unpacked.
# A part by which each of the other zipped formats is known.
_OTHER_ARCHIVES = {
    "content.xml": "OpenDocument",
    "Index/Document.iwa": "Pages",
    "xl/workbook.xml": "Excel",
    "ppt/presentation.xml": "PowerPoint",
    "META-INF/container.xml": "EPUB / MusicXML",
}


def word_songs(data: bytes, name: str) -> list[Entry]:
    blocks = _blocks(data, name)
    # Some writers make each line a paragraph, and others each stanza.
    stanza_paragraphs = any(isinstance(block, Paragraph) and "\n" in block.text.strip() for block in blocks)
    gap = "\n\n" if stanza_paragraphs else "\n"
    songs: list[Entry] = []
    parts: list[str] = []
    title = None
    for block in blocks:
        if isinstance(block, Table):
            if listed := _listed_songs(block):
                songs += listed
            else:
                parts.append(f"\n{_table_text(block)}\n")
        elif _is_song_title(block):
            songs.append(Entry(gap.join(parts).strip("\n"), title=title))
            parts, title = [], block.text.strip()
        else:
            parts.append(block.text)
    songs.append(Entry(gap.join(parts).strip("\n"), title=title))
    return [song for song in songs if song.text.strip()]


def _blocks(data: bytes, name: str) -> list[Paragraph | Table]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
        for part in parts:
            if part.filename in _OTHER_ARCHIVES:
                raise unread(name, _OTHER_ARCHIVES[part.filename])
        if sum(part.file_size for part in parts) > LARGEST_DOCUMENT:
            raise Refusal(tr("{0} unpacks to over {1:g} MB. Save it as a .txt file.", name, LARGEST_DOCUMENT / 1e6))
        return list(docx.Document(io.BytesIO(data)).iter_inner_content())
    except (BadZipFile, KeyError, ValueError, SyntaxError, EOFError, NotImplementedError, zlib.error) as error:
        raise Refusal(tr("{0} is not a Word document. Save it as .docx or .txt.", name)) from error


def _is_song_title(paragraph: Paragraph) -> bool:
    if paragraph._p.style is None or paragraph.style is None:  # Looking up the default style is slow.
        return False
    return str(paragraph.style.name).startswith(("Title", "Heading")) and not is_tag(paragraph.text)


def _rows(table: Table) -> Iterator[list[str]]:
    for row in table.rows:
        # A merged cell comes once for each column that it spans.
        cells = {cell._tc: cell for cell in row.cells}.values()
        yield ["\n".join([cell.text, *map(_table_text, cell.tables)]).strip("\n") for cell in cells]


def _listed_songs(table: Table) -> list[Entry]:
    """A song for each row, if the first row names a column of lyrics."""
    header, *rows = list(_rows(table)) or [[]]
    if len(header) < 2 or not (read := entry_reader(header)):
        return []
    entries = (read(dict(zip(header, row, strict=True))) for row in rows if len(row) == len(header))
    return [entry for entry in entries if entry]


def _table_text(table: Table) -> str:
    """A cell of several lines is a stanza. Cells of one line are read down the page."""
    rows = list(_rows(table))
    cells = [cell for row in rows for cell in row]
    if any("\n" in cell for cell in cells):
        return "".join(cell + ("\n" if is_tag(cell) else "\n\n") for cell in cells if cell.strip()).strip("\n")
    side_by_side = all(len(row) > 1 and all(" " in cell.strip() and not is_tag(cell) for cell in row) for row in rows)
    if side_by_side and len(rows) > 1:
        return "\n\n".join("\n".join(column) for column in zip_longest(*rows, fillvalue=""))
    return "\n".join("\n".join(filter(str.strip, row)) for row in rows)
