"""The character network, as the decoder uses it."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import torch

from studio.lyrics.gru import ALPHABET, SONG_START, CharGru, encode
from studio.lyrics.model import Cursor, LanguageModel
from studio.lyrics.vocabulary import read_vocabulary
from studio.prosody.text import is_tag, sung_text
from studio.runtime.device import finite
from studio.runtime.int8 import has_fast_int8, quantise
from studio.runtime.job import Job
from studio.runtime.store import load_network

CONTEXT_CHARACTERS = 200  # It remembers little from further back.


class GruModel(LanguageModel):
    pieces = list(ALPHABET)  # noqa: RUF012
    beam, breadth, word_goes_on, grammar_help = 7, 3, 1.0, 1.5

    def __init__(self, folder: Path, device: torch.device) -> None:
        super().__init__()
        self._network = load_network(CharGru, folder, device)
        if has_fast_int8(device):
            quantise(self._network)
        self._vocabulary = read_vocabulary(folder)

    def prompt(self, above: list[str], theme: str, language: str) -> str:
        lines = (sung_text(line) for line in above if not is_tag(line))
        # It has never seen a text in capitals.
        text = "".join((line.capitalize() if line.isupper() else line) + "\n" for line in lines).lstrip("\n")
        return SONG_START + text if len(text) < CONTEXT_CHARACTERS else text[-CONTEXT_CHARACTERS:]

    def encode(self, text: str) -> list[int]:
        return encode(text)

    def words(self, language: str) -> Collection[str]:
        return self._vocabulary

    def companions(self, word: str) -> list[str]:
        return self._vocabulary.get(word, [])

    @torch.inference_mode()
    def begin(self, prompt: str, job: Job) -> Cursor:
        logits, state = self._network(torch.tensor(encode(prompt), device=self._network.device)[:, None])
        return Cursor(torch.cat(state)[:, 0], finite(logits[-1, 0]).log_softmax(-1).cpu().numpy(), 0.0)

    @torch.inference_mode()
    def extend(self, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
        cursors = list(cursors)
        for step in range(max(map(len, tokens))):
            moving = [row for row, wanted in enumerate(tokens) if step < len(wanted)]
            codes = torch.tensor([[tokens[row][step] for row in moving]], device=self._network.device)
            logits, state = self._network(codes, list(torch.stack([cursors[row].state for row in moving], 1).split(1)))
            chances: np.ndarray = finite(logits[0]).log_softmax(-1).cpu().numpy()
            for row, new_state, new_chances in zip(moving, torch.cat(state).unbind(1), chances, strict=True):
                score = cursors[row].score + float(cursors[row].log_chances[tokens[row][step]])
                cursors[row] = Cursor(new_state, new_chances, score)
        return cursors
