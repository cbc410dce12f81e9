"""`kantu lyrics`: the next lines."""

from argparse import ArgumentParser, Namespace
from functools import partial

from studio.cli.console import show
from studio.cli.options import between
from studio.cli.writing import add_writing_options, given_lines, preferences_from, suggested_lines, with_model
from studio.lyrics.request import LyricsRequest
from studio.prosody.neurri import MOST_LINES


def add_options(parser: ArgumentParser) -> None:
    add_writing_options(parser)
    add = parser.add_argument
    add("--count", type=between(1, 64), default=8, help="how many suggestions")
    add("--lines", type=between(1, MOST_LINES), help="lines in each: 1, or all that --form or --last-line leaves")
    add("--rhyme-with", default="", metavar="WORD", help="a word, or 'line 2'")
    add("--finish", action="store_true", help="treat the last line of TEXT as half-typed")
    add("--last-line", default="", metavar="LINE", help="write the lines that lead up to this one")
    add("--any-length", action="store_true", help="do not fix the syllables")


def run(options: Namespace) -> None:
    lines = given_lines(options)
    typed = lines.pop() if options.finish and lines else ""
    wanted = options.lines or (None if options.form or options.last_line else 1)
    below, preferences = tuple(options.last_line.splitlines()), preferences_from(options)
    request = LyricsRequest(
        options.lang, tuple(lines), typed, below, wanted, preferences, options.count, seed=options.random_seed
    )
    request.goals()  # Refuses a bad wish before any model loads.
    verses, facts = with_model(options, partial(suggested_lines, request))
    value = facts | {"suggestions": [{"lines": lines} for lines in verses]}
    show(options, value, ("\n".join(lines) + "\n" * (len(lines) > 1) for lines in verses))
