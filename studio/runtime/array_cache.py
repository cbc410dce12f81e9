"""Arrays that were costly to work out, kept on disk up to a size. Losing any of them costs only time."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from studio.runtime.errors import Refusal
from studio.runtime.files import written_whole
from studio.runtime.folders import cache_folder

ENDING = ".safetensors"


@dataclass(frozen=True)
class Bucket:
    """Arrays make room only for others in the same bucket."""

    name: str
    largest_bytes: int

    @property
    def folder(self) -> Path:
        return cache_folder() / self.name


GENERAL = Bucket("", largest_bytes=1_000_000_000)


def recall(name: str, bucket: Bucket = GENERAL) -> dict[str, NDArray[Any]] | None:
    with suppress(OSError, SafetensorError):
        arrays = load_file(path := bucket.folder / (name + ENDING))
        path.touch()
        return arrays
    return None


def names(prefix: str) -> list[str]:
    return [path.stem for path in cache_folder().glob(f"{prefix}*{ENDING}")]


def keep(name: str, arrays: Mapping[str, NDArray[Any]], bucket: Bucket = GENERAL) -> None:
    """What was used longest ago makes room."""
    with suppress(OSError, Refusal):
        bucket.folder.mkdir(parents=True, exist_ok=True)
        with written_whole(bucket.folder / (name + ENDING)) as draft:
            draft.write_bytes(save({key: array.copy("C") for key, array in arrays.items()}))
        size = 0
        for path in sorted(bucket.folder.glob(f"*{ENDING}"), key=lambda path: -path.stat().st_mtime):
            if (size := size + path.stat().st_size) > bucket.largest_bytes:
                path.unlink()
