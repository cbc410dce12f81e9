"""The character-level network and the form of the text it reads."""

import string
import unicodedata
from functools import partial

import torch
from torch import Tensor, nn

from studio.lyrics.training.gru_backward import run_for_training
from studio.runtime.model_store import Network

SONG_START = "\x01"
SPARE_CODES = "\x02\x03"
# One alphabet for all languages, so that any model can be the starting point of another.
ALPHABET = (
    SONG_START + SPARE_CODES + "\n " + string.ascii_letters + string.digits
    + "áéíóúüñçèàïÁÉÍÓÚÜÑÇ" + ".,;:!?¡¿'\"«»-—()[]&"
)  # fmt: skip
_CODES = {character: code for code, character in enumerate(ALPHABET)}


def encode(text: str) -> list[int]:
    """Unknown letters lose their accents; anything else unknown is left out."""
    known = (c if c in _CODES else unicodedata.normalize("NFD", c)[0] for c in text)
    return [_CODES[character] for character in known if character in _CODES]


class CharGru(Network):
    kind = "char-gru"

    def __init__(self, language: str, width: int = 512, layers: int = 3, embedding: int = 256) -> None:
        super().__init__()
        self.settings = {"language": language, "width": width, "layers": layers, "embedding": embedding}
        self.embed = nn.Embedding(len(ALPHABET), embedding)
        self.layers = nn.ModuleList(nn.GRU(width if depth else embedding, width) for depth in range(layers))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(layers))
        self.dropout = nn.Dropout(0.0)
        self.output = nn.Linear(width, len(ALPHABET))

    def forward(self, codes: Tensor, state: list[Tensor] | None = None) -> tuple[Tensor, list[Tensor]]:
        """(time, batch) codes to (time, batch, alphabet) logits and each layer's (1, batch, width) state."""
        hidden = self.embed(codes)
        residual = torch.zeros(())
        new_state = []
        for depth, (layer, norm) in enumerate(zip(self.layers, self.norms, strict=True)):
            run = partial(run_for_training, layer) if self.training and codes.is_cpu else layer
            outputs, last = run(hidden, state[depth] if state else None)
            residual = residual + outputs
            hidden = self.dropout(norm(residual))
            new_state.append(last)
        return self.output(hidden), new_state
