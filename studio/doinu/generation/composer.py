"""Sampling singable, original doinus from the GAN."""

import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from studio.doinu.generation.constraints import draw_sketch
from studio.doinu.generation.features import CHOICES, Tunes
from studio.doinu.generation.gan import DoinuGan
from studio.doinu.generation.originality import KnownPhrases
from studio.doinu.generation.penalties import Penalties
from studio.doinu.generation.request import TuneRequest
from studio.doinu.generation.tokens import LENGTHS
from studio.doinu.tune import Doinu
from studio.runtime.device import finite
from studio.runtime.folders import MODELS
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

TAKES, TAKES_AROUND_LOCKS = 8, 24  # For each tune, of which one is kept.
NOTES_AT_ONCE = 16_000
CRITIC_WEIGHT = 2.0
TAMEST, WILDEST = 0.6, 1.4  # Temperatures.


class Composer:
    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        folder = folder or MODELS / DoinuGan.kind
        self._gan = load_network(DoinuGan, folder, device)
        self._known = KnownPhrases(folder)

    def compose(self, commission: TuneRequest, numbers: list[int], job: Job) -> list[Doinu]:
        """A tune for each number, the same whichever others are made with it."""
        takes = TAKES_AROUND_LOCKS if commission.parent and commission.parent.locked else TAKES
        size = max(1, NOTES_AT_ONCE // (takes * sum(commission.neurri.lines)))
        return [
            tune
            for first in range(0, len(numbers), size)
            for tune in self._batch(
                commission,
                numbers[first : first + size],
                takes,
                job.part(first / len(numbers), min(1, (first + size) / len(numbers))),
            )
        ]

    @torch.inference_mode()
    def _batch(self, commission: TuneRequest, numbers: list[int], takes: int, job: Job) -> list[Doinu]:
        """The take that is kept is drawn by how real the critic finds it, and how freely it kept the rules."""
        sketches = [draw_sketch(commission, self._gan.settings["habits"], random.Random(number)) for number in numbers]
        rules = Penalties([sketch for sketch in sketches for _ in range(takes)], self._known)
        tunes = Tunes.blank([sketch.outline for sketch in sketches], self._gan.device).repeated(takes)
        count, temperature = tunes.pitches.shape[1], TAMEST + (WILDEST - TAMEST) * commission.daring
        rng = [np.random.default_rng(number) for number in numbers]
        noise = np.concatenate([each.gumbel(size=(takes, count, CHOICES)) for each in rng])
        ease = np.zeros(len(noise))

        def choose(logits: Tensor, so_far: Tensor, is_pitch: bool) -> Tensor:
            job.report((place := so_far.shape[1]) / count, tr("Composing"))
            chances = (finite(logits) / temperature).log_softmax(-1).cpu().numpy()
            allowed = chances - (rules.for_pitch if is_pitch else rules.for_length)(so_far.cpu().numpy())
            best = allowed.max(1)
            if is_pitch:  # Rewarding rhythms for keeping to the bar unaided would favour the plainest.
                ease[:] += best + np.log(np.exp(allowed - best[:, None]).sum(1))
            luck = noise[:, place, len(LENGTHS) :] if is_pitch else noise[:, place, : len(LENGTHS)]
            return torch.from_numpy((allowed + luck).argmax(1))

        self._gan.generator.sample(tunes, choose)
        merit = ease + CRITIC_WEIGHT * self._gan.critic(tunes).mean(1).cpu().numpy()
        merit += np.concatenate([each.gumbel(size=takes) for each in rng])
        kept = merit.reshape(-1, takes).argmax(1) + takes * np.arange(len(numbers))
        return [
            sketch.finished(tunes.pitches[row].tolist(), LENGTHS[tunes.lengths[row].tolist()].tolist(), number)
            for sketch, row, number in zip(sketches, kept, numbers, strict=True)
        ]
