"""All that a transformer has read, as one tree of tokens in which each sees only its own ancestors.

A prompt is then read and stored once, and nothing is copied when drafts branch or die.
"""

from collections.abc import Iterable
from itertools import count
from typing import Protocol

import numpy as np
import torch
from torch import Tensor

from studio.runtime.device import finite

type Branch = tuple[int, ...]  # The serial number of each token from the start of a text.


class TreeNetwork(Protocol):
    vocabulary: int
    longest_text: int  # Tokens.

    def read(self, tokens: list[int], visible: Tensor, last_only: bool) -> Tensor:
        """Stores the tokens after those that it holds, and returns (tokens or 1, vocabulary) logits.

        `visible` is (new tokens, all tokens), and true where a new token sees itself or an ancestor.
        """

    def keep(self, indices: list[int]) -> None:
        """Forgets all tokens but those at these rising indices."""


class TokenTree:
    def __init__(self, network: TreeNetwork) -> None:
        self._network = network
        self._next_serial = count()
        self._serials: list[int] = []  # Of the tokens that the network holds, rising.

    def grow(
        self, branches: list[Branch], tokens: list[list[int]], last_only: bool = False
    ) -> tuple[list[Branch], Tensor]:
        """The longer branches, and the (new tokens or 1, vocabulary) log-probabilities after each new token."""
        added = [[next(self._next_serial) for _ in some] for some in tokens]
        serials = np.array([*self._serials, *(serial for some in added for serial in some)])
        visible = np.zeros((len(serials) - len(self._serials), len(serials)), bool)
        row = 0
        for branch, new in zip(branches, added, strict=True):
            rows = slice(row, row + len(new))
            visible[rows, np.searchsorted(serials, branch)] = True
            visible[rows, np.searchsorted(serials, new)] = np.tri(len(new), dtype=bool)
            row = rows.stop
        logits = self._network.read([token for some in tokens for token in some], torch.from_numpy(visible), last_only)
        self._serials = serials.tolist()
        longer = [(*branch, *new) for branch, new in zip(branches, added, strict=True)]
        logprobs = logits.float().log_softmax(-1).cpu()
        finite(logprobs[:, 0])  # A NaN anywhere in a row has spread to all of it.
        return longer, logprobs

    def keep_only(self, branches: Iterable[Branch]) -> None:
        needed = set[int]().union(*branches)
        self._network.keep([index for index, serial in enumerate(self._serials) if serial in needed])
        self._serials = [serial for serial in self._serials if serial in needed]
