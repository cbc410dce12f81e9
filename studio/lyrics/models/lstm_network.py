"""The word-level network, and the passage from text to its tokens and back."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, linear

from studio.prosody.text import WORD, plain
from studio.runtime.model_store import Network

START = "<start>"
UNKNOWN = "<unknown>"
RARE_WORD_BIAS = -3.0
_TOKEN = re.compile(rf"\[[^\[\]\n]*\]|{WORD.pattern}|[\n.,;:!?¿¡—\"«»()&-]")
_OPENERS = ("\n", "¿", "¡", "«", "(", "-", "—")
_CLOSERS = frozenset("\n.,;:!?»)-—")


def tokenise(text: str) -> list[str]:
    """Words, marks, line ends and whole section tags, as written."""
    return _TOKEN.findall(plain(text))


def spell(token: str, before: str) -> str:
    """The token as it is typed after the text `before`: spaced, and with a capital where a sentence starts."""
    line = before.rpartition("\n")[2]
    quoting = line.count('"') % 2 == 1
    if token in _CLOSERS or (token == '"' and quoting):
        return token
    if line.rstrip(' ¿¡«("—')[-1:] in ("", ".", "?", "!"):
        token = re.sub(r"^'?\w", lambda first: first[0].upper(), token)
    return token if not line or line.endswith(_OPENERS) or (quoting and line.endswith('"')) else " " + token


def usual_spellings(texts: Iterable[list[str]]) -> Counter[str]:
    """How often each token occurs, under the spelling that it mostly has inside a line."""
    uses, capitals = Counter[str](), Counter[str]()
    for tokens in texts:
        for previous, token in zip(["\n", *tokens], tokens, strict=False):
            uses[token.lower()] += 1
            if previous[-1].isalpha():
                # A name has its capital more than twice as often as not.
                capitals[token.lower()] += 1 if token[0].isupper() else -2
    return Counter({token.capitalize() if capitals[token] > 0 else token: count for token, count in uses.items()})


class WordLstm(Network):
    """Reads a sliding window of past tokens in both directions.

    A word's vector is its own plus those of its first and last letters, so a new word starts near its kin.
    """

    kind = "word-lstm"
    parts: Tensor

    def __init__(
        self, language: str, tokens: list[str], width: int = 128, window: int = 10, affixes: int = 3072
    ) -> None:
        super().__init__()
        self.settings = {"language": language, "width": width, "window": window, "affixes": affixes, "tokens": tokens}
        self.tokens, self.window = tokens, window
        self.codes = {token.lower(): code for code, token in enumerate(tokens)}
        self.own = nn.Parameter(0.02 * torch.randn(len(tokens), width))
        self.affixes = nn.EmbeddingBag(affixes, width, mode="sum")
        nn.init.normal_(self.affixes.weight, std=0.03)
        self.register_buffer("parts", self._parts(tokens), persistent=False)
        self.input_norm, self.output_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width, bidirectional=True)
        self.dropout = nn.Dropout(0.0)
        self.dense = nn.Linear(3 * width, width)
        self.bias = nn.Parameter(torch.zeros(len(tokens)))

    def vectors(self, new_words: list[str] | None = None) -> Tensor:
        """One for each token, then one for each new word from outside the vocabulary."""
        known = self.own + self.affixes(self.parts)
        return torch.cat([known, self.affixes(self._parts(new_words).to(self.device))]) if new_words else known

    def forward(self, windows: Tensor, vectors: Tensor) -> Tensor:
        """(batch, window) codes to the (batch, vectors) logits of the next token."""
        states, (last, _) = self.lstm(self.dropout(self.input_norm(embedding(windows.T, vectors))))
        summary = self.output_norm(self.dense(self.dropout(torch.cat([states[-1], last[1]], -1))))
        bias = nn.functional.pad(self.bias, (0, len(vectors) - len(self.bias)), value=RARE_WORD_BIAS)
        return linear(summary, vectors, bias)

    def with_tokens(self, tokens: list[str]) -> WordLstm:
        """The same network over another vocabulary."""
        settings: dict[str, Any] = self.settings | {"tokens": tokens}
        network = WordLstm(**settings).to(self.device)
        old = torch.tensor([self.codes.get(token.lower(), -1) for token in tokens], device=self.device)
        known = old >= 0
        own = torch.where(known[:, None], self.own.detach()[old], 0.0)
        bias = torch.where(known, self.bias.detach()[old], self.bias.detach().median())
        network.load_state_dict(self.state_dict() | {"own": own, "bias": bias})
        return network

    def _parts(self, tokens: list[str]) -> Tensor:
        """(tokens, 4) hash buckets: of two prefixes and two suffixes."""
        affixes = (
            (f"<{word[:3]}", f"<{word[:5]}", f"{word[-2:]}>", f"{word[-4:]}>") for word in map(str.lower, tokens)
        )
        buckets = self.affixes.num_embeddings
        return torch.tensor([[zlib.crc32(affix.encode()) % buckets for affix in four] for four in affixes])
