"""The 8-bit copy of a large model, kept on disk so that it is made once. Losing it costs only time."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studio.runtime.errors import Refusal
from studio.runtime.files import written_whole
from studio.runtime.folders import cache_folder

FORMAT = 2  # Raise it when `int8.quantised` changes.


def copy_folder(model: Path) -> Path:
    return cache_folder() / "int8" / _digest(os.fsencode(model.resolve()))


class Int8Copy:
    def __init__(self, model: Path, weight_files: list[Path], layout: str) -> None:
        """Discards a copy that was made from other weights, or in another layout."""
        stamps = [(file.stat().st_size, file.stat().st_mtime_ns) for file in weight_files]
        self._folder = copy_folder(model) / _digest(repr((FORMAT, layout, stamps)).encode())
        for stale in set(copy_folder(model).glob("*")) - {self._folder}:
            shutil.rmtree(stale, ignore_errors=True)

    def recall(self, name: str) -> tuple[NDArray[Any], NDArray[np.float32]] | None:
        """A matrix's weights, mapped from disk, and its rows' scales."""
        weights, scales = self._files(name)
        with suppress(OSError, ValueError, EOFError):
            return np.load(weights, mmap_mode="c"), np.load(scales)  # Copy-on-write, as torch wants writable memory.
        return None

    def keep(self, name: str, weights: NDArray[Any], scales: NDArray[np.float32]) -> None:
        """If the disk has room."""
        with suppress(OSError, Refusal):
            self._folder.mkdir(parents=True, exist_ok=True)
            for file, array in zip(self._files(name), [weights, scales], strict=True):
                with written_whole(file) as draft, draft.open("wb") as stream:
                    np.save(stream, array)

    def _files(self, name: str) -> tuple[Path, Path]:
        return self._folder / f"{name}.integers.npy", self._folder / f"{name}.scales.npy"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
