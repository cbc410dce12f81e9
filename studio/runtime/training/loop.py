"""The one training loop: a time budget, a falling rate, validation, and a checkpoint to resume from."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import torch

from studio.runtime.device import fast_precision
from studio.runtime.errors import Cancelled
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import Network
from studio.runtime.training.checkpoint import Checkpoint
from studio.runtime.training.soap import Soap

WARM_UP_STEPS = 40
DECAY_SHARE = 2 / 3  # The last part of a run, over which the rate falls.
LOWEST_RATE_SHARE = 0.015
LARGEST_GRADIENT_NORM = 1.0
VALIDATIONS = 12
SAME_SCORE = 1e-3  # One network's scores differ by up to this between devices.


@dataclass(frozen=True)
class Schedule:
    minutes: float
    rate: float
    weight_decay: float = 0.02
    keep_best: bool = True  # Otherwise the latest weights are kept.
    patience: int | None = None  # It stops after this many validations in a row with no gain.

    def rate_at(self, progress: float, steps_since_start: int) -> float:
        warm_up = min(1.0, steps_since_start / WARM_UP_STEPS)
        decay = min(1.0, max(0.0, 1 - progress) / DECAY_SHARE + LOWEST_RATE_SHARE)
        return self.rate * warm_up * decay


def seed_training(seed: int) -> None:
    random.seed(seed)
    torch.manual_seed(seed)


def train(
    network: Network,
    losses: Iterator[torch.Tensor],
    validate: Callable[[], float],
    schedule: Schedule,
    folder: Path,
    job: Job,
    watch: Callable[[float, float, float | None], None] = lambda progress, loss, score: None,
    save_extras: Callable[[Path], None] = lambda folder: None,
) -> float:
    """Steps down `losses` until time is up, and leaves in `folder` the weights that validate lowest, which may be
    the starting ones. Returns their score. An interrupted run carries on when it is started again.

    A model already in `folder` is replaced only once the run is over, so `save_extras` must be the only writer of
    the new model's other files.
    """
    checkpoint = Checkpoint(network, folder, save_extras)
    score = _validated(network, validate)
    if not checkpoint.resume(worst=score + SAME_SCORE if schedule.keep_best else math.inf):
        checkpoint.begin(score)
    state, optimiser = checkpoint.state, Soap(network.parameters(), schedule.weight_decay)
    first_step, started, budget = state.steps, monotonic() - state.seconds, schedule.minutes * 60
    progress, misses = state.seconds / budget, 0
    try:
        while progress < 1 and misses != schedule.patience:
            state.steps += 1
            loss = _step(network, losses, optimiser, schedule.rate_at(progress, state.steps - first_step))
            state.seconds = monotonic() - started
            earlier, progress = progress, state.seconds / budget
            validating = progress >= 1 or int(progress * VALIDATIONS) > int(earlier * VALIDATIONS)
            if validating:
                score = _validated(network, validate)
                misses += 1
                if score < (state.best if schedule.keep_best else math.inf):
                    checkpoint.save_best(score)
                    misses = 0
                checkpoint.save_latest()
            watch(progress, loss, score if validating else None)
            job.report(progress, tr("Step {0}, loss {1:.3f}, validation {2:.3f}", state.steps, loss, score))
    except Cancelled, KeyboardInterrupt:
        checkpoint.save_latest()
        raise
    checkpoint.finish()
    return state.best


def _step(network: Network, losses: Iterator[torch.Tensor], optimiser: Soap, rate: float) -> float:
    network.train()
    with fast_precision(network.device):
        loss = next(losses)
    torch.autograd.backward(loss)
    if torch.nn.utils.clip_grad_norm_(network.parameters(), LARGEST_GRADIENT_NORM).isfinite():
        optimiser.step(rate)
    network.zero_grad()
    return loss.item()


def _validated(network: Network, validate: Callable[[], float]) -> float:
    network.eval()
    with torch.no_grad():
        score = validate()
    return math.inf if math.isnan(score) else score
