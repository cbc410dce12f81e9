"""A sheet as printable pages. Verovio engraves the music, and the heading and the other stanzas are set round it."""

import ctypes
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import batched
from pathlib import Path
from textwrap import shorten, wrap
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import verovio

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.export.musicxml import musicxml, printable
from studio.song.export.sheet import Sheet

SVG = "{http://www.w3.org/2000/svg}"
# Lengths are in hundredths of a millimetre, as in Verovio's drawings. Its options take tenths.
PAGE_WIDTH, PAGE_HEIGHT = 21_000, 29_700  # A4.
MARGIN = 1500
TITLE_SIZE, TOPIC_SIZE, TEXT_SIZE = 760, 460, 410
LINE_SPACING = 1.3  # Times the size of the letters.
LETTER_WIDTH = 0.46  # Likewise. A little over the mean in Times, so that wrapped lines fit.
MOST_HEADING_LINES = 4  # Each for the title and the topic.
NUMBER_WIDTH = 900  # For a stanza's number, before its lines.
GAP = 500  # Between the parts of the page.
HALF_SPACES_IN_STAFF = 8  # Verovio's unit is one of them.
FONTS = Path(verovio.__file__).with_name("data")
_LAYOUT = {
    "breaks": "line",  # Systems start where the MusicXML says.
    "minLastJustification": 0,
    # Each system comes as a drawing of its own height, so that pages can be filled under any heading.
    "systemMaxPerPage": 1,
    "adjustPageHeight": True,
    "header": "none",
    "footer": "none",
    "svgViewBox": True,
    "spacingStaff": 8,
    "lyricWordSpace": 2.4,
    "smuflTextFont": "none",
    "pageWidth": PAGE_WIDTH // 10,
    "pageMarginLeft": MARGIN // 10,
    "pageMarginRight": MARGIN // 10,
    "pageMarginTop": 0,
    "pageMarginBottom": 40,
}


class System(NamedTuple):
    drawing: Element
    height: float


class Page:
    """An SVG drawing that is filled from the top down."""

    def __init__(self) -> None:
        self.root = Element(f"{SVG}svg", viewBox=f"0 0 {PAGE_WIDTH} {PAGE_HEIGHT}")
        self.filled_to = float(MARGIN)

    @property
    def room(self) -> float:
        return PAGE_HEIGHT - MARGIN - self.filled_to

    def write(self, text: str, x: float, size: int, anchor: str = "start", style: str = "normal") -> None:
        """On the next line, which `advance` then leaves."""
        place = {"x": str(x), "y": str(self.filled_to + size), "text-anchor": anchor}
        font = {"font-family": "Times, serif", "font-size": f"{size}px", "font-style": style}
        SubElement(SubElement(self.root, f"{SVG}text", place | font), f"{SVG}tspan").text = printable(text)

    def write_fixed(self, text: str, x: float, size: int, *, bold: bool) -> None:
        """Likewise, in letters of one width and with every space kept."""
        self.write(text.replace(" ", "\N{NO-BREAK SPACE}"), x, size)
        self.root[-1].attrib |= {"font-family": "monospace", "font-weight": "bold" if bold else "normal"}
        self.root[-1].set("{http://www.w3.org/XML/1998/namespace}space", "preserve")

    def advance(self, size: int) -> None:
        self.filled_to += LINE_SPACING * size

    def draw(self, system: System) -> None:
        """Without Verovio's style sheet, which Qt reads only in part."""
        for part in system.drawing:
            if part.tag == f"{SVG}svg":
                del part.attrib["viewBox"]
                part.tag = f"{SVG}g"
                part.set("transform", f"translate(0 {self.filled_to})")
            if part.tag != f"{SVG}style":
                self.root.append(part)
        self.filled_to += system.height


def engraved_pages(sheet: Sheet, score: str | None = None) -> list[str]:
    """As SVG. `score` is MusicXML to engrave in place of the sheet's own."""
    pages = [Page()]
    write_heading(pages[0], sheet)
    music = replace(sheet, stanzas=sheet.stanzas[sheet.under_notes : sheet.under_notes + 1])
    for system in _engraved(score or musicxml(music), sheet.staff_height):
        if pages[-1].room < system.height:
            pages.append(Page())
        pages[-1].draw(system)
    pages[-1].filled_to += GAP
    _write_other_stanzas(pages, sheet)
    return [tostring(page.root, "unicode") for page in pages]


def _engraved(score: str, staff_height: int) -> Iterator[System]:
    verovio.enableLog(verovio.LOG_OFF)
    toolkit = verovio.toolkit(False)
    # Its default path holds only in the first thread. Its stubs wrongly say that this returns nothing.
    if not toolkit.setResourcePath(_narrow_path(FONTS)):  # type: ignore[func-returns-value]
        raise Refusal(tr("The music fonts in {0} cannot be read. Install Kantu Studio again.", FONTS))
    toolkit.setOptions(_LAYOUT | {"unit": 10 * staff_height / HALF_SPACES_IN_STAFF})
    toolkit.loadData(score)
    for page in range(toolkit.getPageCount()):
        drawing = fromstring(toolkit.renderToSVG(page + 1))
        (music,) = drawing.findall(f"{SVG}svg")
        yield System(drawing, height=float(music.attrib["viewBox"].split()[-1]))


def _narrow_path(path: Path) -> str:
    """On Windows, Verovio cannot open a path with a letter such as ñ. Its short form has none."""
    if sys.platform == "win32":
        short = ctypes.create_unicode_buffer(32_768)  # The longest path.
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short)):
            return short.value
    return str(path)


def _letters_in(width: float, size: int) -> int:
    return int(width / (LETTER_WIDTH * size))


def write_heading(page: Page, sheet: Sheet) -> None:
    heading, width = sheet.heading, PAGE_WIDTH - 2 * MARGIN
    for text, size, style in ((heading.title, TITLE_SIZE, "normal"), (heading.topic, TOPIC_SIZE, "italic")):
        for line in wrap(text, _letters_in(width, size), max_lines=MOST_HEADING_LINES, placeholder="…"):
            page.write(line, PAGE_WIDTH / 2, size, "middle", style)
            page.advance(size)
    page.filled_to += GAP
    half = _letters_in(width / 2, TEXT_SIZE)
    page.write(shorten(sheet.caption or sheet.tune.neurri_title, half, placeholder="…"), MARGIN, TEXT_SIZE)
    page.write(shorten(heading.author, half, placeholder="…"), PAGE_WIDTH - MARGIN, TEXT_SIZE, "end")
    page.advance(TEXT_SIZE)


def _write_other_stanzas(pages: list[Page], sheet: Sheet) -> None:
    """Numbered, in as many columns as their lines allow. A stanza is split only if it is longer than a page."""
    others = {
        index + 1: [line.reading.sung.strip() for line in stanza.lines]
        for index, stanza in enumerate(sheet.stanzas)
        if index != sheet.under_notes
    }
    widest = max((len(line) for lines in others.values() for line in lines), default=0)
    width = PAGE_WIDTH - 2 * MARGIN
    columns = next((count for count in (3, 2) if widest <= _letters_in(width / count - NUMBER_WIDTH, TEXT_SIZE)), 1)
    for row in batched(others.items(), columns, strict=False):
        blocks = [list(_wrapped(lines, width / columns - NUMBER_WIDTH)) for _, lines in row]
        depth = max(map(len, blocks))
        for line in range(depth):
            needed = depth if line == 0 else 1
            if pages[-1].room < needed * LINE_SPACING * TEXT_SIZE and pages[-1].filled_to > MARGIN:
                pages.append(Page())
            for column, ((number, _), block) in enumerate(zip(row, blocks, strict=True)):
                left = MARGIN + column * width / columns
                if line == 0:
                    pages[-1].write(f"{number}.", left, TEXT_SIZE)
                if line < len(block):
                    pages[-1].write(block[line], left + NUMBER_WIDTH, TEXT_SIZE)
            pages[-1].advance(TEXT_SIZE)
        pages[-1].filled_to += GAP


def _wrapped(lines: list[str], width: float) -> Iterator[str]:
    for line in lines:
        yield from wrap(line, _letters_in(width, TEXT_SIZE))
