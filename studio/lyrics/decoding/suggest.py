"""Constrained decoding, the same for every model: lines that keep their metre and rhyme, ranked."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from studio.lyrics.decoding.line_constraints import Draft, LineConstraints
from studio.lyrics.decoding.search import Beam, Hypothesis, Search
from studio.lyrics.decoding.word_choices import WordChoices
from studio.lyrics.models.interface import Cursor, LanguageModel
from studio.lyrics.request import CONTEXT_LINES, Answer, Goal, LineFit, LyricsRequest, Suggestion
from studio.prosody.form import describe_syllables
from studio.prosody.language import spoken_words
from studio.prosody.reader import ends_stanza, sung_text
from studio.prosody.rhyme_kind import rhyme_kind
from studio.prosody.scan import count_words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

ROUNDS = 4
BEAMS = 8
USED_ENDING_COST, USED_OPENING_COST = 12.0, 4.0


@dataclass(frozen=True, eq=False)
class Verse:
    """Some of a suggestion's lines."""

    lines: tuple[str, ...]
    words: tuple[tuple[str, ...], ...]
    cursor: Cursor
    merit: float = 0.0


def suggest(model: LanguageModel, request: LyricsRequest, job: Job) -> Iterator[Answer]:
    """Yields the suggestions so far each time they improve; the last answer is final."""
    writer = _Writer(model, request)
    found: dict[tuple[str, ...], Verse] = {}  # By first line.
    for attempt in range(ROUNDS * -(-request.count // BEAMS)):
        if (wanted := min(BEAMS, request.count - len(found))) <= 0:
            break
        part = job.part(len(found) / request.count, (len(found) + wanted) / request.count)
        for verses in writer.write(wanted, min(attempt, ROUNDS), part):
            for verse in sorted(verses, key=lambda verse: -verse.merit):
                found.setdefault(verse.words[0], verse)
            if verses:
                best = _varied(found.values(), request.count)
                yield Answer(tuple(_suggestion(verse, writer) for verse in best), tuple(writer.brief.remarks))
        writer.brief.existing.update(found)
    if not found:
        raise Refusal(
            tr("No line could be found that {0}. Relax one of these.", _demands(writer.goals[0], writer.brief))
        )


def _suggestion(verse: Verse, writer: _Writer) -> Suggestion:
    language, fits = writer.brief.language, []
    for words, goal in zip(verse.words, writer.goals, strict=True):
        partner = goal.rhyme_word if goal.rhyme_line is None else verse.words[goal.rhyme_line][-1]
        kind = rhyme_kind(words[-1], partner, language) if partner else None
        fits.append(LineFit(count_words(words, language).usual, kind, partner if partner and kind else ""))
    return Suggestion(verse.lines, verse.merit, tuple(fits))


def _varied(verses: Iterable[Verse], count: int) -> list[Verse]:
    """The best, preferring first lines that end and begin unlike those already chosen."""
    left, chosen = list(verses), list[Verse]()
    endings, openings = Counter[str](), Counter[tuple[str, ...]]()

    def appeal(verse: Verse) -> float:
        words = verse.words[0]
        return (
            verse.merit
            - USED_ENDING_COST * endings[words[-1]]
            - USED_OPENING_COST * openings[words[: len(words) // 2 + 1]]
        )

    while left and len(chosen) < count:
        left.remove(best := max(left, key=appeal))
        chosen.append(best)
        endings[best.words[0][-1]] += 1
        openings.update(best.words[0][:end] for end in range(1, len(best.words[0]) + 1))
    return chosen


def _demands(goal: Goal, brief: WordChoices) -> str:
    demands = [
        goal.syllables and tr("has {0} syllables", describe_syllables(goal.syllables)),
        goal.rhyme_word and tr("rhymes with “{0}”", goal.rhyme_word),
        brief.required and tr("includes “{0}”", " ".join(brief.required)),
    ]
    return tr(" and ").join(demand for demand in demands if isinstance(demand, str) and demand) or tr("fits the form")


class _Writer:
    def __init__(self, model: LanguageModel, request: LyricsRequest) -> None:
        self._model, self._request = model, request
        self.brief, self.goals = WordChoices(model, request), request.goals()
        self._rng = np.random.default_rng(request.seed)

    def write(self, wanted: int, attempt: int, job: Job) -> Iterator[list[Verse]]:
        model, request, following = self._model, self._request, self.brief.next_line
        job.report(0, tr("Reading your lines"))
        prompt = model.prompt(list(request.above[-CONTEXT_LINES:]), request.preferences.theme, request.language)
        verses = [Verse((), (), model.begin(prompt + sung_text(request.typed)[-400:], job))] * BEAMS
        for number, goal in enumerate(self.goals):
            job.report((number + 0.3) / len(self.goals), tr("Writing"))
            search = Search(model, 0.2 + 1.2 * request.preferences.creativity + 0.4 * attempt, self._rng)
            batches = self._lines(self._read(verses, "\n") if number else verses, number, goal, search, job)
            if len(self.goals) == 1 and not following:
                yield from batches
                return
            if number:
                verses = [max(batch, key=lambda verse: verse.merit) for batch in batches if batch]
            else:  # A few spare, since a later line may find no way to rhyme.
                verses = _varied({verse.words: verse for batch in batches for verse in batch}.values(), wanted + 2)
            if not verses:
                return
        # Lines that lead well into the next one rank higher.
        yield self._read(verses, "\n" + sung_text(following.text)[:80]) if following else verses

    def _read(self, verses: list[Verse], text: str) -> list[Verse]:
        cursors = [verse.cursor for verse in verses]
        self._model.keep_only(cursors)
        return [
            replace(verse, cursor=cursor, merit=verse.merit + cursor.score - verse.cursor.score)
            for verse, cursor in zip(
                verses, self._model.extend(cursors, [self._model.encode(text)] * len(verses)), strict=True
            )
        ]

    def _lines(self, verses: list[Verse], number: int, goal: Goal, search: Search, job: Job) -> Iterator[list[Verse]]:
        """For each verse, as its search ends, the ways found to add a line."""
        brief = self.brief
        typed = brief.typed if number == 0 else ()
        opening = sung_text(self._request.typed) if typed else ""
        required = tuple(word for word in brief.required[number :: len(self.goals)] if word not in typed)
        syllables = brief.length(goal, (*typed, *required))
        opens_stanza = not number and not typed and all(map(ends_stanza, self._request.above[-1:]))
        guides = {}
        for verse in dict.fromkeys(verses):
            rhyme = goal.rhyme_word if goal.rhyme_line is None else verse.words[goal.rhyme_line][-1]
            endings = brief.endings(goal, rhyme, syllables, (*typed, *required), [words[-1] for words in verse.words])
            guides[verse] = LineConstraints(brief, endings, syllables, required)
        first = Draft(opening, typed, gap=opening[-1:] if opening[-1:] in (",", "?", "!") else "")
        beams = {Beam(guides[verse], [Hypothesis(first, verse.cursor)]): verse for verse in verses}
        for beam in search.run(list(beams), job):
            verse, longer = beams[beam], []
            for done in beam.finished:
                line = self._typeset(done, opening, opens_stanza)
                words = spoken_words(line, brief.language)
                if words not in brief.existing and not self._model.style.quotes(words, len(typed)):
                    merit = verse.merit + done.merit - verse.cursor.score
                    longer.append(Verse((*verse.lines, line), (*verse.words, words), done.cursor, merit))
            yield longer

    def _typeset(self, done: Hypothesis, opening: str, opens_stanza: bool) -> str:
        """With what the writer typed left exactly as it was, and any question closed."""
        added = done.draft.text[len(opening) :]
        if self.brief.language == "en":
            added = re.sub(r"\bi\b", "I", added)
        if opens_stanza:
            added = re.sub(r"\w", lambda letter: letter[0].upper(), added, count=1)
        line = self._request.typed.rstrip() + added if opening else added
        if opened := re.search("[¿¡][^?!]*$", line):
            return line + {"¿": "?", "¡": "!"}[opened[0][0]]
        asks = done.cursor.chance_of(self._model.line_ends["?"]) > np.log(0.5)
        return line + "?" * bool(asks and self.brief.language != "es")
