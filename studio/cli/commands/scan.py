"""`kantu scan`: syllables and rhyme letters."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio.cli.console import show
from studio.lyric_files.opening import LARGEST_OPENED, OpenedLyrics, lyrics_in, open_lyrics
from studio.prosody.scan import scan, stress_marks
from studio.prosody.text import LANGUAGES, split_lines


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a text, or - for standard input")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)


def _opened(file: str) -> OpenedLyrics:
    if file == "-":
        return lyrics_in(sys.stdin.buffer.read(LARGEST_OPENED), "Standard input")
    return open_lyrics(Path(file))


def run(options: Namespace) -> None:
    lines = scan(split_lines(_opened(options.file).text), options.lang)
    rows = [
        {
            "text": line.text.strip(),
            "stanza": line.stanza,
            "syllables": line.syllables,
            "range": [line.count.low, line.count.high],
            "rhyme": line.rhyme,
            "stress": stress_marks(line.words, options.lang),
            "poto": line.poto,
        }
        for line in lines
    ]
    printed = (
        "\n" * (line.stanza != before.stanza)
        + f"{line.syllables:3} {line.rhyme or '·':2} {line.text.strip()}"
        + "  (poto)" * line.poto
        for before, line in zip(lines[:1] + lines, lines, strict=False)
    )
    show(options, rows, printed)
