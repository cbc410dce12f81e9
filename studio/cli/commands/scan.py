"""`kantu scan`: syllables and rhyme letters, and with a form, what is right and wrong."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from studio.cli.console import show
from studio.lyric_files.opening import LARGEST_OPENED, lyrics_in, open_lyrics
from studio.prosody.form import parse_form
from studio.prosody.marking import MarkedLine, MarkedStanza, mark_lines
from studio.prosody.scan import Line, scan, stress_marks
from studio.prosody.text import LANGUAGES, split_lines

RECOGNISE = "auto"


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="any file of lyrics, or - for standard input")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)
    parser.add_argument(
        "--form",
        metavar="F",
        help=f"mark each stanza against a neurri or form, such as zortziko-txikia, copla or '8A 6B 8A 6B'; "
        f"{RECOGNISE} recognises each bertso's neurri",
    )


def run(options: Namespace) -> None:
    form = None if options.form in (None, RECOGNISE) else parse_form(options.form)
    lines = scan(split_lines(_text(options.file)), options.lang)
    if options.form is None:
        show(options, [_row(line, options.lang) for line in lines], _printed(lines))
    else:
        stanzas = mark_lines(lines, options.lang, form)
        rows = [_marked_row(line, stanza) for stanza in stanzas for line in stanza.lines]
        show(options, rows, _printed_with_marks(stanzas))


def _text(file: str) -> str:
    if file == "-":
        return lyrics_in(sys.stdin.buffer.read(LARGEST_OPENED), "Standard input").text
    return open_lyrics(Path(file)).text


def _row(line: Line, language: str) -> dict[str, object]:
    return {
        "text": line.text.strip(),
        "sung": line.reading.sung,
        "stanza": line.stanza,
        "syllables": line.syllables,
        "range": [line.count.low, line.count.high],
        "rhyme": line.rhyme,
        "stress": stress_marks(line.words, language),
        "poto": line.poto,
    }


def _marked_row(marked: MarkedLine, stanza: MarkedStanza) -> dict[str, object]:
    return _row(marked.line, marked.language) | {
        "form": stanza.form.title if stanza.form else None,
        "faults": marked.faults,
        "remarks": [remark.text for remark in marked.remarks],
        "division": marked.division,
    }


def _margin(line: Line) -> str:
    return f"{line.syllables:3} {line.rhyme or '·':2}"


def _printed(lines: list[Line]) -> Iterator[str]:
    for place, line in enumerate(lines):
        if place > 0 and line.stanza != lines[place - 1].stanza:
            yield ""
        yield f"{_margin(line)} {line.text.strip()}{'  (poto)' if line.poto else ''}"


def _printed_with_marks(stanzas: list[MarkedStanza]) -> Iterator[str]:
    for place, stanza in enumerate(stanzas):
        if place > 0:
            yield ""
        for marked in stanza.lines:
            briefs = "".join(f"  ({remark.brief})" for remark in marked.remarks)
            yield f"{_margin(marked.line)} {marked.division or marked.line.text.strip()}{briefs}"
        yield from stanza.summary()
