"""Songs to learn from: reading, cleaning and splitting them."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from studio.prosody.text import plain, words
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files, read_text

LARGEST_FILE = 500_000_000
CHORUS_TAGS = {"en": "[Chorus]", "es": "[Coro]", "eu": "[Leloa]"}
HELD_OUT_ONE_IN = 25
STANZAS_PER_PIECE = 12


@dataclass(frozen=True)
class Song:
    author: str
    text: str


def read_songs(paths: list[Path], language: str) -> list[Song]:
    """Each distinct song once, tidied, with its repeated stanzas tagged as choruses."""
    songs: dict[str, Song] = {}
    for file in find_files(paths, {".txt", ".jsonl"}):
        for song in _songs_in(file):
            songs.setdefault(" ".join(words(song.text)), Song(song.author, _tidied(song.text, language)))
    songs.pop("", None)
    if len(songs) < 2:
        raise Refusal("That is too little to learn from. Give at least two songs, as .txt or .jsonl files.")
    return list(songs.values())


def split_songs(songs: list[Song]) -> tuple[list[Song], list[Song]]:
    """Training and held-out songs. Minor authors are held out whole; major ones song by song."""
    share = Counter(song.author for song in songs)

    def lot(song: Song) -> int:
        key = song.author if share[song.author] < len(songs) / 100 else song.text
        return zlib.crc32(key.encode()) % HELD_OUT_ONE_IN

    training, held_out = [song for song in songs if lot(song)], [song for song in songs if not lot(song)]
    return (training, held_out) if training and held_out else (songs[1:], songs[:1])


def _songs_in(file: Path) -> Iterator[Song]:
    text = read_text(file, LARGEST_FILE)
    if file.suffix.lower() != ".jsonl":
        stanzas = re.split(r"\n\s*\n", text)
        for first in range(0, len(stanzas), STANZAS_PER_PIECE):  # One big file holds many songs.
            yield Song("", "\n\n".join(stanzas[first : first + STANZAS_PER_PIECE]))
        return
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            try:
                record = json.loads(line)
                yield Song(str(record.get("author", "")), record["text"].strip())
            except (ValueError, KeyError, AttributeError) as error:
                raise Refusal(f'Line {number} of {file.name} is not a JSON object with a "text".') from error


def _tidied(text: str, language: str) -> str:
    lines = (" ".join(line.split()) for line in plain(text).replace("--", "—").split("\n"))
    stanzas = re.split(r"\n{2,}", "\n".join(lines).strip())
    keys = [" ".join(words(stanza)) for stanza in stanzas]
    repeats = Counter(keys)
    return "\n\n".join(
        f"{CHORUS_TAGS[language]}\n{stanza}" if repeats[key] > 1 and not stanza.startswith("[") else stanza
        for key, stanza in zip(keys, stanzas, strict=True)
    )
