"""What `kantu lyrics` and `kantu draft` share."""

import time
from argparse import ArgumentParser, Namespace
from functools import partial

from studio.cli.console import progress, read_standard_input, tell
from studio.cli.options import between
from studio.lyrics.models.catalogue import better_model, default_model, load_model, locate, offer_for
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import Answer, LyricsRequest, Preferences
from studio.lyrics.song_draft import answers
from studio.prosody.form import exactly, parse_form
from studio.prosody.neurri import MOST_SYLLABLES
from studio.prosody.scan import LARGEST_TEXT
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.model_cache import ModelCache


def add_writing_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", metavar="TEXT", help="the lines so far, or - for standard input")
    add("--lang", choices=LANGUAGES, required=True)
    add("--model", help="char-gru, word-lstm, word-lstm:burns, a style, a folder, or a hub name to download")
    add("--syllables", type=between(1, MOST_SYLLABLES))
    add("--exact", action="store_true", help="hold the inferred count and rhyme, which are otherwise leanings")
    add("--near", action="store_true", help="allow near rhymes")
    add("--form", help="a name such as ballad, limerick, copla or zortziko-txikia, or '8A 6B 8A 6B'")
    add("--include", default="", metavar="WORDS", help="words that have to appear")
    add("--theme", default="", help="what the song is about")
    add("--creativity", type=between(0.0, 1.0), default=0.5, help="from 0 to 1")
    add("--no-rhyme", action="store_true", help="do not seek a rhyme")


def write_suggestions(request: LyricsRequest, options: Namespace) -> tuple[Answer, dict[str, object]]:
    """The final answer, with which model wrote it and how long that took once the model was loaded."""
    name = options.model or default_model(options.lang)

    def write(model: LanguageModel) -> tuple[Answer, float]:
        started = time.perf_counter()
        *_, answer = answers(model, request, job)
        return answer, time.perf_counter() - started

    with progress() as job:
        if not (folder := locate(name, options.lang)):
            offer = offer_for(name)
            tell(f"Downloading {offer}. Ctrl+C cancels.")
            folder = hub.download(offer, job)
        job.report(0, f"Loading {name}")
        load = partial(load_model, folder, options.lang, job=job)
        answer, seconds = ModelCache[LanguageModel](tell).run(load, write, options.device)
    for remark in answer.remarks:
        tell(remark)
    if not options.model and (better := better_model(options.lang)):
        size = hub.size_in_words(better.size or 0)
        tell(f"For better lines, add --model {better.name} once: it downloads {size} and is the default from then on.")
    return answer, {"model": name, "seconds": round(seconds, 3)}


def given_lines(options: Namespace) -> list[str]:
    return (read_standard_input(LARGEST_TEXT) if options.text == "-" else options.text).splitlines()


def preferences_from(options: Namespace) -> Preferences:
    return Preferences(
        form=parse_form(options.form) if options.form else None,
        syllables=options.syllables and exactly(options.syllables),
        rhyme_with=options.rhyme_with,
        any_length=options.any_length,
        unrhymed=options.no_rhyme,
        near=options.near,
        include=tuple(options.include.split()),
        theme=options.theme,
        creativity=options.creativity,
        exact=options.exact,
    )
