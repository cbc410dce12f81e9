"""The Doinu panel's work, as it runs on the GAN's thread."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from studio.doinu.commission import Commission
from studio.runtime.host import ModelHost
from studio.runtime.job import Job
from studio.ui.worker import Send

if TYPE_CHECKING:
    import torch

    from studio.doinu.composer import Composer


def load_composer(device: torch.device) -> Composer:
    from studio.doinu.composer import Composer

    return Composer(device)


def compose(host: ModelHost[Composer], commission: Commission, count: int, device: str, job: Job, send: Send) -> None:
    """Sends the first tune by itself, so that it sounds while the others are made."""
    first = random.randrange(10**6)
    for numbers in filter(None, ([first], list(range(first + 1, first + count)))):
        tunes = host.run(load_composer, lambda composer: composer.compose(commission, numbers, job), device)  # noqa: B023
        send((numbers[0] == first, tuple(tunes)))
