"""`kantu draft`: a whole song, or one section again."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from studio.cli.console import show
from studio.cli.options import between
from studio.cli.writing import add_writing_options, given_lines, preferences_from, write_suggestions
from studio.lyrics.request import LyricsRequest
from studio.lyrics.sections import USUAL_STRUCTURE, find_sections, parse_structure
from studio.lyrics.song_draft import section_again
from studio.runtime.errors import Refusal


def add_options(parser: ArgumentParser) -> None:
    parser.set_defaults(rhyme_with="", any_length=False)
    add_writing_options(parser)
    parser.add_argument("--structure", default=USUAL_STRUCTURE, help="default: %(default)s")
    parser.add_argument("--again", type=between(1, 10_000), metavar="N", help="TEXT is a song: rewrite its section N")


def run(options: Namespace) -> None:
    lines, preferences, structure = given_lines(options), preferences_from(options), parse_structure(options.structure)
    if options.again:
        sections = find_sections(lines)
        if options.again > len(sections):
            raise Refusal(f"The text has {len(sections)} sections. Give --again one of their numbers.")
        request, places = section_again(lines, sections[options.again - 1].lines.start, options.lang, preferences)
        answer, facts = write_suggestions(replace(request, count=1, seed=options.random_seed), options)
        for place in reversed(places):
            lines[place.lines.start : place.lines.stop] = answer.suggestions[0].lines
    else:
        request = LyricsRequest(
            options.lang, tuple(lines), preferences=preferences, seed=options.random_seed, structure=structure
        )
        answer, facts = write_suggestions(request, options)
        lines = list(answer.suggestions[0].lines)
    spans = [section.lines for section in find_sections(lines)]
    parts = [
        {"tag": lines[span.start - 1] if span.start else "", "lines": lines[span.start : span.stop]} for span in spans
    ]
    show(options, facts | {"sections": parts}, lines)
