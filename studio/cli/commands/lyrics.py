"""`kantu lyrics`: the next lines."""

from argparse import ArgumentParser, Namespace

from studio.cli.console import show, tell
from studio.cli.options import between
from studio.cli.writing import add_writing_options, given_lines, preferences_from, write_suggestions
from studio.lyrics.request import LyricsRequest, Suggestion
from studio.prosody.neurri import MOST_LINES


def add_options(parser: ArgumentParser) -> None:
    add_writing_options(parser)
    add = parser.add_argument
    add("--count", type=between(1, 64), default=8, help="how many suggestions")
    add("--lines", type=between(1, MOST_LINES), help="lines in each: 1, or all that --form or --last-line leaves")
    add("--rhyme-with", default="", metavar="WORD", help="a word, or 'line 2'")
    add("--finish", action="store_true", help="treat the last line of TEXT as half-typed")
    add("--last-line", default="", metavar="LINE", help="write the lines that lead up to this one")
    add("--any-length", action="store_true", help="let the lines be of any length")


def run(options: Namespace) -> None:
    lines = given_lines(options)
    typed = lines.pop() if options.finish and lines else ""
    fills_stanza = options.form or options.last_line
    request = LyricsRequest(
        options.lang,
        above=tuple(lines),
        typed=typed,
        below=tuple(options.last_line.splitlines()),
        lines=options.lines or (None if fills_stanza else 1),
        preferences=preferences_from(options),
        count=options.count,
        seed=options.random_seed,
    )
    request.goals()  # Refuses a bad wish before any model loads.
    answer, facts = write_suggestions(request, options)
    suggestions = answer.suggestions
    show(options, facts | {"suggestions": list(map(_described, suggestions))}, map(_printed, suggestions))
    strained = sum(suggestion.strained for suggestion in suggestions)
    if strained and not options.json:
        tell(f"Strained to fit, and so listed last: {strained} of {len(suggestions)}.")


def _described(suggestion: Suggestion) -> dict[str, object]:
    fits = [
        {
            "syllables": fit.syllables,
            "rhyme": fit.rhyme_kind.name.lower() if fit.rhyme_kind else None,
            "rhymes_with": fit.rhyme_word or None,
        }
        for fit in suggestion.fits
    ]
    return {"lines": suggestion.lines, "fits": fits, "strained": suggestion.strained}


def _printed(suggestion: Suggestion) -> str:
    """One of several lines has a blank line after it."""
    text = "\n".join(suggestion.lines)
    return text + "\n" if len(suggestion.lines) > 1 else text
