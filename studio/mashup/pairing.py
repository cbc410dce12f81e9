"""All that the user has decided about a mashup, with no sound in it: what undo and a project keep."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from studio.audio.keys import Key
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement.arrange import ArrangeOptions
from studio.mashup.arrangement.plan import Plan, Side


@dataclass(frozen=True)
class Source:
    """A song's file, and whatever overrules its analysis."""

    path: Path
    digest: str
    mark: RecordingKind = RecordingKind.SONG
    grid: Grid | None = None
    key: Key | None = None

    def corrected(self, heard: AnalysedSong) -> AnalysedSong:
        return replace(heard, path=self.path, mark=self.mark, grid=self.grid or heard.grid, known_key=self.key)


@dataclass(frozen=True)
class Pairing:
    sources: dict[Side, Source] = field(default_factory=dict)
    arrange_options: ArrangeOptions = field(default_factory=ArrangeOptions)
    plan: Plan | None = None  # None until the songs are arranged.

    def with_source(self, side: Side, source: Source, plan: Plan | None = None) -> Pairing:
        return Pairing(self.sources | {side: source}, self.arrange_options, plan)

    def with_song(self, side: Side, source: Source) -> Pairing:
        """The same song from another place keeps its corrections and the plan."""
        if (old := self.sources.get(side)) and old.digest == source.digest and not source.grid:
            return self.with_source(side, replace(old, path=source.path), self.plan)
        return Pairing(self.sources | {side: source})
