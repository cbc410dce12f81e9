"""Training the character network on songs."""

import math
import random
from collections.abc import Iterator
from pathlib import Path

import torch
from torch.nn.functional import cross_entropy

from studio.lyrics.corpus import Song, read_songs, split_songs
from studio.lyrics.gru import SONG_START, CharGru, encode
from studio.lyrics.vocabulary import learn_vocabulary, read_vocabulary, save_vocabulary
from studio.runtime.job import Job
from studio.runtime.store import load_network
from studio.runtime.training import Schedule, train

LANES, WINDOW = 40, 64
VALIDATION_CHARACTERS = 40_000
ROUND_CHARACTERS = 1_000_000


def train_lyrics(
    paths: list[Path], language: str, start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Trains from the model in `start`, or from scratch. Returns held-out bits per character."""
    songs = read_songs(paths, language)
    training, held_out = split_songs(songs)
    network = load_network(CharGru, start, device) if start else CharGru(language).to(device)
    inherited = read_vocabulary(start) if start and network.settings["language"] == language else {}
    network.settings["language"] = language
    small = sum(len(song.text) for song in training) < ROUND_CHARACTERS
    save_vocabulary(inherited | learn_vocabulary(songs, language, trusted=small, job=job), folder)
    network.dropout.p = 0.2 if small else 0.0
    schedule = Schedule(minutes, rate=5e-4 if small else 2e-3, weight_decay=0.05)
    validation = lanes_of(held_out_text(held_out), device)
    return train(
        network, _losses(network, training), lambda: bits_per_character(network, validation), schedule, folder, job
    )


def held_out_text(songs: list[Song]) -> str:
    """A fixed sample of the songs' openings, so that no long poem outweighs the rest."""
    shuffled = random.Random(0).sample(songs, len(songs))
    return "".join(SONG_START + song.text[:1000] + "\n" for song in shuffled)[:VALIDATION_CHARACTERS]


def lanes_of(text: str, device: torch.device) -> torch.Tensor:
    """The text cut into parallel stretches: (time, lanes)."""
    codes = torch.tensor(encode(text), device=device)
    lanes = min(LANES, max(1, len(codes) // (2 * WINDOW)))
    return codes[: len(codes) // lanes * lanes].view(lanes, -1).T


def bits_per_character(network: CharGru, lanes: torch.Tensor) -> float:
    logits, _ = network(lanes[:-1])
    return cross_entropy(logits.flatten(0, 1), lanes[1:].flatten()).item() / math.log(2)


def _losses(network: CharGru, songs: list[Song]) -> Iterator[torch.Tensor]:
    for text in _rounds(songs):
        lanes, state = lanes_of(text, network.device), None
        for first in range(0, len(lanes) - 1, WINDOW):
            window = lanes[first : first + WINDOW + 1]
            logits, state = network(window[:-1], state)
            state = [layer.detach() for layer in state]
            yield cross_entropy(logits.flatten(0, 1).float(), window[1:].flatten())


def _rounds(songs: list[Song]) -> Iterator[str]:
    """Endless shuffled text, in portions that take no noticeable time to encode."""
    while True:
        portion, size = [], 0
        for song in random.sample(songs, len(songs)):
            portion.append(SONG_START + song.text + "\n")
            size += len(portion[-1])
            if size >= ROUND_CHARACTERS:
                yield "".join(portion)
                portion, size = [], 0
        if portion:
            yield "".join(portion)
