"""The song's perceptrons, trained by likelihood."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from studio.runtime.job import Job
from studio.runtime.model_store import Network
from studio.runtime.training.loop import Schedule, train
from studio.song.composition.chord_model import CHORD_CLASSES, TRIADS, from_each_root
from studio.song.composition.melody.features import GAPS, PITCH, RHYTHM
from studio.song.composition.network import Floats
from studio.song.composition.training import examples
from studio.song.composition.training.lead_sheets import LeadSheet

BATCH = 256
RATE = 3e-3


@dataclass(frozen=True, kw_only=True)
class Recipe:
    examples: Callable[[LeadSheet], Iterator[tuple[NDArray[Any], int]]]
    encode: Callable[[NDArray[Any]], Floats]
    hidden: int
    outputs: int  # For each candidate, where `encode` gives the network one candidate at a time.
    dropout: float


RECIPES = {
    "rhythm": Recipe(
        examples=examples.rhythm_examples, encode=RHYTHM.one_hot, hidden=48, outputs=len(GAPS), dropout=0.1
    ),
    "pitch": Recipe(examples=examples.pitch_examples, encode=PITCH.one_hot, hidden=64, outputs=1, dropout=0),
    "chords": Recipe(
        examples=examples.chord_examples, encode=np.asarray, hidden=192, outputs=CHORD_CLASSES, dropout=0.5
    ),
    "roots": Recipe(
        examples=examples.chord_examples, encode=from_each_root, hidden=48, outputs=len(TRIADS), dropout=0.3
    ),
}


class Perceptron(Network):
    kind = "song-perceptron"

    def __init__(self, widths: list[int], dropout: float) -> None:
        super().__init__()
        self.settings = {"widths": widths, "dropout": dropout}
        self.layers = torch.nn.ModuleList(torch.nn.Linear(*pair) for pair in pairwise(widths))
        self.dropout = torch.nn.Dropout(dropout)

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        *hidden, last = self.layers
        for layer in hidden:
            values = self.dropout(layer(values).relu())
        return last(values)


def train_network(
    recipe: Recipe, training: Sequence[LeadSheet], validation: Sequence[LeadSheet], minutes: float, folder: Path
) -> float:
    """Returns the lowest validation loss, in nats for each choice."""
    rng = np.random.default_rng(0)
    inputs, answers, of_dance = _stacked(recipe, training)
    held_inputs, held_answers, _ = _stacked(recipe, validation)
    kinds = [np.flatnonzero(of_dance == kind) for kind in np.unique(of_dance)]
    width = recipe.encode(inputs[:1]).shape[-1]
    network = Perceptron([width, recipe.hidden, recipe.hidden, recipe.outputs], recipe.dropout)

    def loss(batch: NDArray[Any], right: NDArray[Any]) -> torch.Tensor:
        scores = network(torch.from_numpy(recipe.encode(batch))).flatten(1)
        return torch.nn.functional.cross_entropy(scores.float(), torch.from_numpy(right))

    def losses() -> Iterator[torch.Tensor]:
        while True:
            # Dance tunes are many, and would otherwise drown the songs.
            chosen = np.concatenate([rng.choice(kind, BATCH // len(kinds)) for kind in kinds])
            yield loss(inputs[chosen], answers[chosen])

    def validate() -> float:
        return loss(held_inputs, held_answers).item()

    return train(network, losses(), validate, Schedule(minutes, RATE, weight_decay=0.1), folder, Job())


def _stacked(recipe: Recipe, sheets: Sequence[LeadSheet]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Inputs, answers, and whether each comes from a dance tune."""
    rows = ((*example, sheet.is_dance) for sheet in sheets for example in recipe.examples(sheet))
    inputs, answers, of_dance = zip(*rows, strict=True)
    return np.stack(inputs), np.array(answers), np.array(of_dance)
