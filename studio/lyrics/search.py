"""A noisy beam search that runs many small beams, each under its own guide, in one batch."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from studio.lyrics.guides import Draft, Guide
from studio.lyrics.model import Cursor, LanguageModel
from studio.runtime.job import Job

LIKELIEST_TOKENS = 48
LONGEST_PIECE = 16
MOST_STEPS = 200
CLOSING_BREADTH = 2
CHARACTER_CREDIT = 0.8  # About what a letter costs, so that drafts of different lengths compare fairly.
SAMENESS_COST = 0.6  # For writing what an earlier beam is writing.
HOPELESS = 9.0  # A draft this far behind a finished one is not worth another step.


@dataclass(frozen=True)
class Hypothesis:
    draft: Draft
    cursor: Cursor
    merit: float = 0.0


@dataclass
class Beam:
    guide: Guide
    alive: list[Hypothesis]
    width: int
    end_tokens: list[int]
    wanted: int = 1  # How many finished drafts make further, worse ones needless.
    credit: float = CHARACTER_CREDIT
    finished: list[Hypothesis] = field(default_factory=list)  # Best first.


def search(
    model: LanguageModel, beams: list[Beam], noise: float, dice: np.random.Generator, job: Job
) -> Iterator[Beam]:
    """Yields each beam when it has run its course."""
    for step in range(MOST_STEPS):
        job.check()
        taken: Counter[str] = Counter()
        moves: list[tuple[Beam, Draft, Cursor, int]] = []
        for beam in beams:
            _collect_finished(beam)
            chosen = _choose(model, beam, taken, noise, dice) if step < MOST_STEPS - 1 else []
            taken.update(draft.text for draft, _, _ in chosen)
            moves += [(beam, *move) for move in chosen]
            beam.alive = []
            if not chosen:
                yield beam
        if not moves:
            return
        cursors = model.extend([cursor for _, _, cursor, _ in moves], [[token] for *_, token in moves])
        for (beam, draft, _, _), cursor in zip(moves, cursors, strict=True):
            beam.alive.append(Hypothesis(draft, cursor))
        beams = [beam for beam in beams if beam.alive]


def _merit(beam: Beam, draft: Draft, score: float) -> float:
    return score + beam.guide.promise(draft) + beam.credit * len(draft.text)


def _collect_finished(beam: Beam) -> None:
    for hypothesis in beam.alive:
        draft, cursor = hypothesis.draft, hypothesis.cursor
        if beam.guide.is_complete(draft):
            ending = cursor.chance_of(beam.end_tokens)
            beam.finished.append(Hypothesis(draft, cursor, _merit(beam, draft, cursor.score + ending)))
    beam.finished.sort(key=lambda hypothesis: -hypothesis.merit)


def _choose(
    model: LanguageModel, beam: Beam, taken: Counter[str], noise: float, dice: np.random.Generator
) -> list[tuple[Draft, Cursor, int]]:
    to_beat = beam.finished[beam.wanted - 1].merit if len(beam.finished) >= beam.wanted else -np.inf
    options: dict[str, tuple[float, Draft, Cursor, int]] = {}
    for hypothesis in beam.alive:
        for token, draft in _continuations(model, beam, hypothesis):
            merit = _merit(beam, draft, hypothesis.cursor.score + float(hypothesis.cursor.log_chances[token]))
            # Two ways to spell one text are one draft.
            if merit > to_beat and (draft.text not in options or merit > options[draft.text][0]):
                options[draft.text] = merit, draft, hypothesis.cursor, token
    found = list(options.values())
    appeal = np.array([merit - SAMENESS_COST * taken[draft.text] for merit, draft, _, _ in found])
    order = np.argsort(-(appeal + noise * dice.gumbel(size=len(found))))
    ranked = [found[place][1:] for place in order if appeal[place] > appeal.max() - HOPELESS]
    # Whether a word leads into the rhyme shows only after it is read, so more are tried in that place.
    closing = [move for move in ranked[beam.width :] if beam.guide.is_closing(move[0])]
    return ranked[: beam.width] + closing[: CLOSING_BREADTH * beam.width]


def _continuations(model: LanguageModel, beam: Beam, hypothesis: Hypothesis) -> Iterator[tuple[int, Draft]]:
    """The likeliest few tokens that keep the rules, and those that lead to a word the guide wants."""
    chances, draft = hypothesis.cursor.log_chances[: len(model.pieces)], hypothesis.draft
    likeliest = np.argpartition(chances, -LIKELIEST_TOKENS)[-LIKELIEST_TOKENS:]
    tried, kept, best = set(), 0, -np.inf
    for token in likeliest[np.argsort(-chances[likeliest])].tolist():
        if kept > CLOSING_BREADTH * beam.width or chances[token] < best - HOPELESS:
            break
        tried.add(token)
        if longer := beam.guide.advance(draft, model.pieces[token]):
            kept, best = kept + 1, max(best, chances[token])
            yield token, longer
    for text in beam.guide.wanted(draft):
        starts = (model.token_of.get(text[:end]) for end in range(min(len(text), LONGEST_PIECE), 0, -1))
        if (token := next((start for start in starts if start is not None), None)) is not None and token not in tried:
            tried.add(token)
            if longer := beam.guide.advance(draft, model.pieces[token]):
                yield token, longer
