"""From a request to its suggestions, the same for every model: each new line is searched for, judged and chosen."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from studio.lyrics.decoding.line_constraints import Draft, LineConstraints
from studio.lyrics.decoding.line_ending import RECENT_LINES, common_rhymes, line_ending
from studio.lyrics.decoding.line_length import line_length
from studio.lyrics.decoding.prompts import next_line_text, read_prompts
from studio.lyrics.decoding.proofreading import proofread
from studio.lyrics.decoding.ranking import Candidate, NewLine, judge, varied
from studio.lyrics.decoding.search import Hypothesis, Search, Start
from studio.lyrics.decoding.typesetting import typeset
from studio.lyrics.decoding.word_choices import WordChoices
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import Answer, Goal, LyricsRequest, Suggestion
from studio.prosody.form import describe_syllables
from studio.prosody.language import spoken_words
from studio.prosody.reader import sung_text
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

BATCH = 8  # Suggestions that one search is wide enough for.
FEWEST_SOUGHT = 4  # Even a single suggestion is the best of several.
ATTEMPTS = 4  # At each batch.
SPARE_CANDIDATES = 2  # Carried from line to line, since a later line may find no way to rhyme.
# The search's noise, in nats.
LEAST_NOISE = 0.1
CREATIVE_NOISE = 1.0  # Added at full creativity, and a quarter of it at half.
RETRY_NOISE = 0.4  # Added for each attempt that found too few.
FIRM_LEANING = 2.0  # How much more an inferred count weighs where it is well known, or little sense is at stake.


def suggest(model: LanguageModel, request: LyricsRequest, job: Job) -> Iterator[Answer]:
    """Yields the suggestions so far as more are found; the last answer is final."""
    writer = _Writer(model, request)
    found: list[Candidate] = []
    best: list[Candidate] = []
    batches = math.ceil(request.count / BATCH)
    for attempt in range(ATTEMPTS * batches):
        done = min(len(best), attempt * BATCH)
        if done == request.count:
            break
        wanted = min(BATCH, request.count - done)
        part = job.part(done / request.count, (done + wanted) / request.count)
        earlier = found
        for candidates in writer.write(wanted, attempt // batches, part):
            found = earlier + candidates
            best = varied(found, request.count, writer.choices)
            # A strained line waits for the end, since a better one will most likely take its place.
            if natural := [candidate for candidate in best if not candidate.strained]:
                yield writer.answer(natural)
    if not found:
        demands = _demands(writer.goals[0], writer.choices)
        raise Refusal(tr("No line could be found that {0}. Relax one of these.", demands))
    yield writer.answer(best)


def read_ahead(model: LanguageModel, request: LyricsRequest, job: Job) -> None:
    """Does the part of `suggest` that can be kept, so that the same request, or one much like it, starts at once."""
    if model.follows_prompts:
        read_prompts(model, request, job)
        for line in request.surroundings.before[-RECENT_LINES:]:
            job.check()
            common_rhymes(line.words[-1], request.language)


def _suggestion(candidate: Candidate) -> Suggestion:
    lines = candidate.lines
    return Suggestion(
        lines=tuple(line.text for line in lines),
        score=candidate.score,
        fits=tuple(line.fit for line in lines),
        strained=candidate.strained,
    )


def _demands(goal: Goal, choices: WordChoices) -> str:
    demands, exact = [], choices.request.preferences.exact
    if goal.syllables and (goal.count_fixed or exact):
        demands.append(tr("has {0} syllables", describe_syllables(goal.syllables)))
    if goal.rhyme_word and (goal.rhyme_fixed or exact):
        demands.append(tr("rhymes with “{0}”", goal.rhyme_word))
    if choices.required:
        demands.append(tr("includes “{0}”", " ".join(choices.required)))
    return tr(" and ").join(demands) or tr("fits the form")


class _Writer:
    def __init__(self, model: LanguageModel, request: LyricsRequest) -> None:
        self._model, self._request = model, request
        self.goals = request.goals()
        self.choices = WordChoices(model, request)
        self._remarks: dict[str, None] = {}  # An ordered set.
        self._rng = np.random.default_rng(request.seed)

    def answer(self, candidates: list[Candidate]) -> Answer:
        return Answer(tuple(map(_suggestion, candidates)), tuple(self._remarks))

    def write(self, wanted: int, retries: int, job: Job) -> Iterator[list[Candidate]]:
        """Yields all the whole candidates so far, as more are found."""
        model, request = self._model, self._request
        job.report(0, tr("Reading your lines"))
        song, blank_page = read_prompts(model, request, job)
        candidates = [Candidate((), song)]
        noise = LEAST_NOISE + CREATIVE_NOISE * request.preferences.creativity**2 + RETRY_NOISE * retries
        following = request.surroundings.after[:1]
        is_one_line = len(self.goals) == 1 and not following
        for number in range(len(self.goals)):
            job.report(number / len(self.goals), tr("Writing"))
            if number:
                candidates = self._read(candidates, "\n")
            search = Search(model, max(wanted, FEWEST_SOUGHT), noise, self._rng)
            found: list[Candidate] = []
            for batch in self._add_line(candidates, number, search, job):
                found += batch
                if is_one_line:
                    yield found
            if blank_page:
                job.check()
                found = proofread(found, wanted + SPARE_CANDIDATES, blank_page, self.choices)
            candidates = found if is_one_line else varied(found, wanted + SPARE_CANDIDATES, self.choices)
            if not candidates:
                return
        if following:  # Lines that lead well into the next one rank higher.
            candidates = self._read(candidates, next_line_text(model, following[0].reading.sung, request.language))
        yield candidates

    def _read(self, candidates: list[Candidate], text: str) -> list[Candidate]:
        model, cursors = self._model, [candidate.cursor for candidate in candidates]
        model.keep_only(cursors)
        further = model.extend(cursors, [model.encode(text)] * len(cursors))
        return [
            replace(candidate, cursor=cursor, score=candidate.score + cursor.score - candidate.cursor.score)
            for candidate, cursor in zip(candidates, further, strict=True)
        ]

    def _add_line(self, earlier: list[Candidate], number: int, search: Search, job: Job) -> Iterator[list[Candidate]]:
        starts = {}
        for candidate in earlier:
            job.check()
            starts[self._start(candidate, number)] = candidate
        for finished in search.run(list(starts), job):
            yield [longer for line in finished if (longer := self._lengthened(starts[line.start], line))]

    def _start(self, candidate: Candidate, number: int) -> Start:
        choices, goal = self.choices, self.goals[number]
        typed = choices.typed if number == 0 else ()
        required = tuple(word for word in choices.required[number :: len(self.goals)] if word not in typed)
        firm = self._request.inferred_form or not self._model.follows_prompts
        length = line_length(goal, typed, required, choices, FIRM_LEANING if firm else 1.0)
        written = [line.words for line in candidate.lines]
        ending = line_ending(goal, [words[-1] for words in written], (*typed, *required), length.allowed[-1], choices)
        self._remarks |= dict.fromkeys(remark for remark in (length.remark, ending.remark) if remark)
        opening = sung_text(self._request.typed) if typed else ""
        draft = Draft(opening, typed, gap=opening[-1] if opening.endswith((",", "?", "!")) else "")
        constraints = LineConstraints(choices.after(written), length, ending, required)
        return Start(constraints, draft, candidate.cursor)

    def _lengthened(self, candidate: Candidate, line: Hypothesis) -> Candidate | None:
        """None for a line that the song, an earlier suggestion or a style's own songs already have."""
        choices = self.choices
        text = typeset(line, opens_stanza=not candidate.lines and not self._request.surroundings.before)
        words = spoken_words(text, choices.language)
        if words in choices.existing_lines or self._model.style.quotes(words, len(line.start.draft.words)):
            return None
        score, fit, strained = judge(line)
        return Candidate((*candidate.lines, NewLine(text, words, fit, strained)), line.cursor, candidate.score + score)
