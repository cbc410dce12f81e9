"""A song on paper: its lead sheet, and its chord chart."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap
from xml.etree.ElementTree import tostring

from studio.runtime.i18n import tr
from studio.song.composition.composition import Composition
from studio.song.composition.editing import as_fingered
from studio.song.export.chart import ChartLine, chart_lines
from studio.song.export.engraving import GAP, LINE_SPACING, MARGIN, PAGE_WIDTH, Page, engraved_pages, write_heading
from studio.song.export.sheet import Heading
from studio.song.export.song_score import song_musicxml, song_sheet

CHART_SIZE = 340  # Hundredths of a millimetre.
LETTER_WIDTH = 0.605  # Times the size, in the usual fixed-width fonts.
LETTERS_IN_ROW = int((PAGE_WIDTH - 2 * MARGIN) / (LETTER_WIDTH * CHART_SIZE))
GUTTER = 3  # Letters between two columns.

type Row = tuple[str, bool]  # With whether it is bold.


def lead_sheet_pages(song: Composition, heading: Heading) -> list[str]:
    """As SVG."""
    return engraved_pages(song_sheet(song, heading), song_musicxml(song, heading))


def chart_pages(song: Composition, heading: Heading) -> list[str]:
    """As SVG, in two columns if the lines are short enough. A section is split only if it is longer than a page."""
    blocks = list(_blocks(as_fingered(song)))
    widest = max(len(text) for block in blocks for text, _ in block)
    columns = 2 if 2 * widest + GUTTER <= LETTERS_IN_ROW else 1
    sheet, (beats, unit) = song_sheet(song, heading), song.time_signature
    pages = [Page()]
    pace = tr("{0}/{1}, {2} BPM", beats, unit, song.quarters_per_minute)
    capo = [tr("capo {0}", song.capo)] if song.capo else []
    write_heading(pages[0], replace(sheet, caption=", ".join([sheet.caption, pace, *capo])))
    top = pages[0].filled_to = pages[0].filled_to + GAP
    column = 0
    for block in blocks:
        for number, (text, bold) in enumerate(block):
            rows_needed = len(block) if number == 0 else 1
            if pages[-1].room < rows_needed * LINE_SPACING * CHART_SIZE and pages[-1].filled_to > top:
                column = (column + 1) % columns
                if column == 0:
                    pages.append(Page())
                    top = MARGIN
                pages[-1].filled_to = top
            left = MARGIN + column * (PAGE_WIDTH - 2 * MARGIN) / 2
            pages[-1].write_fixed(text, left, CHART_SIZE, bold=bold)
            pages[-1].advance(CHART_SIZE)
        pages[-1].advance(CHART_SIZE)
    return [tostring(page.root, "unicode") for page in pages]


def _blocks(song: Composition) -> Iterator[list[Row]]:
    """The rows of each section. One that comes again unchanged is only named, so that the band turns fewer pages."""
    printed = set()
    for section in song.sections:
        lines = tuple(chart_lines(song, section))
        if (section.name, lines) in printed:
            yield [(tr("[{0}] as before, {1} bars", section.name, section.bars), True)]
        else:
            title = tr("[{0}] {1} bars", section.name, section.bars) if section.words else f"[{section.name}]"
            yield [(title, True), *(row for line in lines for row in _rows(line))]
        printed.add((section.name, lines))


def _rows(line: ChartLine) -> list[Row]:
    """Chords over their syllables. The words spread out where a chord's name needs the room."""
    chords, text, done = "", "", 0
    for at, name in line.chords:
        text += line.text[done:at]
        inside_word = line.text[at - 1 : at + 1].isalpha() and 0 < at < len(line.text)
        text = text.ljust(len(chords), "-" if inside_word else " ")
        chords = chords.ljust(len(text)) + name + " "
        done = at
    text += line.text[done:]
    if not line.sung:
        return [(row, True) for row in wrap(line.in_one_row(), LETTERS_IN_ROW)]
    rows: list[Row] = []
    while text or chords:
        cut = len(text) + len(chords) if len(text) <= LETTERS_IN_ROW else text.rfind(" ", 1, LETTERS_IN_ROW) + 1
        cut = cut or LETTERS_IN_ROW
        rows += [(chords[:cut].rstrip(), True), (text[:cut], False)]
        chords, text = chords[cut:], text[cut:]
    return rows
