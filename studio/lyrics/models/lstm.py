"""The word network, as the decoder uses it."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import torch

from studio.lyrics.models.interface import Cursor, StepwiseModel
from studio.lyrics.models.lstm_network import START, UNKNOWN, WordLstm, spell, tokenise
from studio.lyrics.styles.style import Style
from studio.runtime.device import finite
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

NEVER_WRITTEN = 20.0  # Taken off the logits of the tokens that are not text.


def load_lstm(folder: Path, style: Style, device: torch.device) -> LstmModel:
    return LstmModel(load_network(WordLstm, folder, device), style)


class LstmModel(StepwiseModel):
    beam = 8
    breadth = 8
    word_goes_on = 0.0
    grammar_help = 1.0

    def __init__(self, network: WordLstm, style: Style) -> None:
        super().__init__(style)
        self._network = network
        self.meet(())

    @torch.inference_mode()
    def meet(self, words: Collection[str]) -> None:
        new_words = sorted(word for word in words if word not in self._network.codes)
        self._tokens = [*self._network.tokens, *new_words]
        self._codes = self._network.codes | {
            word: code for code, word in enumerate(new_words, len(self._network.tokens))
        }
        self._vectors = self._network.vectors(new_words)
        self.set_pieces([" " + token.lower() if token.strip("'")[:1].isalnum() else token for token in self._tokens])

    def spell(self, token: int, before: str) -> str:
        return spell(self._tokens[token], before)

    def prompt(self, above: list[str]) -> str:
        return self.plain_text(above[-self._network.window :])

    def encode(self, text: str) -> list[int]:
        return [self._codes.get(token.lower(), self._codes[UNKNOWN]) for token in tokenise(text)]

    def begin(self, prompt: str, job: Job) -> Cursor:
        window = self._network.window
        padded = [self._codes[START]] * window + self.encode(prompt)
        return self._read([tuple(padded[-window:])], [0.0])[0]

    def step(self, states: list[Any], tokens: list[int], scores: list[float]) -> list[Cursor]:
        return self._read([(*state[1:], token) for state, token in zip(states, tokens, strict=True)], scores)

    @torch.inference_mode()
    def _read(self, windows: list[tuple[int, ...]], scores: list[float]) -> list[Cursor]:
        logits = finite(self._network(torch.tensor(windows, device=self._network.device), self._vectors))
        logits[:, [self._codes[START], self._codes[UNKNOWN]]] -= NEVER_WRITTEN
        return list(map(Cursor, windows, logits.log_softmax(-1).cpu().numpy(), scores, strict=True))
