"""A noisy beam search for one line, which spreads its drafts over many ideas and ends each wherever it can."""

import heapq
import math
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from studio.lyrics.decoding.line_constraints import Draft, LineConstraints
from studio.lyrics.decoding.word_choices import Words
from studio.lyrics.models.interface import Cursor, LanguageModel
from studio.runtime.job import Job

LIKELIEST_TOKENS = 40
MOST_STEPS = 400
OPENING_WORDS = 2  # Lines that share these count as one idea.
# In nats.
CHARACTER_CREDIT = 0.5  # About what a letter costs, so that drafts of different lengths compare fairly.
UNLIKELY_TOKEN = 6.0  # A token this far behind a draft's best is not weighed.
USUAL_TOKEN_COST = 0.7  # For each token of a word after its first.
NATURAL_SURPRISE = 2.0  # At most, at a last word that the line leads to.
HOPELESS = 10.0  # A draft this far behind the best is not worth another step,
OUTDONE = 3.0  # nor is one this far behind enough finished lines.
# For each draft already chosen that has the same
SAME_START_COST = 0.6  # lines before it,
SAME_OPENING_COSTS = (0.2, 0.25, 0.25, 0.25, 0.25)  # first word, first two words and so on,
SAME_PHRASE_COST = 0.2  # two words before its newest,
SAME_ENDING_COST = 0.65  # or last word.
_TRAIT_COSTS = np.array([SAME_START_COST, *SAME_OPENING_COSTS, SAME_PHRASE_COST, SAME_ENDING_COST])


@dataclass(frozen=True, eq=False)
class Start:
    """A place from which to write a line."""

    constraints: LineConstraints
    draft: Draft
    cursor: Cursor


class WordCost(NamedTuple):
    """Of one word, with the marks before it."""

    logprob: float
    tokens: int

    @property
    def surprise(self) -> float:
        """In nats, less what is usual for a word that has to be spelt in several tokens."""
        return max(0.0, -self.logprob - USUAL_TOKEN_COST * (self.tokens - 1))


@dataclass(frozen=True, eq=False)
class Hypothesis:
    start: Start
    draft: Draft
    cursor: Cursor
    word_costs: tuple[WordCost, ...] = ()  # Of the new words.
    earlier_ends: tuple[float, ...] = ()  # The log-probability that the line ended before each of them.

    @property
    def logprob(self) -> float:
        return self.cursor.score - self.start.cursor.score

    @cached_property
    def end_logprob(self) -> float:
        """That the line ends here."""
        line_ends = self.start.constraints.choices.model.line_ends
        return self.cursor.logprob_of([token for tokens in line_ends.values() for token in tokens])

    def starts_word(self, longer: Draft) -> bool:
        return not self.word_costs or len(longer.words) > len(self.draft.words)

    def word_costs_after(self, longer: Draft, token_logprob: float) -> tuple[WordCost, ...]:
        if self.starts_word(longer):
            return (*self.word_costs, WordCost(token_logprob, tokens=1))
        *earlier, last = self.word_costs
        return (*earlier, WordCost(last.logprob + token_logprob, last.tokens + 1))


class _Move(NamedTuple):
    priority: float
    parent: Hypothesis
    token: int
    draft: Draft
    is_complete: bool


class Search:
    def __init__(self, model: LanguageModel, wanted: int, noise: float, rng: np.random.Generator) -> None:
        """For this many different lines. `noise` is in nats."""
        self._model, self._wanted, self._noise, self._rng = model, wanted, noise, rng
        self._width = model.beam * wanted  # The most drafts alive at once.
        self._best_by_opening: dict[Start, dict[Words, float]] = {}  # The priorities of finished lines.
        self._endings: Counter[str] = Counter()

    def run(self, starts: list[Start], job: Job) -> Iterator[list[Hypothesis]]:
        """Yields the lines that each step completes."""
        alive = [Hypothesis(start, start.draft, start.cursor) for start in starts]
        self._best_by_opening = {start: {} for start in starts}
        for _ in range(MOST_STEPS):
            job.check()
            if not (moves := self._choose(self._moves(alive))):
                return
            alive = self._make(moves)
            finished = []
            for move, hypothesis in zip(moves, alive, strict=True):
                if move.is_complete:
                    finished.append(hypothesis)
                    self._note_finished(hypothesis, move.priority)
            self._endings.update({hypothesis.draft.partial for hypothesis in finished})
            if finished:
                yield finished

    def _moves(self, alive: list[Hypothesis]) -> list[_Move]:
        moves: dict[tuple[Start, str], _Move] = {}  # One text may be spelt in several ways.
        for hypothesis in alive:
            continuations = list(self._continuations(hypothesis, LIKELIEST_TOKENS))
            if not continuations and not hypothesis.word_costs:  # A model may want to open with anything but a word.
                continuations = list(self._continuations(hypothesis, len(self._model.pieces)))
            for token, draft in continuations:
                move, key = _weigh(hypothesis, token, draft), (hypothesis.start, draft.text.lower())
                if key not in moves or move.priority > moves[key].priority:
                    moves[key] = move
        floors = {start: self._score_to_beat(start) - OUTDONE for start in self._best_by_opening}
        for move in moves.values():
            if not move.is_complete:
                floors[move.parent.start] = max(floors[move.parent.start], move.priority - HOPELESS)
        return [move for move in moves.values() if move.priority > floors[move.parent.start]]

    def _note_finished(self, line: Hypothesis, priority: float) -> None:
        opening = line.draft.all_words[: len(line.start.draft.words) + OPENING_WORDS]
        best = self._best_by_opening[line.start]
        best[opening] = max(best.get(opening, -np.inf), priority + line.end_logprob)

    def _score_to_beat(self, start: Start) -> float:
        """That of the last line from this start that would be offered, if the search stopped here."""
        share = math.ceil(self._wanted / len(self._best_by_opening))
        best = heapq.nlargest(share, self._best_by_opening[start].values())
        return best[-1] if len(best) == share else -np.inf

    def _choose(self, moves: list[_Move]) -> list[_Move]:
        """The best few, where each one chosen makes those like it less appealing."""
        appeals = np.array([move.priority for move in moves]) + self._noise * self._rng.gumbel(size=len(moves))
        appeals -= [SAME_ENDING_COST * self._endings[move.draft.partial] if move.is_complete else 0 for move in moves]
        numbers: dict[Hashable, int] = {}
        # (moves, traits): equal where two moves share a trait.
        traits = np.array([[numbers.setdefault(trait, len(numbers)) for trait in _traits(move)] for move in moves])
        chosen = []
        for _ in range(min(self._width, len(moves))):
            best = int(np.argmax(appeals))
            chosen.append(moves[best])
            appeals -= (traits == traits[best]) @ _TRAIT_COSTS
            appeals[best] = -np.inf
        return chosen

    def _make(self, moves: list[_Move]) -> list[Hypothesis]:
        cursors = self._model.extend([move.parent.cursor for move in moves], [[move.token] for move in moves])
        longer = []
        for move, cursor in zip(moves, cursors, strict=True):
            parent, earlier_ends = move.parent, move.parent.earlier_ends
            if parent.starts_word(move.draft):
                earlier_ends += (parent.end_logprob,)
            costs = parent.word_costs_after(move.draft, cursor.score - parent.cursor.score)
            longer.append(Hypothesis(parent.start, move.draft, cursor, costs, earlier_ends))
        return longer

    def _continuations(self, hypothesis: Hypothesis, among: int) -> Iterator[tuple[int, Draft]]:
        """The likeliest few tokens that keep the rules, `among` so many and among those that the constraints want."""
        model, draft, constraints = self._model, hypothesis.draft, hypothesis.start.constraints
        logprobs = hypothesis.cursor.logprobs[: len(model.pieces)]
        likeliest = np.argpartition(logprobs, -among)[-among:]
        # With nothing yet to choose among, the first step has to find every opening.
        breadth = model.breadth if hypothesis.word_costs else LIKELIEST_TOKENS
        tried: set[int] = set()
        for tokens in (likeliest, *map(model.first_tokens, constraints.wanted(draft))):
            kept, floor = 0, -np.inf
            for token in tokens[np.argsort(-logprobs[tokens])].tolist():
                if kept == breadth or logprobs[token] < floor:
                    break
                if token not in tried and (longer := constraints.advance(draft, model.spell(token, draft.text))):
                    kept, floor = kept + 1, max(floor, logprobs[token] - UNLIKELY_TOKEN)
                    yield token, longer
                tried.add(token)


def _weigh(parent: Hypothesis, token: int, draft: Draft) -> _Move:
    start, token_logprob = parent.start, float(parent.cursor.logprobs[token])
    constraints = start.constraints
    priority = parent.logprob + token_logprob
    priority += CHARACTER_CREDIT * len(draft.text) + constraints.promise(draft)
    is_complete = constraints.is_complete(draft)
    if is_complete and constraints.choices.model.follows_prompts:
        # A rhyme that the line does not lead to is worth no step, so it loses its bonus.
        surprise = parent.word_costs_after(draft, token_logprob)[-1].surprise
        priority -= min(max(surprise - NATURAL_SURPRISE, 0.0), constraints.rhyme_bonus(draft.partial))
    return _Move(priority, parent, token, draft, is_complete)


def _traits(move: _Move) -> list[Hashable]:
    """What a draft may have in common with another, in the order of `_TRAIT_COSTS`."""
    start, words, unique = move.parent.start, move.draft.all_words, object()
    typed = len(start.draft.words)
    ends = range(typed + 1, typed + len(SAME_OPENING_COSTS) + 1)
    openings = [(start, words[:end]) if end <= len(words) else unique for end in ends]
    phrase = words[-3:-1] if len(words) > typed + OPENING_WORDS else unique
    return [start, *openings, phrase, move.draft.partial if move.is_complete else unique]
