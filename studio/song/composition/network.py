"""Running the song's small networks. They need only NumPy, so a song starts without waiting for torch."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from safetensors.numpy import load_file

from studio.runtime.folders import MODELS, WEIGHTS

type Floats = NDArray[np.float32]
type Indices = NDArray[np.int64]

SONG_MODELS = MODELS / "song"


class Features:
    """Categorical inputs, each with its number of values, laid side by side in one one-hot vector."""

    def __init__(self, **sizes: int) -> None:
        self.sizes = sizes
        self.width = sum(sizes.values())
        self._offsets = np.cumsum([0, *sizes.values()])[:-1]

    def indices(self, values: Mapping[str, ArrayLike]) -> Indices:
        """(..., features): where the ones are. The values are broadcast against each other."""
        columns = np.broadcast_arrays(*(np.asarray(values[name], np.int64) for name in self.sizes))
        return np.stack(columns, -1) + self._offsets

    def one_hot(self, indices: Indices) -> Floats:
        vectors = np.zeros((*indices.shape[:-1], self.width), np.float32)
        np.put_along_axis(vectors, indices, 1, -1)
        return vectors


def run_network(name: str, inputs: Floats) -> Floats:
    """(..., inputs) to (..., outputs), through a perceptron with ReLUs."""
    *hidden, (last_weight, last_bias) = _layers(name)
    values = inputs.reshape(-1, inputs.shape[-1])
    for weight, bias in hidden:
        values = np.maximum(values @ weight + bias, 0)
    return (values @ last_weight + last_bias).reshape(*inputs.shape[:-1], -1)


def log_softmax(scores: Floats) -> Floats:
    return scores - np.logaddexp.reduce(scores, -1, keepdims=True)


def draw(scores: NDArray[np.floating], rng: np.random.Generator) -> Indices:
    """An index along the last axis, with the softmax of the scores as its chance."""
    return np.argmax(scores + rng.gumbel(size=scores.shape), -1)


@cache
def _layers(name: str) -> list[tuple[Floats, Floats]]:
    stored = {key: value.astype(np.float32) for key, value in load_file(SONG_MODELS / name / WEIGHTS).items()}
    return [(stored[f"layers.{n}.weight"].T, stored[f"layers.{n}.bias"]) for n in range(len(stored) // 2)]
