"""Constrained decoding for every model: choose each line's last word, then write towards it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

import numpy as np

from studio.lyrics.brief import Brief
from studio.lyrics.guides import AimGuide, Draft, LineGuide
from studio.lyrics.lexicon import Lexicon
from studio.lyrics.model import Cursor, LanguageModel
from studio.lyrics.request import CONTEXT_LINES, Answer, Goal, Request, Suggestion
from studio.lyrics.search import Beam, Hypothesis, search
from studio.prosody.form import describe_syllables
from studio.prosody.language import spoken_words
from studio.prosody.text import sung_text
from studio.runtime.errors import Refusal
from studio.runtime.job import Job

ROUNDS = 4
BATCH = 8  # Suggestions written together.
AIMS_FOR_LATER_LINES = 2
DRAFTS_PER_AIM = 2
ENDING_WEIGHT, JUDGED_CREDIT = 1.5, 0.5


@dataclass(frozen=True, eq=False)
class Verse:
    """Some of a suggestion's lines."""

    lines: tuple[str, ...]
    words: tuple[tuple[str, ...], ...]
    aimed: Cursor  # After the lines with each one's last word shown ahead of it,
    unaimed: Cursor  # and after the lines alone.
    merit: float = 0.0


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
        if found:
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
        self._line_ends = [token for tokens in model.line_ends.values() for token in tokens]

    def write(self, wanted: int, attempt: int, job: Job) -> list[Verse]:
        model, request = self._model, self._request
        self._noise = 0.2 + 1.2 * request.wishes.creativity + 0.3 * attempt
        job.report(0, "Reading your lines")
        above = list(request.above[-CONTEXT_LINES:])
        start = model.begin(model.prompt(above, request.wishes.theme, request.language), job)
        (unaimed,) = self._read([start], [model.reminder(above)], job)
        verses = [Verse((), (), start, unaimed)]
        for number, goal in enumerate(self.goals):
            job.report((number + 0.2) / len(self.goals), "Writing")
            model.keep_only([cursor for verse in verses for cursor in (verse.aimed, verse.unaimed)])
            aims = AIMS_FOR_LATER_LINES if number else wanted + model.spare_aims
            drafts = list(self._lines(verses, number, goal, aims, job))
            job.report((number + 0.8) / len(self.goals), "Choosing")
            ranked = self._judged(drafts, [verse.lines[-1] for verse in drafts], job)
            # One for each first line, or while that is being written, for each of its endings.
            best = {verse.words[0] if number else verse.words[0][-1]: verse for verse in reversed(ranked)}
            verses = sorted(ranked, key=lambda verse: verse not in best.values())
            verses = verses[: len(best) if number else wanted + (len(self.goals) > 1)]
        if line := self.brief.next_line:  # Lines that lead well into the next one rank higher.
            cursors = self._read([verse.unaimed for verse in verses], ["\n"] * len(verses), job)
            verses = [replace(verse, unaimed=cursor) for verse, cursor in zip(verses, cursors, strict=True)]
            verses = self._judged(verses, [sung_text(line.text)] * len(verses), job)
        return verses

    def _read(self, cursors: list[Cursor], texts: list[str], job: Job) -> list[Cursor]:
        tokens = [self._model.encode(text) for text in texts]
        if not any(tokens):
            return cursors
        read, rows = [], max(1, self._model.tokens_per_call // max(map(len, tokens)))
        for first in range(0, len(cursors), rows):
            job.check()
            read += self._model.extend(cursors[first : first + rows], tokens[first : first + rows])
        return read

    def _judged(self, verses: list[Verse], lines: list[str], job: Job) -> list[Verse]:
        """Best first. A model that was shown the last word finds it likely however it is reached, so the
        lines are ranked on a second reading without it, which tells sense from a forced rhyme."""
        judged, cursors = [], self._read([verse.unaimed for verse in verses], lines, job)
        for verse, line, cursor in zip(verses, lines, cursors, strict=True):
            ending = 0.0 if line.endswith(("?", "!", ".")) else cursor.chance_of(self._line_ends)
            gain = cursor.score - verse.unaimed.score + ENDING_WEIGHT * ending + JUDGED_CREDIT * len(line)
            judged.append(replace(verse, unaimed=cursor, merit=verse.merit + gain))
        return sorted(judged, key=lambda verse: -verse.merit)

    def _lines(self, verses: list[Verse], number: int, goal: Goal, aims: int, job: Job) -> Iterator[Verse]:
        model, brief, layout = self._model, self.brief, self._layout
        typed = brief.typed if number == 0 else ()
        opening = layout.space + sung_text(self._request.typed) if typed else ""
        required = tuple(word for word in brief.required[number :: len(self.goals)] if word not in typed)
        syllables, favourites = brief.length(goal, (*typed, *required)), brief.favourites(required)

        line_break = "\n" * bool(number)
        starts = self._read([verse.aimed for verse in verses], [line_break + layout.before_aim] * len(verses), job)
        unaimed = self._read([verse.unaimed for verse in verses], [line_break] * len(verses), job)
        verses = [replace(verse, unaimed=cursor) for verse, cursor in zip(verses, unaimed, strict=True)]
        aim_beams = []
        for verse, at_aim in zip(verses, starts, strict=True):
            rhyme = goal.rhyme_word if goal.rhyme_line is None else verse.words[goal.rhyme_line][-1]
            endings = brief.endings(goal, rhyme, syllables, (*typed, *required), [words[-1] for words in verse.words])
            guide = AimGuide(Lexicon(endings, brief.language), layout.space, favourites)
            start, choice = [Hypothesis(Draft(), at_aim)], aims * (2 if goal.answers else 1)
            aim_beams.append(Beam(guide, start, 2 * aims + 2, model.encode(layout.after_aim), choice, credit=0.0))
        list(search(model, aim_beams, self._noise, self._dice, job))
        chosen = [
            (verse, aim)
            for verse, beam in zip(verses, aim_beams, strict=True)
            for aim in self._best_aims(beam, goal, aims)
        ]
        if not chosen:
            return

        cursors = self._read([aim.cursor for _, aim in chosen], [layout.after_aim + opening] * len(chosen), job)
        first = Draft(opening, typed, gap=opening[-1:] if opening[-1:] in (",", "?", "!") else "")
        beams = {}
        for (verse, aim), cursor in zip(chosen, cursors, strict=True):
            line_guide = LineGuide(
                brief.language,
                brief.lexicon,
                aim.draft.partial,
                syllables,
                required,
                favourites,
                brief.echoes,
                layout.space,
            )
            beam = Beam(line_guide, [Hypothesis(first, cursor)], model.beam, self._line_ends, DRAFTS_PER_AIM)
            beams[id(beam)] = beam, verse
        seen: set[tuple[str, ...]] = set()
        for beam in search(model, [beam for beam, _ in beams.values()], self._noise, self._dice, job):
            verse = beams[id(beam)][1]
            for done in beam.finished[:DRAFTS_PER_AIM]:
                line = self._typeset(done, opening)
                words = spoken_words(line, brief.language)
                if words not in brief.existing and (*verse.lines, *words) not in seen:
                    seen.add((*verse.lines, *words))
                    merit = verse.merit + beam.guide.promise(done.draft)
                    yield Verse((*verse.lines, line), (*verse.words, words), done.cursor, verse.unaimed, merit)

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
        asks = done.cursor.chance_of(self._model.line_ends["?"]) > np.log(0.5)
        return line + "?" * bool(asks and self.brief.language != "es")
