"""The one training loop: a time budget, a falling rate, validation, and a checkpoint to resume from."""

import json
import math
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import torch

from studio.runtime.device import fast_precision
from studio.runtime.folders import SETTINGS
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import Network, load_network, read_settings, save_network
from studio.runtime.training.soap import Soap

CHECKPOINT = "checkpoint"
WARM_UP_STEPS = 40
VALIDATIONS = 12


@dataclass(frozen=True)
class Schedule:
    minutes: float
    rate: float
    weight_decay: float = 0.02
    keep_best: bool = True  # Otherwise the latest weights are kept.
    patience: int | None = None  # It stops after this many validations in a row with no gain.

    def rate_at(self, progress: float, steps_since_start: int) -> float:
        return self.rate * min(1.0, steps_since_start / WARM_UP_STEPS) * min(1.0, 1.5 * (1.01 - progress))


def train(
    network: Network,
    losses: Iterator[torch.Tensor],
    validate: Callable[[], float],
    schedule: Schedule,
    folder: Path,
    job: Job,
    watch: Callable[[float, float, float | None], None] = lambda progress, loss, score: None,
) -> float:
    """Steps down `losses` until time is up, keeping in `folder` the weights that validate lowest.

    Returns that lowest score. An interrupted run carries on when it is started again.
    """
    steps, seconds, best = _resume(network, folder / CHECKPOINT)
    optimiser = Soap(network.parameters(), schedule.weight_decay)
    first_step, started, budget = steps, monotonic() - seconds, schedule.minutes * 60
    progress, score, misses = seconds / budget, math.nan, 0
    if not steps:
        save_network(network, folder / CHECKPOINT, {"steps": 0, "seconds": 0, "best": best})
        save_network(network, folder, {"steps": 0})
    while True:
        network.train()
        with fast_precision(network.device):
            loss = next(losses)
        torch.autograd.backward(loss)
        steps += 1
        if torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite():
            optimiser.step(schedule.rate_at(min(progress, 1.0), steps - first_step))
        network.zero_grad()
        seconds = monotonic() - started
        earlier, progress = progress, seconds / budget
        if validating := progress >= 1 or int(progress * VALIDATIONS) > int(earlier * VALIDATIONS):
            network.eval()
            with torch.no_grad():
                score = validate()
            misses += 1
            if score < best or not schedule.keep_best:
                best, misses = score, 0
                save_network(network, folder, {"steps": steps, "validation": round(score, 4)})
            save_network(network, folder / CHECKPOINT, {"steps": steps, "seconds": seconds, "best": best})
        watch(progress, loss.item(), score if validating else None)
        job.report(progress, tr("Step {0}, loss {1:.3f}, validation {2:.3f}", steps, loss.item(), score))
        if progress >= 1 or misses == schedule.patience:
            shutil.rmtree(folder / CHECKPOINT)
            return best


def _resume(network: Network, checkpoint: Path) -> tuple[int, float, float]:
    if not (checkpoint / SETTINGS).exists() or read_settings(checkpoint)["network"] != json.loads(
        json.dumps(network.settings)
    ):
        return 0, 0.0, math.inf
    network.load_state_dict(load_network(type(network), checkpoint, network.device).state_dict())
    state = read_settings(checkpoint)["training"]
    return state["steps"], state["seconds"], state["best"]
