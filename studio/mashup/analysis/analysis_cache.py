"""Analyses on disk, by the song's content, so that each song is analysed once."""

import hashlib
import os
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from studio.audio.sound import Samples
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import Harmony
from studio.mashup.analysis.levels import Levels
from studio.mashup.analysis.singing import Singing
from studio.mashup.analysis.song import AnalysedSong
from studio.runtime import array_cache

# Apart from separated sound, which is far larger and would push them out. A song takes 0.4 MB a minute.
BUCKET = array_cache.Bucket("analyses", largest_bytes=4_000_000_000)
FINDINGS: dict[str, Any] = {"grid": Grid, "harmony": Harmony, "heard": Levels, "singing": Singing}


def keep_analysis(song: AnalysedSong, version: str) -> None:
    arrays = {"frames": np.asarray(len(song.samples)), "level": np.asarray(song.level)}
    for name, kind in FINDINGS.items():
        for field in fields(kind):
            arrays[f"{name}.{field.name}"] = np.asarray(getattr(getattr(song, name), field.name))
    array_cache.keep(f"{song.digest}-{version}", arrays, BUCKET)


def recall_analysis(path: Path, digest: str, samples: Samples | None, version: str) -> AnalysedSong | None:
    if not (arrays := array_cache.recall(f"{digest}-{version}", BUCKET)):
        return None
    values: dict[str, Any] = {key: array if array.ndim else array.item() for key, array in arrays.items()}
    findings = {
        name: kind(*(values[f"{name}.{field.name}"] for field in fields(kind))) for name, kind in FINDINGS.items()
    }
    if samples is None:
        samples = np.broadcast_to(np.float32(0), (values["frames"], 2))  # It takes no memory.
    return AnalysedSong(path, digest, samples, values["level"], **findings)


def keep_digest(path: Path, digest: str) -> None:
    with suppress(OSError):
        array_cache.keep(_file_name(path), {"digest": np.frombuffer(bytes.fromhex(digest), np.uint8)}, BUCKET)


def recall_digest(path: Path) -> str | None:
    """Reading a thousand songs only to know them again would take minutes on a slow disk."""
    with suppress(OSError):
        if arrays := array_cache.recall(_file_name(path), BUCKET):
            return arrays["digest"].tobytes().hex()
    return None


def _file_name(path: Path) -> str:
    """It changes when the file does."""
    status = path.stat()
    state = f"{path.absolute()}\0{status.st_size}\0{status.st_mtime_ns}"
    return f"file-{hashlib.sha256(os.fsencode(state)).hexdigest()}"
