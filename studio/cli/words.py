"""`kantu lyrics`, `scan` and `rhymes`. Heavy imports wait inside the commands, to keep start-up short."""

import sys
import time
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from studio.cli.console import progress, show, tell
from studio.lyrics.request import Answer, Request, Wishes
from studio.prosody.dictionary import find_rhymes
from studio.prosody.form import exactly, parse_form
from studio.prosody.scan import LARGEST_TEXT, scan, stress_marks
from studio.runtime.errors import Refusal
from studio.runtime.files import decode_text, read_text


def _standard_input() -> str:
    if len(data := sys.stdin.buffer.read(LARGEST_TEXT + 1)) > LARGEST_TEXT:
        raise Refusal(f"Standard input is over the limit of {LARGEST_TEXT / 1e6:g} MB. Give a shorter text.")
    return decode_text(data, "Standard input")


def scan_text(options: Namespace) -> None:
    text = _standard_input() if options.file == "-" else read_text(Path(options.file), LARGEST_TEXT)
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


def rhymes(options: Namespace) -> None:
    found = find_rhymes(options.word, options.lang, options.near)
    if not found and not options.near:
        tell("No strict rhyme was found. Try --near.")
    show(options, [asdict(rhyme) for rhyme in found], (f"{r.word}\t{r.syllables}\t{r.kind}" for r in found))


def lyrics(options: Namespace) -> None:
    from studio.lyrics.catalogue import default_model, load_model, locate, offer_for
    from studio.lyrics.model import LanguageModel
    from studio.lyrics.writer import suggest
    from studio.runtime import hub
    from studio.runtime.host import ModelHost

    request = _request(options)
    request.goals()  # Refuses a bad wish before any model loads.
    name = options.model or default_model(options.lang)

    def write(model: LanguageModel) -> tuple[Answer, float]:
        started = time.perf_counter()
        *_, answer = suggest(model, request, job)
        return answer, time.perf_counter() - started

    with progress() as job:
        if not (found := locate(name, options.lang)):
            tell(f"Downloading {(offer := offer_for(name))}. Ctrl+C cancels.")
            found = hub.download(offer, job)
        folder = found
        job.report(0, f"Loading {name}")
        answer, seconds = ModelHost[LanguageModel](tell).run(
            lambda device: load_model(folder, options.lang, device), write, options.device
        )
    for remark in answer.remarks:
        tell(remark)
    verses = [suggestion.lines for suggestion in answer.suggestions]
    value = {"model": name, "seconds": round(seconds, 3), "suggestions": [{"lines": lines} for lines in verses]}
    show(options, value, ("\n".join(lines) + "\n" * (len(lines) > 1) for lines in verses))


def _request(options: Namespace) -> Request:
    lines = (_standard_input() if options.text == "-" else options.text).splitlines()
    wishes = Wishes(
        form=parse_form(options.form) if options.form else None,
        syllables=options.syllables and exactly(options.syllables),
        rhyme_with=options.rhyme_with,
        any_length=options.any_length,
        unrhymed=options.no_rhyme,
        near=options.near,
        include=tuple(options.include.split()),
        theme=options.theme,
        creativity=options.creativity,
    )
    typed = lines.pop() if options.finish and lines else ""
    wanted = options.lines or (None if options.form or options.last_line else 1)
    below = tuple(options.last_line.splitlines())
    return Request(options.lang, tuple(lines), typed, below, wanted, wishes, options.count, seed=options.random_seed)
