"""Reads lines again without their song, to find odd wording and last words that only rhyme.

A model that knows a rhyme is due finds "losing my key" likely after "me". Shown the line alone, it does not.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from studio.lyrics.decoding.prompts import with_capital
from studio.lyrics.decoding.ranking import Candidate, varied
from studio.lyrics.decoding.search import WordCost
from studio.lyrics.decoding.word_choices import WordChoices
from studio.lyrics.models.interface import Cursor, LanguageModel

SPARE_IDEAS = 6  # Read beyond those that are wanted, to take the places of any that fail.
ENDINGS_READ = 3  # For each idea.
FLUENCY_WEIGHT = 0.15  # More would favour stock lines that suit any song.
USUAL_CHARACTER_COST = 0.5  # In nats. Given back, or the shortest line would always win.
# A last word's surprise, in nats.
USUAL_SURPRISE = 3.5
STRAINED_SURPRISE = 8.0
FORCED_RHYME_COST = 0.7  # For each nat beyond the usual.


class _Reading(NamedTuple):
    """Of a line alone."""

    logprob: float  # Of all but its first token, which depends on the line before.
    last_word: WordCost


def proofread(candidates: list[Candidate], wanted: int, blank_page: Cursor, choices: WordChoices) -> list[Candidate]:
    """Those that might be offered, with costs for odd wording and a forced rhyme in their newest line."""
    shortlist = _shortlist(candidates, wanted, choices)
    readings = _read_alone(choices.model, blank_page, list(map(_split, shortlist)))
    return list(map(_charged, shortlist, readings, strict=True))


def _shortlist(candidates: list[Candidate], wanted: int, choices: WordChoices) -> list[Candidate]:
    """With other endings of the same lines, which cost little more to read."""
    different = varied(candidates, wanted, choices) + varied(candidates, wanted + SPARE_IDEAS, choices, line=-1)
    openings = {_split(candidate)[0] for candidate in different}
    shortlist, endings = [], Counter[str]()
    for candidate in sorted(candidates, key=lambda candidate: -candidate.score):
        opening = _split(candidate)[0]
        endings[opening] += 1
        if candidate in different or (opening in openings and endings[opening] <= ENDINGS_READ):
            shortlist.append(candidate)
    return shortlist


def _split(candidate: Candidate) -> tuple[str, str]:
    """The newest line up to its last word, and that word with its space."""
    opening, space, word = with_capital(candidate.lines[-1].text).rstrip("?!").rpartition(" ")
    return opening, space + word


def _read_alone(model: LanguageModel, page: Cursor, lines: list[tuple[str, str]]) -> list[_Reading]:
    openings = {opening: model.encode(opening) for opening, _ in lines}
    after = dict(zip(openings, _read(model, [page] * len(openings), list(openings.values())), strict=True))
    words = [model.encode(word) for _, word in lines]
    ends = _read(model, [after[opening] for opening, _ in lines], [word[:-1] for word in words])
    readings = []
    for (opening, _), word, end in zip(lines, words, ends, strict=True):
        score = end.score + float(end.logprobs[word[-1]])
        first_token = (openings[opening] or word)[0]
        logprob = score - page.score - float(page.logprobs[first_token])
        readings.append(_Reading(logprob, WordCost(score - after[opening].score, len(word))))
    return readings


def _read(model: LanguageModel, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
    """As `extend`, but a cursor may have nothing to read."""
    rows = [row for row, some in enumerate(tokens) if some]
    further = model.extend([cursors[row] for row in rows], [tokens[row] for row in rows]) if rows else []
    moved = dict(zip(rows, further, strict=True))
    return [moved.get(row, cursor) for row, cursor in enumerate(cursors)]


def _charged(candidate: Candidate, reading: _Reading) -> Candidate:
    *earlier, line = candidate.lines
    score = candidate.score + FLUENCY_WEIGHT * (reading.logprob + USUAL_CHARACTER_COST * len(line.text))
    if line.fit.rhyme_kind:
        surprise = reading.last_word.surprise
        score -= FORCED_RHYME_COST * max(surprise - USUAL_SURPRISE, 0.0)
        line = replace(line, strained=line.strained or surprise > STRAINED_SURPRISE)
    return replace(candidate, lines=(*earlier, line), score=score)
