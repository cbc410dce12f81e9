"""All that the user has decided about a mashup, with no sound in it: what undo and a project keep."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from studio.audio.keys import Key
from studio.mashup.arrange import Casting
from studio.mashup.grid import Grid
from studio.mashup.plan import Plan, Side
from studio.mashup.song import Mark, Song


@dataclass(frozen=True)
class Source:
    """A song's file, and whatever overrules its analysis."""

    path: Path
    digest: str
    mark: Mark = Mark.SONG
    grid: Grid | None = None
    key: Key | None = None

    def corrected(self, heard: Song) -> Song:
        return replace(heard, path=self.path, mark=self.mark, grid=self.grid or heard.grid, known_key=self.key)


@dataclass(frozen=True)
class Pairing:
    sources: dict[Side, Source] = field(default_factory=dict)
    casting: Casting = field(default_factory=Casting)
    plan: Plan | None = None  # None until the songs are arranged.

    def with_source(self, side: Side, source: Source, plan: Plan | None = None) -> "Pairing":
        return Pairing(self.sources | {side: source}, self.casting, plan)

    def with_song(self, side: Side, source: Source) -> "Pairing":
        """The same song from another place keeps its corrections and the plan."""
        if (old := self.sources.get(side)) and old.digest == source.digest and not source.grid:
            return self.with_source(side, replace(old, path=source.path), self.plan)
        return Pairing(self.sources | {side: source})
