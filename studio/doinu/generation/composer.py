"""Sampling singable, original doinus from the GAN."""

import random
from itertools import batched
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from studio.doinu.generation.constraints import draw_constraints
from studio.doinu.generation.finishing import finished
from studio.doinu.generation.form_priors import Priors
from studio.doinu.generation.gan import DoinuGan
from studio.doinu.generation.originality import KnownPhrases
from studio.doinu.generation.penalties import LONG_CADENCE, LONG_WAIT, Penalties
from studio.doinu.generation.request import TuneRequest
from studio.doinu.generation.tokens import LENGTHS, PITCHES, Integers, Outline
from studio.doinu.tune import Doinu
from studio.runtime.device import finite
from studio.runtime.folders import MODELS
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

TAKES = 8  # For each tune, of which one is kept.
TAKES_AROUND_LOCKS = 24  # The generator cannot see a locked line coming, so it needs more tries to meet it.
MOST_NOTES_TRIED = 2600  # For one tune. A very long one gets fewer takes: their good and bad parts even out anyway.
NOTES_AT_ONCE = 25_000  # Each takes about 4 kB.
NOTES_WEIGHT = 2.0  # Of the critic's mean logit for a take's notes, in choosing among takes.
WHOLE_WEIGHT = 1.0  # Of its logit for the whole take.
UNSUNG_COST = 1.5  # For each pitch of the drawn scale that a take never sings.
TAMEST, WILDEST = 0.55, 1.3  # Temperatures.


class Composer:
    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        folder = folder or MODELS / DoinuGan.kind
        self._gan = load_network(DoinuGan, folder, device)
        self._priors = Priors(self._gan.settings["habits"])
        self._known = KnownPhrases(folder)

    def compose(self, request: TuneRequest, numbers: list[int], job: Job) -> list[Doinu]:
        """A tune for each number, the same whichever others are made with it."""
        takes = TAKES_AROUND_LOCKS if request.parent and request.parent.locked else TAKES
        syllables = sum(request.neurri.lines)
        takes = max(1, min(takes, MOST_NOTES_TRIED // syllables))
        size = max(1, NOTES_AT_ONCE // (takes * syllables))
        tunes: list[Doinu] = []
        for batch in batched(numbers, size, strict=False):
            part = job.part(len(tunes) / len(numbers), (len(tunes) + len(batch)) / len(numbers))
            tunes += self._compose_batch(request, batch, takes, part)
        return tunes

    @torch.inference_mode()
    def _compose_batch(self, request: TuneRequest, numbers: tuple[int, ...], takes: int, job: Job) -> list[Doinu]:
        """The take that is kept is drawn by how real the critic finds it, how freely it kept the rules, and
        its `_shortfall`.
        """
        constraints = [draw_constraints(request, self._priors, random.Random(number)) for number in numbers]
        rows = [each for each in constraints for _ in range(takes)]
        rngs = [np.random.default_rng(number) for number in numbers]
        shape = takes, len(rows[0].pull), len(LENGTHS) + PITCHES
        chooser = _PenalisedChooser(
            Penalties(rows, self._known),
            temperature=TAMEST + (WILDEST - TAMEST) * request.daring,
            noise=np.concatenate([rng.gumbel(size=shape) for rng in rngs]),
        )
        outlines = [row.outline for row in rows]
        tunes = self._gan.generator.sample(outlines, chooser, lambda done: job.report(done, tr("Composing")))
        realness = self._gan.critic(tunes)
        scores = (NOTES_WEIGHT * realness.notes.mean(1) + WHOLE_WEIGHT * realness.whole).cpu().numpy()
        scores = scores + chooser.unforced + np.concatenate([rng.gumbel(size=takes) for rng in rngs])
        pitches, lengths = tunes.pitches.cpu().numpy(), tunes.lengths.cpu().numpy()
        scores -= [_shortfall(*take) for take in zip(outlines, pitches, lengths, strict=True)]
        kept = scores.reshape(-1, takes).argmax(1) + takes * np.arange(len(numbers))
        return [
            finished(rows[row], pitches[row], lengths[row], number) for row, number in zip(kept, numbers, strict=True)
        ]


def _shortfall(outline: Outline, pitches: Integers, lengths: Integers) -> float:
    """What a take loses for leaving part of its scale unsung, and for filling bars with long waits."""
    asked_for = outline.scale if len(outline.scale) < PITCHES else frozenset()  # Allowing every pitch asks for none.
    unsung = asked_for.difference(pitches.tolist())
    long_waits = np.count_nonzero(LENGTHS[lengths[:-1]] >= LONG_CADENCE)
    return UNSUNG_COST * len(unsung) + LONG_WAIT * int(long_waits)


class _PenalisedChooser:
    """Samples by adding Gumbel noise, (tunes, syllables, lengths + pitches), and taking the best choice."""

    def __init__(self, penalties: Penalties, temperature: float, noise: NDArray[np.float64]) -> None:
        self._penalties, self._temperature = penalties, temperature
        self._length_noise, self._pitch_noise = np.split(noise, [len(LENGTHS)], axis=-1)
        # Each tune's log-probability of having kept the rules of pitch by itself. Rhythms earn nothing for keeping
        # to the bar unaided, since that would favour the plainest.
        self.unforced = np.zeros(len(noise))

    def length(self, logits: Tensor, so_far: Integers) -> Integers:
        scores = self._logprobs(logits) - self._penalties.for_length(so_far)
        return np.argmax(scores + self._length_noise[:, so_far.shape[1]], axis=1)

    def pitch(self, logits: Tensor, so_far: Integers) -> Integers:
        scores = self._logprobs(logits) - self._penalties.for_pitch(so_far)
        best = scores.max(1)
        self.unforced += best + np.log(np.exp(scores - best[:, None]).sum(1))
        return np.argmax(scores + self._pitch_noise[:, so_far.shape[1]], axis=1)

    def _logprobs(self, logits: Tensor) -> NDArray[np.float32]:
        return (finite(logits) / self._temperature).log_softmax(-1).cpu().numpy()
