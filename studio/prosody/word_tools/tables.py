"""The bundled tables of words, and of the weighted links between words and concepts."""

import lzma
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.runtime.folders import MODELS

FOLDER = MODELS / "word-tables"
WEIGHT_STEPS = 100  # Weights are stored as whole hundredths.


@dataclass(frozen=True)
class Links:
    """A sparse matrix. Each array has one entry for each link."""

    sources: NDArray[np.intp]
    targets: NDArray[np.intp]
    weights: NDArray[np.float64]  # From 0 to 1.


def read_table(language: str, name: str) -> list[list[str]]:
    text = lzma.decompress(_table_file(language, name).read_bytes()).decode()
    return [line.split("\t") for line in text.split("\n")]


def write_table(language: str, name: str, rows: Iterable[Sequence[str]]) -> None:
    text = "\n".join("\t".join(row) for row in rows)
    _table_file(language, name).write_bytes(lzma.compress(text.encode()))


def _table_file(language: str, name: str) -> Path:
    return FOLDER / f"{language}-{name}.tsv.xz"


def read_links(name: str) -> Links:
    with np.load(FOLDER / f"{name}.npz") as stored:
        sources = np.cumsum(stored["source_steps"], dtype=np.intp)
        return Links(sources, stored["targets"].astype(np.intp), stored["weights"] / WEIGHT_STEPS)


def write_links(name: str, links: Iterable[tuple[int, int, float]]) -> None:
    """Each link is a source, a target and a weight."""
    sources, targets, weights = np.array(sorted(links)).T
    np.savez_compressed(
        FOLDER / f"{name}.npz",
        source_steps=np.diff(sources, prepend=0).astype(np.uint16),  # Small steps compress far better.
        targets=targets.astype(np.uint32),
        weights=np.round(weights * WEIGHT_STEPS).astype(np.uint8),
    )
