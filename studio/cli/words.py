"""`kantu lyrics`, `draft`, `scan` and `rhymes`. Heavy imports wait inside the commands, to keep start-up short."""

from __future__ import annotations

import sys
import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from studio.cli.console import progress, show, tell
from studio.lyrics.request import Request, Wishes
from studio.lyrics.sections import find_sections, parse_structure
from studio.prosody.dictionary import find_rhymes
from studio.prosody.form import exactly, parse_form
from studio.prosody.scan import LARGEST_TEXT, scan, stress_marks
from studio.runtime.errors import Refusal
from studio.runtime.files import decode_text, read_text
from studio.runtime.job import Job

if TYPE_CHECKING:
    from studio.lyrics.model import LanguageModel

Result = TypeVar("Result")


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
    lines = _given_lines(options)
    typed = lines.pop() if options.finish and lines else ""
    wanted = options.lines or (None if options.form or options.last_line else 1)
    below, wishes = tuple(options.last_line.splitlines()), _wishes(options)
    request = Request(options.lang, tuple(lines), typed, below, wanted, wishes, options.count, seed=options.random_seed)
    request.goals()  # Refuses a bad wish before any model loads.
    verses, facts = _write(options, partial(_suggestions, request))
    value = facts | {"suggestions": [{"lines": lines} for lines in verses]}
    show(options, value, ("\n".join(lines) + "\n" * (len(lines) > 1) for lines in verses))


def draft(options: Namespace) -> None:
    from studio.lyrics.drafting import section_again

    lines, wishes, structure = _given_lines(options), _wishes(options), parse_structure(options.structure)
    if options.again:
        if options.again > len(sections := find_sections(lines)):
            raise Refusal(f"The text has {len(sections)} sections. Give --again one of their numbers.")
        request, places = section_again(lines, sections[options.again - 1].lines.start, options.lang, wishes)
        (new, *_), facts = _write(options, partial(_suggestions, replace(request, count=1, seed=options.random_seed)))
        for place in reversed(places):
            lines[place.lines.start : place.lines.stop] = new
    else:
        request = Request(options.lang, tuple(lines), wishes=wishes, seed=options.random_seed, structure=structure)
        (song,), facts = _write(options, partial(_suggestions, request))
        lines = list(song)
    spans = [section.lines for section in find_sections(lines)]
    parts = [{"tag": lines[s.start - 1] if s.start else "", "lines": lines[s.start : s.stop]} for s in spans]
    show(options, facts | {"sections": parts}, lines)


def _suggestions(request: Request, model: LanguageModel, job: Job) -> list[tuple[str, ...]]:
    from studio.lyrics.drafting import answers

    *_, answer = answers(model, request, job)
    for remark in answer.remarks:
        tell(remark)
    return [suggestion.lines for suggestion in answer.suggestions]


def _write(options: Namespace, work: Callable[[LanguageModel, Job], Result]) -> tuple[Result, dict[str, object]]:
    """The work's result, with which model did it and how long it took once that was loaded."""
    from studio.lyrics.catalogue import default_model, load_model, locate, offer_for
    from studio.runtime import hub
    from studio.runtime.host import ModelHost

    name = options.model or default_model(options.lang)

    def timed(model: LanguageModel) -> tuple[Result, dict[str, object]]:
        started = time.perf_counter()
        return work(model, job), {"model": name, "seconds": round(time.perf_counter() - started, 3)}

    with progress() as job:
        if not (folder := locate(name, options.lang)):
            tell(f"Downloading {(offer := offer_for(name))}. Ctrl+C cancels.")
            folder = hub.download(offer, job)
        job.report(0, f"Loading {name}")
        return ModelHost["LanguageModel"](tell).run(partial(load_model, folder, options.lang), timed, options.device)


def _given_lines(options: Namespace) -> list[str]:
    return (_standard_input() if options.text == "-" else options.text).splitlines()


def _wishes(options: Namespace) -> Wishes:
    return Wishes(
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
