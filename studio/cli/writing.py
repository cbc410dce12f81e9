"""What `kantu lyrics` and `kantu draft` share."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from studio.cli.console import progress, read_standard_input, tell
from studio.cli.options import between
from studio.lyrics.models.catalogue import default_model, load_model, locate, offer_for
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.song_draft import answers
from studio.prosody.form import exactly, parse_form
from studio.prosody.neurri import MOST_SYLLABLES
from studio.prosody.scan import LARGEST_TEXT
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.job import Job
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
    add("--theme", default="", help="a theme or mood")
    add("--creativity", type=between(0.0, 1.0), default=0.5, help="from 0 to 1")
    add("--no-rhyme", action="store_true", help="do not require a rhyme")


def suggested_lines(request: LyricsRequest, model: LanguageModel, job: Job) -> list[tuple[str, ...]]:

    *_, answer = answers(model, request, job)
    for remark in answer.remarks:
        tell(remark)
    return [suggestion.lines for suggestion in answer.suggestions]


def with_model[Result](
    options: Namespace, work: Callable[[LanguageModel, Job], Result]
) -> tuple[Result, dict[str, object]]:
    """The work's result, with which model did it and how long it took once that was loaded."""

    name = options.model or default_model(options.lang)

    def timed(model: LanguageModel) -> tuple[Result, dict[str, object]]:
        started = time.perf_counter()
        return work(model, job), {"model": name, "seconds": round(time.perf_counter() - started, 3)}

    with progress() as job:
        if not (folder := locate(name, options.lang)):
            tell(f"Downloading {(offer := offer_for(name))}. Ctrl+C cancels.")
            folder = hub.download(offer, job)
        job.report(0, f"Loading {name}")
        return ModelCache["LanguageModel"](tell).run(partial(load_model, folder, options.lang), timed, options.device)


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
