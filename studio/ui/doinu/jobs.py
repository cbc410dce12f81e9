"""The Doinu panel's work, as it runs on the GAN's thread."""

import random
from typing import TYPE_CHECKING

from studio import doinu
from studio.doinu.generation.request import TuneRequest
from studio.doinu.tune import Doinu
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache

if TYPE_CHECKING:
    import torch


def load_composer(device: torch.device) -> doinu.Composer:

    return doinu.Composer(device)


def compose(
    host: ModelCache[doinu.Composer],
    commission: TuneRequest,
    count: int,
    device: str,
    job: Job,
    send: Send[tuple[bool, tuple[Doinu, ...]]],
) -> None:
    """Sends the first tune by itself, so that it sounds while the others are made."""
    first = random.randrange(10**6)
    for numbers in filter(None, ([first], list(range(first + 1, first + count)))):
        tunes = host.run(load_composer, lambda composer: composer.compose(commission, numbers, job), device)  # noqa: B023
        send((numbers[0] == first, tuple(tunes)))
