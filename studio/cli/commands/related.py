"""`kantu related`: a word's synonyms, related words and opposites."""

from argparse import ArgumentParser, Namespace

from studio.cli.console import show, tell
from studio.prosody.text import LANGUAGES
from studio.prosody.word_tools.related import related_words


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="a word in any form, or a few in quotes")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)
    parser.add_argument("--rhyme-with", metavar="WORD", help="list only words that rhyme with this one")


def run(options: Namespace) -> None:
    found = related_words(options.word, options.lang, options.rhyme_with)
    if not found:
        remedy = "Check the spelling and --lang" if options.rhyme_with is None else "Try another meaning or rhyme"
        tell(f"No related word was found. {remedy}.")
    rows = [{"word": word.word, "syllables": word.syllables, "relation": word.relation.value} for word in found]
    show(options, rows, ("\t".join(map(str, row.values())) for row in rows))
