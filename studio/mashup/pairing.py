"""All that the user has decided about a mashup: what undo and a project keep."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from studio.audio.keys import Key
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.analysis.structure import Part
from studio.mashup.arrangement.arrange import ArrangeOptions
from studio.mashup.arrangement.plan import Plan, Side
from studio.mashup.fingerprint import Fingerprint

Engine = Literal["transformer", "demucs"]


@dataclass(frozen=True)
class Source:
    """A song's file, and whatever overrules its analysis."""

    path: Path
    digest: str  # Of the file when it was chosen. Empty until it has been read.
    mark: RecordingKind = RecordingKind.SONG
    grid: Grid | None = None
    key: Key | None = None
    fingerprint: Fingerprint | None = field(default=None, compare=False)
    audio: bytes | None = field(default=None, repr=False)  # A file that the app made. `path` is then only its name.
    parts: tuple[Part, ...] = ()

    def corrected(self, heard: AnalysedSong) -> AnalysedSong:
        grid = self.grid or heard.grid
        return replace(heard, path=self.path, mark=self.mark, grid=grid, known_key=self.key, known_parts=self.parts)

    def sounds_like(self, other: Source) -> bool:
        if self.digest == other.digest:
            return True
        return bool(self.fingerprint and other.fingerprint and self.fingerprint.matches(other.fingerprint))

    def is_found_in(self, dropped: Source) -> bool:
        """A project that has no fingerprint for its song goes by the name of the file."""
        return self.sounds_like(dropped) or (not self.fingerprint and self.path.name == dropped.path.name)


@dataclass(frozen=True)
class Balance:
    voice_level: float = 0.0  # dB.
    blend: float = 1.0


@dataclass(frozen=True)
class Pairing:
    sources: dict[Side, Source] = field(default_factory=dict)
    arrange_options: ArrangeOptions = field(default_factory=ArrangeOptions)
    plan: Plan | None = None  # None until the songs are arranged.
    engine: Engine = "transformer"
    balance: Balance = field(default_factory=Balance)  # Carried from one plan to the next.

    def unarranged(self, options: ArrangeOptions) -> Pairing:
        balance = Balance(self.plan.voice_level, self.plan.blend) if self.plan else self.balance
        return replace(self, arrange_options=options, plan=None, balance=balance)

    def arranged(self, plan: Plan) -> Pairing:
        return replace(self, plan=replace(plan, voice_level=self.balance.voice_level, blend=self.balance.blend))

    def with_source(self, side: Side, source: Source, plan: Plan | None = None) -> Pairing:
        return replace(self.unarranged(self.arrange_options), sources=self.sources | {side: source}, plan=plan)

    def side_for(self, dropped: Source, side: Side) -> Side:
        """The deck that is waiting for this song, or else `side`."""
        waiting = [each for each, source in self.sources.items() if source.is_found_in(dropped)]
        return waiting[0] if waiting and side not in waiting else side

    def with_song(self, side: Side, source: Source, *, relinking: bool = False) -> Pairing:
        """The same song from another place keeps its corrections and the plan."""
        old = self.sources.get(side)
        same = old and (old.is_found_in(source) if relinking else old.sounds_like(source))
        if old and same and not source.grid:
            moved = replace(old, path=source.path, digest=source.digest, fingerprint=source.fingerprint, audio=None)
            return replace(self, sources=self.sources | {side: moved})
        return self.unarranged(ArrangeOptions()).with_source(side, source)
