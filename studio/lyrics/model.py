"""What the decoder needs from a language model, whether its tokens are letters or word pieces."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studio.runtime.job import Job


@dataclass(frozen=True, eq=False)
class Cursor:
    """A point in a text that the model has read."""

    state: Any
    log_chances: NDArray[np.float32]  # Of each next token.
    score: float  # The log-probability of everything since the prompt.

    def chance_of(self, tokens: list[int]) -> float:
        """The log-probability that one of them comes next."""
        return float(np.logaddexp.reduce(self.log_chances[tokens]))


class LanguageModel(ABC):
    pieces: list[str]  # The text of each token.
    beam: int  # How many drafts of one line are worth their time.
    breadth: int  # How many next tokens of one draft are worth weighing.
    word_goes_on: float  # How far a token that spells a whole word may be only the start of a longer one.
    grammar_help = 0.0  # How much it needs steering away from pairs of words that verse does not use.

    def __init__(self) -> None:
        self.first_tokens = lru_cache(maxsize=5000)(self._first_tokens)

    @abstractmethod
    def prompt(self, above: list[str], theme: str, language: str) -> str:
        """The text to read first, ending with a line break."""

    @abstractmethod
    def encode(self, text: str) -> list[int]: ...

    @abstractmethod
    def begin(self, prompt: str, job: Job) -> Cursor:
        """Cursors from earlier prompts become invalid."""

    @abstractmethod
    def extend(self, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
        """Reads at least one more token at each cursor."""

    @abstractmethod
    def words(self, language: str) -> Collection[str]:
        """The words that it may write."""

    def companions(self, word: str) -> list[str]:
        """Words on the same theme, for a model that cannot be told a theme."""
        return []

    def keep_only(self, cursors: list[Cursor]) -> None:  # noqa: B027
        """Lets the model free what other cursors need."""

    def _first_tokens(self, texts: tuple[str, ...]) -> NDArray[np.int64]:
        """The longest token that each text starts with."""
        known = self._token_of
        starts = (next((text[:end] for end in range(len(text), 0, -1) if text[:end] in known), "") for text in texts)
        return np.array(sorted({known[start] for start in starts if start}), np.int64)

    @cached_property
    def _token_of(self) -> dict[str, int]:
        return {piece: token for token, piece in reversed(list(enumerate(self.pieces)))}

    @cached_property
    def line_ends(self) -> dict[str, list[int]]:
        """The tokens that may follow a line's last word, by the mark that they would leave on the line."""
        ends: dict[str, list[int]] = {"": [], "?": []}
        for token, piece in enumerate(self.pieces):
            if piece and piece[0] in "\n.,;!?" and not piece.strip('\n.,;!?"'):
                ends["?" if "?" in piece else ""].append(token)
        return ends
