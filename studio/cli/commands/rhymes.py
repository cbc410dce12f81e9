"""`kantu rhymes`: the rhymes of a word."""

from argparse import ArgumentParser, Namespace

from studio.cli.console import show, tell
from studio.prosody.text import LANGUAGES
from studio.prosody.word_tools.rhymes import find_rhymes, kind_name
from studio.prosody.word_tools.two_word_rhymes import find_two_word_rhymes


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)
    parser.add_argument("--near", action="store_true", help="list near rhymes too")
    parser.add_argument("--two-words", action="store_true", help="list pairs of words instead: poet, know it")


def run(options: Namespace) -> None:
    if options.two_words:
        found = find_two_word_rhymes(options.word, options.lang)
    else:
        found = find_rhymes(options.word, options.lang, options.near)
    if not found:
        was_strict = not (options.near or options.two_words)
        tell("No strict rhyme was found. Try --near or --two-words." if was_strict else "No rhyme was found.")
    rows = [
        {"word": rhyme.word, "syllables": rhyme.syllables, "kind": kind_name(rhyme.kind, options.lang)}
        for rhyme in found
    ]
    show(options, rows, ("\t".join(map(str, row.values())) for row in rows))
