"""How good a finished line is, whether it is strained, and which of many to offer."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from studio.lyrics.decoding.search import Hypothesis
from studio.lyrics.decoding.word_choices import WordChoices, Words
from studio.lyrics.models.interface import Cursor
from studio.lyrics.request import LineFit

# A line's score is in nats. These weigh the model's log-probabilities
LOGPROB_WEIGHT = 0.6  # of all its words,
LAST_WORD_WEIGHT = 0.5  # of its last again, since a forced rhyme shows there,
WORST_WORD_WEIGHT = 0.8  # of the least likely after its first, since a slip of grammar shows there,
LINE_END_WEIGHT = 1.0  # and of its ending where it does.
LENGTH_CREDIT = 0.2  # For each character, or the shortest line would always win.
CUT_OFF_COST = 6.0  # Times the chance that the line goes on.
TACKED_ON_COST = 3.0  # Times the chance that the line was over before one of its last few words.
TACKED_ON_WORDS = 2

STRAINED_LINE_END = math.log(0.3)
STRAINED_LAST_WORD = -4.0
SMALL_MODEL_ALLOWANCE = 2.0  # Our own networks are about this much less sure of any word.

# For what a candidate shares with each one chosen before it.
SAME_ENDING_COST = 3.0
SAME_FIRST_WORD_COST = 0.8
SAME_OPENING_COST = 1.5  # Two words.
SHARED_WORDS_COST = 5.0  # If it shares them all.
SAME_IDEA_COST = 8.0  # If only a word differs, or they set out alike for long.
STRAINED_COST = 3.5
WORDS_IN_AN_IDEA = 3  # At least.
LONG_OPENING = 4  # Words.


@dataclass(frozen=True)
class NewLine:
    text: str
    words: Words
    fit: LineFit
    strained: bool


@dataclass(frozen=True, eq=False)
class Candidate:
    """A suggestion, or its first few lines."""

    lines: tuple[NewLine, ...]
    cursor: Cursor
    score: float = 0.0

    @property
    def strained(self) -> bool:
        return any(line.strained for line in self.lines)


def judge(line: Hypothesis) -> tuple[float, LineFit, bool]:
    """Its score, how it fits, and whether it is strained."""
    constraints, draft = line.start.constraints, line.draft
    line_end = line.end_logprob
    last_word = -line.word_costs[-1].surprise
    worst_word = min((word.logprob for word in line.word_costs[1:]), default=last_word)
    rhyme, syllables = constraints.ending.rhyme(draft.partial), constraints.syllables(draft)
    score = LOGPROB_WEIGHT * line.logprob + LENGTH_CREDIT * len(draft.text)
    score += LAST_WORD_WEIGHT * last_word + WORST_WORD_WEIGHT * worst_word
    score += LINE_END_WEIGHT * line_end - CUT_OFF_COST * (1 - math.exp(line_end))
    score -= TACKED_ON_COST * math.exp(max(line.earlier_ends[1:][-TACKED_ON_WORDS:], default=-math.inf))
    score += constraints.words_bonus(draft) - constraints.length.costs[syllables] + (rhyme.bonus if rhyme else 0)
    fit = LineFit(syllables, rhyme.kind, rhyme.partner) if rhyme else LineFit(syllables)
    allowance = 0.0 if constraints.choices.model.follows_prompts else SMALL_MODEL_ALLOWANCE
    return score, fit, line_end < STRAINED_LINE_END or last_word < STRAINED_LAST_WORD - allowance


def varied(candidates: Iterable[Candidate], count: int, choices: WordChoices, line: int = 0) -> list[Candidate]:
    """The best that differ in idea at this line, with strained ones last."""
    likeness = {candidate: STRAINED_COST if candidate.strained else 0.0 for candidate in candidates}
    chosen: list[Candidate] = []
    while likeness and len(chosen) < count:
        best = max(likeness, key=lambda candidate: candidate.score - likeness[candidate])
        chosen.append(best)
        words = best.lines[line].words
        likeness = {
            other: cost + _likeness(words, other.lines[line].words, choices)
            for other, cost in likeness.items()
            if other.lines[line].words != words
        }
    return sorted(chosen, key=lambda candidate: candidate.strained)


def _likeness(first: Words, second: Words, choices: WordChoices) -> float:
    first, second = first[len(choices.typed) :], second[len(choices.typed) :]
    shared, fewest = len(set(first) & set(second)), min(len(set(first)), len(set(second)))
    cost = SHARED_WORDS_COST * (shared / fewest) ** 2
    if shared >= max(fewest - 1, WORDS_IN_AN_IDEA) or first[:LONG_OPENING] == second[:LONG_OPENING]:
        cost += SAME_IDEA_COST
    if first[-1] == second[-1]:
        cost += SAME_ENDING_COST
    if first[0] == second[0]:
        cost += SAME_FIRST_WORD_COST
    if first[:2] == second[:2]:
        cost += SAME_OPENING_COST
    return cost
