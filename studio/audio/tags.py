"""A recording's title, artist, tempo and key, as players and DJ software read them."""

import io
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mutagen
from mutagen import flac, id3, mp3, oggvorbis, wave

from studio.audio.keys import Key

LONGEST_TEXT = 200  # Characters that are read of a title or an artist.
TAGGERS: dict[str, Callable[[io.BytesIO], Any]] = {
    ".mp3": mp3.MP3,
    ".wav": wave.WAVE,
    ".flac": flac.FLAC,
    ".ogg": oggvorbis.OggVorbis,
}


@dataclass(frozen=True)
class Tags:
    title: str
    artist: str = ""
    bpm: float | None = None
    key: Key | None = None


def read_tags(path: Path) -> Tags:
    """The title and the artist. A file with no title, or with damaged tags, goes by its name."""
    found: Any = {}
    with suppress(mutagen.MutagenError, ValueError):
        found = mutagen.File(path, easy=True) or {}

    def text(*names: str) -> str:
        values = (str(value) for name in names for value in found.get(name, ()))
        return " ".join(next(values, "")[:LONGEST_TEXT].split())

    return Tags(text("title", "TIT2") or path.stem, text("artist", "TPE1"))


def write_tags(encoded: io.BytesIO, ending: str, tags: Tags) -> None:
    fields = {  # By Vorbis comment and ID3 frame.
        ("title", "TIT2"): tags.title,
        ("artist", "TPE1"): tags.artist,
        ("bpm", "TBPM"): str(round(tags.bpm)) if tags.bpm else "",
        ("initialkey", "TKEY"): tags.key.tonic_name + ("m" if tags.key.minor else "") if tags.key else "",
    }
    encoded.seek(0)
    file = TAGGERS[ending](encoded)
    if file.tags is None:
        file.add_tags()
    for (comment, frame), value in fields.items():
        if not value:
            continue
        text = value.encode(errors="replace").decode()  # A title may come from a file's name, which need not be UTF-8.
        if isinstance(file.tags, id3.ID3):
            file[frame] = id3.Frames[frame](encoding=id3.Encoding.UTF16, text=text)
        else:
            file[comment] = text
    encoded.seek(0)
    file.save(encoded)
