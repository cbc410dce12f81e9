"""The shape of a project file, version 1. docs/project-files.md describes it.

Released files have to keep opening: add fields with defaults, or raise the version and migrate.
"""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT, VERSION = "kantu-project", 1

Count = Annotated[int, Meta(ge=0, le=10**9)]
Ticks = Annotated[int, Meta(ge=0, le=10**6)]
Seconds = Annotated[float, Meta(ge=-3600, le=7200)]
Name = Annotated[str, Meta(max_length=4000)]
Side = Literal["a", "b"]
Note = tuple[Annotated[int, Meta(ge=0, le=127)], Ticks, Ticks]  # Pitch, start and end.
Syllables = Annotated[int, Meta(ge=1, le=10_000)]
SLOWEST_BEAT, FASTEST_BEAT = 20.0, 0.01


def _require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(what)


def _steady(beats: list[float]) -> bool:
    return all(FASTEST_BEAT < later - time < SLOWEST_BEAT for time, later in pairwise(beats))


class Header(Struct):
    format: str
    version: int


class Lyrics(Struct):
    lines: list[str]
    language: Literal["", "en", "es", "eu"]
    form: str
    cursor_line: Count


class Tune(Struct):
    puntus: list[Annotated[list[Syllables], Meta(min_length=1)]]
    key: Name
    time_signature: tuple[Annotated[int, Meta(ge=1, le=255)], Literal[1, 2, 4, 8, 16]]
    lead_in: Ticks
    number: Count | None
    title: Name
    lines: Annotated[list[Annotated[list[Note], Meta(min_length=1)]], Meta(min_length=1)]

    def __post_init__(self) -> None:
        notes = [note for line in self.lines for note in line]
        _require(sum(map(len, self.puntus)) == len(self.lines), "the lines do not match the neurri")
        _require(all(start < end for _, start, end in notes), "a note has no length")
        _require(all(one[2] <= following[1] for one, following in pairwise(notes)), "notes overlap")


class Playing(Struct):
    tempo: Annotated[int, Meta(ge=40, le=200)]
    instrument: Literal["Flute", "Accordion", "Piano", "Guitar", "Voice"]
    metronome: bool
    repeat: Literal["none", "line", "puntu"]
    sung: bool
    octave: Literal[-1, 0, 1]


class Doinuak(Struct):
    playing: Playing
    linked: bool
    page: Count | None  # None for the keepers.
    place: Count
    locked: list[Count]
    keepers: list[Tune]
    pages: list[Annotated[list[Tune], Meta(min_length=1)]]

    def __post_init__(self) -> None:
        _require((self.page or 0) < max(1, len(self.pages)), "no such page")
        shown = self.keepers if self.page is None else self.pages[self.page] if self.pages else []
        _require(self.place < max(1, len(shown)), "no such tune")
        _require(all(shown and line < len(shown[self.place].lines) for line in self.locked), "no such line")


class Grid(Struct):
    beats_per_bar: Annotated[int, Meta(ge=1, le=255)]
    beats: list[Seconds]
    places: list[Count]

    def __post_init__(self) -> None:
        _require(len(self.beats) == len(self.places) and _steady(self.beats), "the beats are out of order")
        _require(all(place < self.beats_per_bar for place in self.places), "a beat is outside its bar")


class Song(Struct):
    path: Annotated[str, Meta(pattern=r"^[^\x00]+$", max_length=4000)]
    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    holds: Literal["song", "a cappella", "instrumental"]
    key: Name | None
    grid: Grid | None


class Excerpt(Struct):
    song: Side
    beats: Annotated[list[Seconds], Meta(min_length=2)]

    def __post_init__(self) -> None:
        _require(_steady(self.beats), "the beats are out of order")


class Section(Struct):
    kind: Literal["intro", "verse", "chorus", "bridge", "break", "outro"]
    voice: Excerpt | None
    backing: Excerpt

    def __post_init__(self) -> None:
        _require(not self.voice or len(self.voice.beats) == len(self.backing.beats), "the beats do not pair up")


class Plan(Struct):
    leader: Side
    paces: Annotated[dict[Side, Annotated[float, Meta(ge=0.2, le=5)]], Meta(min_length=2)]
    semitones: Annotated[dict[Side, Annotated[float, Meta(ge=-24, le=24)]], Meta(min_length=2)]
    voice_level: Annotated[float, Meta(ge=-12, le=12)]
    blend: Annotated[float, Meta(ge=0, le=1)]
    sections: Annotated[list[Section], Meta(min_length=1, max_length=5000)]


class Mashup(Struct):
    songs: dict[Side, Song]
    first_singer: Side | None
    duet: bool
    take: Count
    plan: Plan | None


class File(Header):
    lyrics: Lyrics
    doinu: Doinuak
    mashup: Mashup
