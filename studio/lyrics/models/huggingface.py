"""Any causal language model from the Hugging Face hub, as the decoder uses it."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from torch import Tensor

from studio import lyrics
from studio.lyrics.models.interface import Cursor, LanguageModel, Prompt
from studio.lyrics.models.llama_weights import is_plain_llama, load_llama
from studio.lyrics.models.token_tree import Branch, TokenTree, TreeNetwork
from studio.lyrics.models.tokeniser import Tokeniser
from studio.lyrics.styles.style import Style
from studio.prosody.dictionary import real_words
from studio.runtime.errors import Refusal
from studio.runtime.hub import is_causal, weight_files
from studio.runtime.i18n import tr
from studio.runtime.job import Job

TOKENS_PER_CALL = 192  # Few enough that Cancel answers within a second.
ROOM_TO_WRITE = 256  # Tokens that a prompt leaves free of the longest text that the network can read.
# Drafts for each suggestion: as many as take about the same few seconds.
LARGE_MODEL_BEAM = 4
SMALL_MODEL_BEAM = 6
SMALL_MODEL_BYTES = 1e9


@dataclass(frozen=True)
class _Reading:
    """A prompt, as far as it has been read."""

    tokens: tuple[int, ...] = ()
    branch: Branch = ()
    logprobs: NDArray[np.float32] | None = None  # Of the next token, if known.


def load_hub_model(folder: Path, style: Style, device: torch.device, job: Job) -> HubModel:
    try:
        config = dict(json.loads((folder / "config.json").read_bytes()))
        if not is_causal(config):
            raise ValueError(", ".join(config["architectures"]))
        tokeniser = Tokeniser(folder)
        is_small = sum(file.stat().st_size for file in weight_files(folder)) < SMALL_MODEL_BYTES
        beam = SMALL_MODEL_BEAM if is_small else LARGE_MODEL_BEAM
        if is_plain_llama(config):
            return HubModel(load_llama(folder, config, device, job), tokeniser, style, beam)
        return HubModel(lyrics.TransformersNetwork(folder, device), tokeniser, style, beam)
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        reason = str(error).partition("\n")[0][:200]
        raise Refusal(
            tr("{0} does not hold a causal language model in safetensors form.\n{1}", folder, reason)
        ) from error


class HubModel(LanguageModel):
    """A letter that the network spells in bytes is given a token of its own, numbered after the network's."""

    breadth = 4
    word_goes_on = 0.05
    follows_prompts = True

    def __init__(self, network: TreeNetwork, tokeniser: Tokeniser, style: Style, beam: int) -> None:
        super().__init__(style)
        self.network, self._tokeniser, self.beam = network, tokeniser, beam
        self._tree = TokenTree(network)
        self._prompts: list[_Reading] = []
        pieces = tokeniser.pieces(network.vocabulary)
        letters = tokeniser.split_letters(pieces)
        self._bytes_of = dict(enumerate(letters.values(), start=len(pieces)))
        self._first_bytes = [spelling[0] for spelling in letters.values()]
        sharing = Counter(self._first_bytes)
        self._log_shares = -torch.tensor([float(sharing[token]) for token in self._first_bytes]).log()
        self.set_pieces([*pieces, *letters])
        if tokeniser.end_of_text is not None and tokeniser.end_of_text < len(pieces):
            self.line_ends[""].append(tokeniser.end_of_text)

    def encode(self, text: str) -> list[int]:
        return self._tokeniser.encode(text)

    def words(self, language: str) -> Collection[str]:
        return real_words(language).keys() | self.style.vocabulary

    def begin(self, prompt: str, job: Job) -> Cursor:
        return self.read_prompts([Prompt(prompt)], job)[0]

    def read_prompts(self, prompts: Sequence[Prompt], job: Job) -> list[Cursor]:
        wanted = [self._tokens_of(prompt) for prompt in prompts]
        self._prompts = [self._already_read(tokens) for tokens in wanted]
        self.keep_only([])
        cursors = []
        for number, tokens in enumerate(wanted):
            reading = self._already_read(tokens)  # Again, as it may begin like a prompt that has just been read.
            while reading.logprobs is None or reading.tokens != tokens:
                job.check()
                more = tokens[len(reading.tokens) :][:TOKENS_PER_CALL]
                (branch,), logprobs = self._tree.grow([reading.branch], [list(more)], last_only=True)
                reading = _Reading(reading.tokens + more, branch, self._with_letters(logprobs)[0])
                self._prompts[number] = reading
            cursors.append(Cursor(reading.branch, reading.logprobs, 0.0))
        return cursors

    def extend(self, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
        spelt = [[part for token in some for part in self._bytes_of.get(token, [token])] for some in tokens]
        branches, logprobs = self._tree.grow([cursor.state for cursor in cursors], spelt)
        ends = np.cumsum([len(some) for some in spelt])
        after_each = logprobs.numpy()
        after_last = self._with_letters(logprobs[ends - 1])
        extended = []
        for row, (cursor, added) in enumerate(zip(cursors, spelt, strict=True)):
            inner_rows = np.arange(ends[row] - len(added), ends[row] - 1)
            score = cursor.logprobs[added[0]] + after_each[inner_rows, added[1:]].sum()
            extended.append(Cursor(branches[row], after_last[row], cursor.score + float(score)))
        return extended

    def keep_only(self, cursors: list[Cursor]) -> None:
        self._tree.keep_only([*(prompt.branch for prompt in self._prompts), *(cursor.state for cursor in cursors)])

    def _tokens_of(self, prompt: Prompt) -> tuple[int, ...]:
        """One that is too long keeps its first token, on which attention leans, and its end."""
        first, *rest = self._tokeniser.encode_prompt(prompt)
        longest = max(self.network.longest_text - ROOM_TO_WRITE, self.network.longest_text // 2)
        return (first, *rest[-longest:])

    def _already_read(self, tokens: tuple[int, ...]) -> _Reading:
        """The longest start of the tokens that need not be read again."""
        longest = _Reading()
        for prompt in self._prompts:
            if prompt.tokens == tokens and prompt.logprobs is not None:
                return prompt
            shared = _shared_length(prompt.tokens, tokens[:-1])
            if shared > len(longest.tokens):
                longest = _Reading(tokens[:shared], prompt.branch[:shared])
        return longest

    def _with_letters(self, logprobs: Tensor) -> NDArray[np.float32]:
        """Split letters share their first byte's probability evenly. A cursor's score is exact once they are read."""
        return torch.cat([logprobs, logprobs[:, self._first_bytes] + self._log_shares], dim=1).numpy()


def _shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (ours, theirs) in pairs if ours != theirs), min(len(one), len(other)))
