"""`kantu rhymes`: the rhymes of a word."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from studio.cli.console import show, tell
from studio.prosody.dictionary import find_rhymes
from studio.prosody.text import LANGUAGES


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)
    parser.add_argument("--near", action="store_true", help="list near rhymes too")


def run(options: Namespace) -> None:
    found = find_rhymes(options.word, options.lang, options.near)
    if not found and not options.near:
        tell("No strict rhyme was found. Try --near.")
    show(options, [asdict(rhyme) for rhyme in found], (f"{r.word}\t{r.syllables}\t{r.kind}" for r in found))
