"""The word network's vocabulary and losses on songs."""

import math
from collections.abc import Iterator

import torch
from torch.nn.functional import cross_entropy

from studio.lyrics.models.lstm_network import START, UNKNOWN, WordLstm, tokenise, usual_spellings
from studio.lyrics.styles.corpus import SongText
from studio.runtime.job import Job

RATE = 2.5e-3
BATCH = 512
GENERAL_TOKENS = 10_000  # For a network that inherits none.
MOST_TOKENS = 20_000
INHERITED_TOKENS = 7_000  # A style drops the rarer general words, which it would only dilute itself with.


def prepare(start: WordLstm | None, songs: list[SongText], language: str, job: Job) -> WordLstm:
    """A network whose vocabulary has the songs' words."""
    uses = usual_spellings(_tokens(song, job) for song in songs)
    own = [token for token, count in uses.most_common(MOST_TOKENS) if count > 1 or len(uses) < MOST_TOKENS]
    general = start.tokens[:INHERITED_TOKENS] if start and start.settings["language"] == language else []
    spellings: dict[str, str] = {}
    for token in (START, UNKNOWN, "\n", "?", *own[: None if general else GENERAL_TOKENS], *general):
        spellings.setdefault(token.lower(), token)
    tokens = list(spellings.values())
    if start:
        return start.with_tokens(tokens)
    network = WordLstm(language, tokens)
    network.bias.data = torch.tensor([math.log(uses[token] + 1) for token in tokens])
    network.bias.data -= network.bias.data.median()
    return network


def losses(network: WordLstm, songs: list[SongText], job: Job) -> Iterator[torch.Tensor]:
    codes, positions = _codes(network, songs, job)
    while True:
        for batch in positions[torch.randperm(len(positions))].split(BATCH):
            yield _loss(network, codes, batch)


def bits(network: WordLstm, songs: list[SongText], job: Job) -> float:
    """Per token."""
    codes, positions = _codes(network, songs, job)
    total = 0.0
    for batch in positions.split(BATCH):
        job.check()
        total += _loss(network, codes, batch).item() * len(batch)
    return total / len(positions) / math.log(2)


def _tokens(song: SongText, job: Job) -> list[str]:
    job.check()
    return tokenise(song.text + "\n")


def _codes(network: WordLstm, songs: list[SongText], job: Job) -> tuple[torch.Tensor, torch.Tensor]:
    """All the tokens, with a window's padding before each song, and the positions of those to predict."""
    start, unknown = network.codes[START], network.codes[UNKNOWN]
    numbers: list[int] = []
    for song in songs:
        numbers += [start] * network.window + [network.codes.get(t.lower(), unknown) for t in _tokens(song, job)]
    codes = torch.tensor(numbers, device=network.device)
    return codes, (codes != start).nonzero()[:, 0]


def _loss(network: WordLstm, codes: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
    windows = codes.unfold(0, network.window, 1)[positions - network.window]
    return cross_entropy(network(windows, network.vectors()).float(), codes[positions])
