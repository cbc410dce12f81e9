"""Constrained decoding for every model: choose each line's last word, then write towards it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from studio.lyrics.brief import Brief
from studio.lyrics.guides import AimGuide, Draft, LineGuide
from studio.lyrics.lexicon import Lexicon
from studio.lyrics.model import Cursor, LanguageModel
from studio.lyrics.request import Answer, Goal, Request, Suggestion
from studio.lyrics.search import Beam, Hypothesis, search
from studio.prosody.form import describe_syllables
from studio.prosody.language import spoken_words
from studio.prosody.text import sung_text
from studio.runtime.errors import Refusal
from studio.runtime.job import Job

ROUNDS = 4
BATCH = 8  # Suggestions written together.
AIMS_FOR_LATER_LINES = 2


@dataclass(frozen=True)
class Verse:
    """Some of a suggestion's lines."""

    lines: tuple[str, ...]
    words: tuple[tuple[str, ...], ...]
    cursor: Cursor
    merit: float


def suggest(model: LanguageModel, request: Request, job: Job) -> Iterator[Answer]:
    """Yields the suggestions so far each time they improve; the last answer is final."""
    writer = _Writer(model, request)
    found: dict[tuple[tuple[str, ...], ...], Verse] = {}

    def answer() -> Answer:
        # Every ending gets its turn before any is used twice.
        ranked, turns = [], dict.fromkeys((words[0][-1] for words in found), 0)
        for verse in sorted(found.values(), key=lambda verse: -verse.merit):
            ranked.append((turns[verse.words[0][-1]], Suggestion(verse.lines, verse.merit)))
            turns[verse.words[0][-1]] += 1
        best = [suggestion for _, suggestion in sorted(ranked, key=lambda entry: entry[0])[: request.count]]
        return Answer(tuple(sorted(best, key=lambda suggestion: -suggestion.score)), tuple(writer.brief.remarks))

    for attempt in range(ROUNDS * -(-request.count // BATCH)):
        wanted = min(BATCH, request.count - len(found))
        if wanted <= 0:
            break
        part = job.part(len(found) / request.count, (len(found) + wanted) / request.count)
        for verse in writer.write(wanted, min(attempt, ROUNDS), part):
            found.setdefault(verse.words, verse)
            writer.brief.existing.add(verse.words[0])
            writer.brief.offered_endings.add(verse.words[0][-1])
            yield answer()
    if not found:
        raise Refusal(f"No line could be found that {_demands(writer.goals[0], writer.brief)}. Relax one of these.")


def _demands(goal: Goal, brief: Brief) -> str:
    demands = [
        goal.syllables and f"has {describe_syllables(goal.syllables)} syllables",
        goal.rhyme_word and f"rhymes with “{goal.rhyme_word}”",
        brief.required and f"includes “{' '.join(brief.required)}”",
    ]
    return " and ".join(demand for demand in demands if isinstance(demand, str) and demand) or "fits the form"


class _Writer:
    def __init__(self, model: LanguageModel, request: Request) -> None:
        self._model, self._request, self._layout = model, request, model.layout
        self.brief, self.goals = Brief(model, request), request.goals()
        self._dice = np.random.default_rng(request.seed)
        self._noise = 0.0

    def write(self, wanted: int, attempt: int, job: Job) -> Iterator[Verse]:
        model, request = self._model, self._request
        self._noise = 0.2 + 1.2 * request.wishes.creativity + 0.3 * attempt
        job.report(0, "Reading your lines")
        prompt = model.prompt(list(request.above[-40:]), request.wishes.theme, request.language)
        verses = [Verse((), (), model.begin(prompt + self._layout.before_aim, job), 0.0)]
        for number, goal in enumerate(self.goals):
            job.report((number + 0.2) / len(self.goals), "Writing")
            if number:
                model.keep_only([verse.cursor for verse in verses])
                verses = self._read(verses, "\n" + self._layout.before_aim)
            aims = AIMS_FOR_LATER_LINES if number else wanted + model.spare_aims
            written = self._lines(verses, number, goal, aims, job)
            if number == len(self.goals) - 1 and not number and not self.brief.next_line:
                yield from written
                return
            ranked = sorted(written, key=lambda verse: -verse.merit)
            verses = list({verse.words[0]: verse for verse in reversed(ranked)}.values())[::-1][: wanted + 1]
            if not verses:
                return
        if line := self.brief.next_line:  # Lines that lead well into the next one rank higher.
            verses = self._read(verses, "\n" + self._layout.aimed(sung_text(line.text), line.words[-1]))
        yield from verses

    def _read(self, verses: list[Verse], text: str) -> list[Verse]:
        cursors = self._model.extend([verse.cursor for verse in verses], [self._model.encode(text)] * len(verses))
        return [
            Verse(verse.lines, verse.words, cursor, verse.merit + cursor.score - verse.cursor.score)
            for verse, cursor in zip(verses, cursors, strict=True)
        ]

    def _lines(self, verses: list[Verse], number: int, goal: Goal, aims: int, job: Job) -> Iterator[Verse]:
        model, brief, layout = self._model, self.brief, self._layout
        typed = brief.typed if number == 0 else ()
        opening = layout.space + sung_text(self._request.typed) if typed else ""
        required = tuple(word for word in brief.required[number :: len(self.goals)] if word not in typed)
        syllables, favourites = brief.length(goal, (*typed, *required)), brief.favourites(required)

        aim_beams = []
        for verse in verses:
            rhyme = goal.rhyme_word if goal.rhyme_line is None else verse.words[goal.rhyme_line][-1]
            endings = brief.endings(goal, rhyme, syllables, (*typed, *required), [words[-1] for words in verse.words])
            guide = AimGuide(Lexicon(endings, brief.language), layout.space, favourites)
            start, choice = [Hypothesis(Draft(), verse.cursor)], aims * (2 if goal.answers else 1)
            aim_beams.append(Beam(guide, start, 2 * aims + 2, model.encode(layout.after_aim), choice, credit=0.0))
        list(search(model, aim_beams, self._noise, self._dice, job))
        chosen = [(verse, aim) for verse, beam in zip(verses, aim_beams, strict=True) for aim in self._best_aims(beam, goal, aims)]
        if not chosen:
            return

        cursors = model.extend([aim.cursor for _, aim in chosen], [model.encode(layout.after_aim + opening)] * len(chosen))
        first = Draft(opening, typed, gap=opening[-1:] if opening[-1:] in (",", "?", "!") else "")
        line_ends = [token for tokens in model.line_ends.values() for token in tokens]
        beams = {}
        for (verse, aim), cursor in zip(chosen, cursors, strict=True):
            line_guide = LineGuide(brief.language, brief.lexicon, aim.draft.partial, syllables, required, favourites, brief.echoes, layout.space)
            beam = Beam(line_guide, [Hypothesis(first, cursor)], model.beam, line_ends)
            beams[id(beam)] = beam, verse
        seen: set[tuple[str, ...]] = set()
        for beam in search(model, [beam for beam, _ in beams.values()], self._noise, self._dice, job):
            verse = beams[id(beam)][1]
            for done in beam.finished:
                line = self._typeset(done, opening)
                words = spoken_words(line, brief.language)
                if words not in brief.existing and (*verse.lines, *words) not in seen:
                    seen.add((*verse.lines, *words))
                    yield Verse((*verse.lines, line), (*verse.words, words), done.cursor, verse.merit + done.merit - verse.cursor.score)
                    break

    def _best_aims(self, beam: Beam, goal: Goal, wanted: int) -> list[Hypothesis]:
        """With few rhymes to choose from, each is tried several times."""
        distinct = {aim.draft.partial: aim for aim in reversed(beam.finished)}.values()
        aims = [aim for aim in distinct if self.brief.can_be_answered(aim.draft.partial, goal)]
        aims.sort(key=lambda aim: -aim.merit - self._noise * self._dice.gumbel())
        return list(islice(cycle(aims), wanted))

    def _typeset(self, done: Hypothesis, opening: str) -> str:
        """With what the writer typed left exactly as it was, and any question closed."""
        added = done.draft.text[len(opening) :]
        if self.brief.language == "en":
            added = re.sub(r"\bi\b", "I", added)
        line = self._request.typed.rstrip() + added if opening else added.strip()
        if opened := re.search("[¿¡][^?!]*$", line):
            return line + {"¿": "?", "¡": "!"}[opened[0][0]]
        asks = np.exp(done.cursor.log_chances[self._model.line_ends["?"]]).sum() > 0.5
        return line + "?" * bool(asks and self.brief.language != "es")
