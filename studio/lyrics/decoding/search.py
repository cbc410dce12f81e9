"""A noisy beam search for one line, which spreads its drafts over many ideas and ends each wherever it can."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from studio.lyrics.decoding.line_constraints import Draft, LineConstraints
from studio.lyrics.models.interface import Cursor, LanguageModel
from studio.runtime.job import Job

LIKELIEST_TOKENS = 40
MOST_STEPS = 400
# In nats.
CHARACTER_CREDIT = 0.5  # About what a letter costs, so that drafts of different lengths compare fairly.
UNLIKELY_TOKEN = 6.0  # A token this far behind a draft's best is not weighed.
NATURAL_SURPRISE = 1.5  # At most, at a last word that the line leads to.
HOPELESS = 9.0  # A draft this far behind the best is not worth another step.
# For each draft already chosen that has the same
SAME_START_COST = 0.6  # lines before it,
SAME_OPENING_COSTS = (0.25, 0.35, 0.35, 0.35, 0.35)  # first word, first two words and so on,
SAME_ENDING_COST = 0.8  # or last word.


@dataclass(frozen=True, eq=False)
class Start:
    """A place from which to write a line."""

    constraints: LineConstraints
    draft: Draft
    cursor: Cursor
    score: float = 0.0  # Of the new lines before it.


@dataclass(frozen=True, eq=False)
class Hypothesis:
    start: Start
    draft: Draft
    cursor: Cursor
    word_logprobs: tuple[float, ...] = ()  # Of each new word, with the marks before it.
    earlier_end: float = -np.inf  # The log-probability that the line ended before its last word.

    @property
    def logprob(self) -> float:
        return self.cursor.score - self.start.cursor.score

    def starts_word(self, longer: Draft) -> bool:
        return not self.word_logprobs or len(longer.words) > len(self.draft.words)

    def word_logprobs_after(self, longer: Draft, token_logprob: float) -> tuple[float, ...]:
        if self.starts_word(longer):
            return (*self.word_logprobs, token_logprob)
        return (*self.word_logprobs[:-1], self.word_logprobs[-1] + token_logprob)


class _Move(NamedTuple):
    priority: float
    parent: Hypothesis
    token: int
    draft: Draft
    is_complete: bool


class Search:
    def __init__(self, model: LanguageModel, width: int, noise: float, rng: np.random.Generator) -> None:
        """`width` is the most drafts alive at once. `noise` is in nats."""
        self._model, self._width, self._noise, self._rng = model, width, noise, rng
        self._line_ends = [token for tokens in model.line_ends.values() for token in tokens]
        self._best_finished = -np.inf
        self._endings: Counter[str] = Counter()

    def run(self, starts: list[Start], job: Job) -> Iterator[list[Hypothesis]]:
        """Yields the lines that each step completes."""
        alive = [Hypothesis(start, start.draft, start.cursor) for start in starts]
        for _ in range(MOST_STEPS):
            job.check()
            if not (moves := self._choose(self._moves(alive))):
                return
            alive = self._make(moves)
            finished = []
            for move, hypothesis in zip(moves, alive, strict=True):
                if move.is_complete:
                    finished.append(hypothesis)
                    ending = hypothesis.cursor.chance_of(self._line_ends)
                    self._best_finished = max(self._best_finished, move.priority + ending)
            self._endings.update({hypothesis.draft.partial for hypothesis in finished})
            if finished:
                yield finished

    def _moves(self, alive: list[Hypothesis]) -> list[_Move]:
        moves: dict[tuple[Start, str], _Move] = {}  # One text may be spelt in several ways.
        for hypothesis in alive:
            for token, draft in self._continuations(hypothesis):
                move, key = _weigh(hypothesis, token, draft), (hypothesis.start, draft.text.lower())
                if key not in moves or move.priority > moves[key].priority:
                    moves[key] = move
        best = max((move.priority for move in moves.values()), default=-np.inf)
        floor = max(best, self._best_finished) - HOPELESS
        return [move for move in moves.values() if move.priority > floor]

    def _choose(self, moves: list[_Move]) -> list[_Move]:
        """The best few, where each one chosen makes those like it less appealing."""
        appeals = np.array([move.priority for move in moves]) + self._noise * self._rng.gumbel(size=len(moves))
        queue = [(-appeal, number) for number, appeal in enumerate(appeals.tolist())]
        heapq.heapify(queue)
        taken: Counter[Hashable] = Counter(self._endings)
        chosen: list[_Move] = []
        while queue and len(chosen) < self._width:
            _, number = heapq.heappop(queue)
            traits = _traits(moves[number])
            appeal = appeals[number] - sum(cost * taken[trait] for trait, cost in traits.items())
            if queue and appeal < -queue[0][0]:
                heapq.heappush(queue, (-appeal, number))
            else:
                chosen.append(moves[number])
                taken.update(traits.keys())
        return chosen

    def _make(self, moves: list[_Move]) -> list[Hypothesis]:
        cursors = self._model.extend([move.parent.cursor for move in moves], [[move.token] for move in moves])
        longer = []
        for move, cursor in zip(moves, cursors, strict=True):
            parent, earlier_end = move.parent, move.parent.earlier_end
            if parent.starts_word(move.draft):
                earlier_end = parent.cursor.chance_of(self._line_ends)
            logprobs = parent.word_logprobs_after(move.draft, cursor.score - parent.cursor.score)
            longer.append(Hypothesis(parent.start, move.draft, cursor, logprobs, earlier_end))
        return longer

    def _continuations(self, hypothesis: Hypothesis) -> Iterator[tuple[int, Draft]]:
        """The likeliest few tokens that keep the rules, among all and among those that the constraints want."""
        model, draft, constraints = self._model, hypothesis.draft, hypothesis.start.constraints
        logprobs = hypothesis.cursor.log_chances[: len(model.pieces)]
        likeliest = np.argpartition(logprobs, -LIKELIEST_TOKENS)[-LIKELIEST_TOKENS:]
        # With nothing yet to choose among, the first step has to find every opening.
        breadth = model.breadth if hypothesis.word_logprobs else LIKELIEST_TOKENS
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
    start, token_logprob = parent.start, float(parent.cursor.log_chances[token])
    constraints = start.constraints
    priority = start.score + parent.logprob + token_logprob
    priority += CHARACTER_CREDIT * len(draft.text) + constraints.promise(draft)
    is_complete = constraints.is_complete(draft)
    if is_complete and constraints.choices.model.follows_prompts:
        # A rhyme that the line does not lead to is worth no step, so it loses its bonus.
        surprise = -parent.word_logprobs_after(draft, token_logprob)[-1]
        priority -= min(max(surprise - NATURAL_SURPRISE, 0.0), constraints.rhyme_bonus(draft.partial))
    return _Move(priority, parent, token, draft, is_complete)


def _traits(move: _Move) -> dict[Hashable, float]:
    """What a draft may have in common with another, and the cost of each."""
    start, words = move.parent.start, move.draft.all_words
    traits: dict[Hashable, float] = {start: SAME_START_COST}
    typed = len(start.draft.words)
    for end, cost in zip(range(typed + 1, len(words) + 1), SAME_OPENING_COSTS, strict=False):
        traits[start, words[:end]] = cost
    if move.is_complete:
        traits[move.draft.partial] = SAME_ENDING_COST
    return traits
