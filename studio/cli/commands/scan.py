"""`kantu scan`: syllables and rhyme letters."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio.cli.console import read_standard_input, show
from studio.prosody.scan import LARGEST_TEXT, scan, stress_marks
from studio.prosody.text import LANGUAGES
from studio.runtime.files import read_text


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a text, or - for standard input")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)


def run(options: Namespace) -> None:
    text = read_standard_input(LARGEST_TEXT) if options.file == "-" else read_text(Path(options.file), LARGEST_TEXT)
    lines = scan(text.splitlines(), options.lang)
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
