"""The character network, as the decoder uses it."""

from pathlib import Path
from typing import Any

import torch

from studio.lyrics.models.gru_network import ALPHABET, SONG_START, CharGru, encode
from studio.lyrics.models.interface import Cursor, StepwiseModel
from studio.lyrics.styles.style import Style
from studio.runtime.device import finite
from studio.runtime.int8 import has_fast_int8, quantise
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

CONTEXT_CHARACTERS = 200  # It remembers little from further back.


def load_gru(folder: Path, style: Style, device: torch.device) -> GruModel:
    network = load_network(CharGru, folder, device)
    if has_fast_int8(device):
        quantise(network)
    return GruModel(network, style)


class GruModel(StepwiseModel):
    beam = 7
    breadth = 3
    word_goes_on = 1.0
    grammar_help = 1.5

    def __init__(self, network: CharGru, style: Style) -> None:
        super().__init__(style)
        self._network = network
        self.set_pieces(list(ALPHABET))

    def prompt(self, above: list[str]) -> str:
        text = self.plain_text(above)
        return SONG_START + text if len(text) < CONTEXT_CHARACTERS else text[-CONTEXT_CHARACTERS:]

    def encode(self, text: str) -> list[int]:
        return encode(text)

    @torch.inference_mode()
    def begin(self, prompt: str, job: Job) -> Cursor:
        logits, state = self._network(torch.tensor(encode(prompt), device=self._network.device)[:, None])
        return Cursor(torch.cat(state)[:, 0], finite(logits[-1, 0]).log_softmax(-1).cpu().numpy(), 0.0)

    @torch.inference_mode()
    def step(self, states: list[Any], tokens: list[int], scores: list[float]) -> list[Cursor]:
        """Each state is (layers, width)."""
        codes = torch.tensor([tokens], device=self._network.device)
        logits, state = self._network(codes, list(torch.stack(states, 1).split(1)))
        logprobs = finite(logits[0]).log_softmax(-1).cpu().numpy()
        return list(map(Cursor, torch.cat(state).unbind(1), logprobs, scores, strict=True))
