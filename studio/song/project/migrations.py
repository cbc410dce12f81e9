"""Bringing an older project file up to date, a version at a time.

A step changes the parsed JSON in place. It runs before any check, so it passes over whatever is not shaped as it
expects.
"""

import base64
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from studio.runtime.errors import Refusal
from studio.runtime.files import digest_of, read_bytes
from studio.song.project.plan_migration import sections_to_clips

LARGEST_SUNG_FILE = 180_000_000  # Bytes.


def _take_in_sung_audio(content: dict[str, Any], folder: Path) -> None:
    """Version 1 left a sung doinu, the only song with a stated key, in the app's own folder."""
    match content:
        case {"mashup": {"songs": dict(songs)}}:
            for song in songs.values():
                match song:
                    case {"path": str(name), "sha256": str(digest), "key": str()}:
                        for path in (folder / name, folder / Path(name).name):
                            with suppress(Refusal, ValueError, OSError):  # Its deck will say that it is missing.
                                if path.is_file() and digest_of(path) == digest:
                                    song["audio"] = base64.b64encode(read_bytes(path, LARGEST_SUNG_FILE)).decode()


# The first step leads from version 1 to 2, and so on. Add one at the end; never change a released one.
STEPS: list[Callable[[dict[str, Any], Path], None]] = [
    _take_in_sung_audio,
    sections_to_clips,
]
VERSION = len(STEPS) + 1


def migrate(content: dict[str, Any], version: int, folder: Path) -> None:
    """`folder` holds the project."""
    for step in STEPS[version - 1 :]:
        step(content, folder)
