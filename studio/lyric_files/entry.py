"""A song as its file has it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    text: str
    artist: str | None = None  # None where the file has no place for one.
    genre: str | None = None
    title: str | None = None
