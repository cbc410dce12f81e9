"""The 8-bit copy of a large model, kept on disk so that it is made once. Losing it costs only time."""

import hashlib
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.runtime.errors import Refusal
from studio.runtime.files import written_whole
from studio.runtime.folders import cache_folder

FORMAT = 1  # Raise it when `int8.quantised` changes.

type Matrix = tuple[NDArray[np.int8], NDArray[np.float32]]  # Rows of integers, and the scale of each.


def copy_folder(model: Path) -> Path:
    return cache_folder() / "int8" / _digest(os.fsencode(model.resolve()))


class Int8Copy:
    def __init__(self, model: Path, weight_files: list[Path]) -> None:
        """Discards a copy that was made from other weights."""
        stamps = [(file.stat().st_size, file.stat().st_mtime_ns) for file in weight_files]
        self._folder = copy_folder(model) / _digest(repr((FORMAT, stamps)).encode())
        for stale in set(copy_folder(model).glob("*")) - {self._folder}:
            shutil.rmtree(stale, ignore_errors=True)

    def matrix(self, name: str, make: Callable[[], Matrix]) -> Matrix:
        """`make` is called if the copy lacks the matrix. If the disk has no room for it, it stays in memory."""
        files = (self._folder / f"{name}.integers.npy", self._folder / f"{name}.scales.npy")
        with suppress(OSError, ValueError, EOFError):
            return _mapped(*files)
        matrix = make()
        with suppress(OSError, Refusal):
            self._folder.mkdir(parents=True, exist_ok=True)
            _save(matrix[0], files[0])
            _save(matrix[1], files[1])
            return _mapped(*files)
        return matrix


def _save(array: NDArray[np.generic], file: Path) -> None:
    with written_whole(file) as draft, draft.open("wb") as stream:
        np.save(stream, array)


def _mapped(integers: Path, scales: Path) -> Matrix:
    return np.load(integers, mmap_mode="c"), np.load(scales)  # Copy-on-write, as torch wants writable memory.


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
