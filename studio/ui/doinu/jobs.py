"""The Doinu panel's work, as it runs on the GAN's thread."""

import random
from typing import TYPE_CHECKING, NamedTuple

from studio import doinu
from studio.doinu.generation.request import TuneRequest
from studio.doinu.tune import Doinu
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache

if TYPE_CHECKING:
    import torch

CANDIDATES = 8  # On a page.
HEAD_START = 0.2  # Seconds for the synthesiser, which takes twice as long beside a busy model.


class Composed(NamedTuple):
    tunes: tuple[Doinu, ...]
    starts_page: bool


def load_composer(device: torch.device) -> doinu.Composer:
    return doinu.Composer(device)


def random_number() -> int:
    """Short enough to note down."""
    return random.randrange(10**6)


def compose(
    cache: ModelCache[doinu.Composer], request: TuneRequest, numbers: list[int], device: str, job: Job
) -> tuple[Doinu, ...]:
    return tuple(cache.run(load_composer, lambda composer: composer.compose(request, numbers, job), device))


def compose_page(
    cache: ModelCache[doinu.Composer],
    request: TuneRequest,
    first: Doinu | None,
    device: str,
    job: Job,
    send: Send[Composed],
) -> None:
    """Sends the first tune by itself, so that it sounds while the others are made. It may have been made ahead."""
    number = random_number()
    send(Composed((first,) if first else compose(cache, request, [number], device, job), starts_page=True))
    job.stop.wait(HEAD_START)
    others = list(range(number + 1, number + CANDIDATES))
    send(Composed(compose(cache, request, others, device, job), starts_page=False))
