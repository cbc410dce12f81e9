"""The character network's losses on songs."""

import math
import random
from collections.abc import Iterator

import torch
from torch.nn.functional import cross_entropy

from studio.lyrics.models.gru_network import SONG_START, CharGru, encode
from studio.lyrics.styles.corpus import SongText
from studio.runtime.job import Job

RATE = 2e-3
WINDOW = 64  # Characters that a gradient flows back through.
LANES = 80  # Stretches of text that are read side by side.
FEW_LANES = 24  # A wide batch runs faster, but a few songs need more steps than it would give.
SCORING_LANES = 40
SHORTEST_LANE = 4 * WINDOW
ROUND_CHARACTERS = 1_000_000


def losses(network: CharGru, songs: list[SongText]) -> Iterator[torch.Tensor]:
    for text in _rounds(songs):
        lanes = _lanes(text, LANES if len(text) > ROUND_CHARACTERS / 2 else FEW_LANES, network.device)
        yield from _window_losses(network, lanes)


def bits(network: CharGru, songs: list[SongText], job: Job) -> float:
    """Per character."""
    lanes, total = _lanes("".join(map(_written, songs)), SCORING_LANES, network.device), 0.0
    for first, loss in zip(range(0, len(lanes) - 1, WINDOW), _window_losses(network, lanes), strict=True):
        job.check()
        total += loss.item() * min(WINDOW, len(lanes) - 1 - first)
    return total / (len(lanes) - 1) / math.log(2)


def _written(song: SongText) -> str:
    return SONG_START + song.text + "\n"


def _lanes(text: str, most: int, device: torch.device) -> torch.Tensor:
    """The text cut into parallel stretches: (time, lanes)."""
    codes = torch.tensor(encode(text), device=device)
    lanes = min(most, max(1, len(codes) // SHORTEST_LANE))
    return codes[: len(codes) // lanes * lanes].view(lanes, -1).T


def _window_losses(network: CharGru, lanes: torch.Tensor) -> Iterator[torch.Tensor]:
    state = None
    for first in range(0, len(lanes) - 1, WINDOW):
        window = lanes[first : first + WINDOW + 1]
        logits, state = network(window[:-1], state)
        state = [layer.detach() for layer in state]
        yield cross_entropy(logits.flatten(0, 1).float(), window[1:].flatten())


def _rounds(songs: list[SongText]) -> Iterator[str]:
    """Endless shuffled text, in portions that take no noticeable time to encode."""
    while True:
        portion, size = [], 0
        for song in random.sample(songs, len(songs)):
            portion.append(_written(song))
            size += len(portion[-1])
            if size >= ROUND_CHARACTERS:
                yield "".join(portion)
                portion, size = [], 0
        if portion:
            yield "".join(portion)
