"""What the decoder needs from a language model, whether its tokens are letters, word pieces or words."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studio.lyrics.styles.style import Style
from studio.prosody.reader import is_tag, role_of, sung_text
from studio.runtime.job import Job


@dataclass(frozen=True)
class Prompt:
    text: str  # The start of what the model is to carry on.
    instruction: str = ""  # What it is asked for, as the user's turn if it has a chat template.


@dataclass(frozen=True, eq=False)
class Cursor:
    """A point in a text that the model has read."""

    state: Any
    logprobs: NDArray[np.float32]  # (pieces,): of each next token.
    score: float  # The log-probability of everything since the prompt.

    def logprob_of(self, tokens: list[int]) -> float:
        """The log-probability that one of them comes next."""
        return float(np.logaddexp.reduce(self.logprobs[tokens]))


class LanguageModel(ABC):
    beam: int  # How many drafts of one line are worth their time.
    breadth: int  # How many next tokens of one draft are worth weighing.
    word_goes_on: float  # How far a token that spells a whole word may be only the start of a longer one.
    grammar_help = 0.0  # How much it needs steering away from pairs of words that verse does not use.
    follows_prompts = False  # Whether it understands a heading or an instruction.

    def __init__(self, style: Style) -> None:
        self.style = style

    def set_pieces(self, pieces: list[str]) -> None:
        """Takes the text of each token."""
        self.pieces = pieces
        token_of = {piece: token for token, piece in reversed(list(enumerate(pieces)))}
        # Caching a method would tie the model to itself, and so keep it in memory after its last use.
        self.first_tokens = lru_cache(maxsize=5000)(partial(_first_tokens, token_of))
        # The tokens that may follow a line's last word, by the mark that they would leave on the line.
        self.line_ends: dict[str, list[int]] = {"": [], "?": []}
        for token, piece in enumerate(pieces):
            if piece and piece[0] in "\n.,;!?" and not piece.strip('\n.,;!?"'):
                self.line_ends["?" if "?" in piece else ""].append(token)

    def spell(self, token: int, before: str) -> str:
        return self.pieces[token]

    @abstractmethod
    def encode(self, text: str) -> list[int]: ...

    @abstractmethod
    def begin(self, prompt: str, job: Job) -> Cursor:
        """Cursors from earlier prompts become invalid."""

    def read_prompts(self, prompts: Sequence[Prompt], job: Job) -> list[Cursor]:
        """As `begin`, with all of these valid together. What the last call read is not read again, even if it was
        cancelled, so prompts can be read while the writer types."""
        return [self.begin(prompt.text, job) for prompt in prompts]

    @abstractmethod
    def extend(self, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
        """Reads at least one more token at each cursor."""

    def words(self, language: str) -> Collection[str]:
        """The words that it may write."""
        return self.style.vocabulary

    def meet(self, words: Collection[str]) -> None:  # noqa: B027
        """Tells a model with a closed vocabulary of the writer's own words."""

    def keep_only(self, cursors: list[Cursor]) -> None:  # noqa: B027
        """Lets the model free what other cursors need."""


def _first_tokens(token_of: dict[str, int], texts: tuple[str, ...]) -> NDArray[np.int64]:
    """The longest token that each text starts with."""
    tokens = set()
    for text in texts:
        starts = (text[:end] for end in range(len(text), 0, -1))
        if longest := next((start for start in starts if start in token_of), None):
            tokens.add(token_of[longest])
    return np.array(sorted(tokens), np.int64)


class StepwiseModel(LanguageModel):
    """One of our own networks, which read a token at a time."""

    @abstractmethod
    def prompt(self, above: list[str]) -> str:
        """The text to read first, ending with a line break."""

    @abstractmethod
    def step(self, states: list[Any], tokens: list[int], scores: list[float]) -> list[Cursor]: ...

    def extend(self, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
        cursors = list(cursors)
        for step in range(max(map(len, tokens))):
            moves = {row: wanted[step] for row, wanted in enumerate(tokens) if step < len(wanted)}
            scores = [cursors[row].score + float(cursors[row].logprobs[token]) for row, token in moves.items()]
            stepped = self.step([cursors[row].state for row in moves], list(moves.values()), scores)
            for row, cursor in zip(moves, stepped, strict=True):
                cursors[row] = cursor
        return cursors

    def plain_text(self, lines: list[str]) -> str:
        """As its songs were written: no chords, no shouting, and only the tags that it has seen."""
        shown = []
        for line in lines:
            if not is_tag(line):
                sung = sung_text(line)
                shown.append(sung.capitalize() if sung.isupper() else sung)
            elif (role := role_of(line)) in self.style.tags:
                shown.append(f"[{self.style.tags[role]}]")
        return "".join(line + "\n" for line in shown).lstrip("\n")
