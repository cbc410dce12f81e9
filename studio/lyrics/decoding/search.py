"""A noisy beam search that runs several small beams in one batch and keeps them apart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from studio.lyrics.decoding.line_constraints import Draft, LineConstraints
from studio.lyrics.models.interface import Cursor, LanguageModel
from studio.runtime.job import Job

LIKELIEST_TOKENS = 40
MOST_STEPS = 200
CHARACTER_CREDIT = 0.8  # About what a letter costs, so that drafts of different lengths compare fairly.
SAME_TEXT_COST, SAME_ENDING_COST = 0.8, 1.5  # For writing what another beam writes.
HOPELESS = 10.0  # A draft this far behind the best is not worth another step.


@dataclass(frozen=True)
class Hypothesis:
    draft: Draft
    cursor: Cursor
    merit: float = 0.0


@dataclass(eq=False)
class Beam:
    guide: LineConstraints
    alive: list[Hypothesis]
    finished: list[Hypothesis] = field(default_factory=list)
    endings: set[str] = field(default_factory=set)  # The last words, whole or begun, that it has tried.


class Search:
    def __init__(self, model: LanguageModel, noise: float, rng: np.random.Generator) -> None:
        self._model, self._noise, self._rng = model, noise, rng
        self._line_ends = [token for tokens in model.line_ends.values() for token in tokens]
        self._texts: Counter[str] = Counter()
        self._endings: Counter[str] = Counter()

    def run(self, beams: list[Beam], job: Job) -> Iterator[Beam]:
        """Yields each beam when it has run its course."""
        for step in range(MOST_STEPS):
            job.check()
            self._texts.clear()
            moves: list[tuple[Beam, Draft, Cursor, int]] = []
            for beam in beams:
                self._collect_finished(beam)
                chosen = self._choose(beam) if step < MOST_STEPS - 1 else []
                moves += [(beam, *move) for move in chosen]
                beam.alive = []
                if not chosen:
                    yield beam
            if not moves:
                return
            steps = list(dict.fromkeys((cursor, token) for _, _, cursor, token in moves))  # Beams may share one.
            read = self._model.extend([cursor for cursor, _ in steps], [[token] for _, token in steps])
            reached = dict(zip(steps, read, strict=True))
            for beam, draft, cursor, token in moves:
                beam.alive.append(Hypothesis(draft, reached[cursor, token]))
            beams = [beam for beam in beams if beam.alive]

    def _collect_finished(self, beam: Beam) -> None:
        for hypothesis in beam.alive:
            draft, cursor = hypothesis.draft, hypothesis.cursor
            if beam.guide.is_complete(draft):
                merit = _merit(draft, cursor.score + 2 * cursor.chance_of(self._line_ends) + beam.guide.worth(draft))
                beam.finished.append(Hypothesis(draft, cursor, merit))

    def _choose(self, beam: Beam) -> list[tuple[Draft, Cursor, int]]:
        options: dict[str, tuple[float, Draft, Cursor, int]] = {}
        for hypothesis in beam.alive:
            for token, draft in self._continuations(beam.guide, hypothesis):
                score = hypothesis.cursor.score + float(hypothesis.cursor.log_chances[token])
                merit = _merit(draft, score + beam.guide.promise(draft))
                if draft.text not in options or merit > options[draft.text][0]:  # One text, spelt in other tokens.
                    options[draft.text] = merit, draft, hypothesis.cursor, token
        best = max([*(option[0] for option in options.values()), *(done.merit for done in beam.finished)], default=0)
        found = [option for option in options.values() if option[0] > best - HOPELESS]
        appeal = np.array([merit - self._sameness(beam, draft) for merit, draft, _, _ in found])
        order = np.argsort(-(appeal + self._noise * self._rng.gumbel(size=len(found))))
        chosen = [found[place][1:] for place in order[: self._model.beam]]
        self._texts.update(draft.text for draft, _, _ in chosen)
        tried = {draft.partial for draft, _, _ in chosen if draft.ending} - beam.endings
        beam.endings |= tried
        self._endings.update(tried)
        return chosen

    def _sameness(self, beam: Beam, draft: Draft) -> float:
        others = draft.ending * (self._endings[draft.partial] - (draft.partial in beam.endings))
        return SAME_TEXT_COST * self._texts[draft.text] + SAME_ENDING_COST * others

    def _continuations(self, guide: LineConstraints, hypothesis: Hypothesis) -> Iterator[tuple[int, Draft]]:
        """The likeliest few tokens that keep the rules, among all and among those that the guide wants."""
        model, draft = self._model, hypothesis.draft
        chances = hypothesis.cursor.log_chances[: len(model.pieces)]
        likeliest = np.argpartition(chances, -LIKELIEST_TOKENS)[-LIKELIEST_TOKENS:]
        tried: set[int] = set()
        for tokens in (likeliest, *(model.first_tokens(texts) for texts in guide.wanted(draft) if texts)):
            kept, floor = 0, -np.inf
            for token in tokens[np.argsort(-chances[tokens])].tolist():
                if kept == model.breadth or chances[token] < floor:
                    break
                if token not in tried and (longer := guide.advance(draft, model.spell(token, draft.text))):
                    kept, floor = kept + 1, max(floor, chances[token] - HOPELESS / 2)
                    yield token, longer
                tried.add(token)


def _merit(draft: Draft, score: float) -> float:
    return score + CHARACTER_CREDIT * len(draft.text)
