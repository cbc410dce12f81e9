"""`kantu draft`: a whole song, or one section again."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial

from studio.cli.console import show
from studio.cli.options import between
from studio.cli.writing import add_writing_options, given_lines, preferences_from, suggested_lines, with_model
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
        if options.again > len(sections := find_sections(lines)):
            raise Refusal(f"The text has {len(sections)} sections. Give --again one of their numbers.")
        request, places = section_again(lines, sections[options.again - 1].lines.start, options.lang, preferences)
        (new, *_), facts = with_model(
            options, partial(suggested_lines, replace(request, count=1, seed=options.random_seed))
        )
        for place in reversed(places):
            lines[place.lines.start : place.lines.stop] = new
    else:
        request = LyricsRequest(
            options.lang, tuple(lines), preferences=preferences, seed=options.random_seed, structure=structure
        )
        (song,), facts = with_model(options, partial(suggested_lines, request))
        lines = list(song)
    spans = [section.lines for section in find_sections(lines)]
    parts = [{"tag": lines[s.start - 1] if s.start else "", "lines": lines[s.start : s.stop]} for s in spans]
    show(options, facts | {"sections": parts}, lines)
