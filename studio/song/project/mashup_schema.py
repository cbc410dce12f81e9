"""The mashup in a project file: its songs and its plan."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import ceil, floor
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct, field, structs

from studio.audio.keys import parse_key
from studio.mashup.analysis import beat_grid, structure
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement import plan as plans
from studio.mashup.arrangement.arrange import ArrangeOptions
from studio.mashup.arrangement.clip_edits import LONGEST_MINUTES, MOST_CLIPS
from studio.mashup.fingerprint import Fingerprint
from studio.mashup.pairing import Balance, Engine, Pairing, Source
from studio.mashup.separation.stems import Stem
from studio.song.project.bounds import Count, KeyName, require
from studio.song.project.project import Project

Seconds = Annotated[float, Meta(ge=-3600, le=7200)]
Side = Literal["a", "b"]
FileName = Annotated[str, Meta(pattern=r"^[^\x00]+\Z", max_length=8000)]
Kind = Annotated[str, Meta(pattern=r"^(intro|verse|chorus|bridge|break|outro)\Z")]
VoiceLevel = Annotated[float, Meta(ge=-12, le=12)]  # dB.
Blend = Annotated[float, Meta(ge=0, le=1)]
FASTEST_BEAT = 0.01  # Seconds.
SLOWEST_BEAT = 20.0
Beat = Annotated[float, Meta(ge=0, le=10**6)]
BeatLength = Annotated[float, Meta(gt=FASTEST_BEAT / 25, lt=SLOWEST_BEAT * 25)]  # The paces differ by up to 25 times.
Fade = Annotated[float, Meta(ge=0, le=plans.LONGEST_FADE)]
SHORTEST_CLIP = 0.01  # Beats.
LONGEST_PLAN = 3 * 60 * LONGEST_MINUTES  # Seconds. Slowing the longest mashup down does not reach it.


def _require_order(beats: Sequence[float]) -> None:
    gaps = (later - time for time, later in pairwise(beats))
    require(all(FASTEST_BEAT < gap < SLOWEST_BEAT for gap in gaps), "the beats are out of order")


class Grid(Struct):
    beats_per_bar: Annotated[int, Meta(ge=1, le=255)]
    beats: list[Seconds]
    places: list[Count]

    def __post_init__(self) -> None:
        _require_order(self.beats)
        require(len(self.beats) == len(self.places), "a beat has no place in its bar")
        require(all(place < self.beats_per_bar for place in self.places), "a beat is outside its bar")


class Part(Struct):
    start: Seconds
    end: Seconds
    label: Annotated[str, Meta(min_length=1, max_length=40)]
    kind: Kind

    def __post_init__(self) -> None:
        require(self.start < self.end, "a part has no length")


class Song(Struct):
    path: FileName
    sha256: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    absolute_path: FileName | None = None
    holds: RecordingKind = RecordingKind.SONG
    key: KeyName | None = None
    grid: Grid | None = None
    fingerprint: Fingerprint | None = None
    audio: bytes | None = None
    parts: Annotated[list[Part], Meta(max_length=2000)] = field(default_factory=list)

    def __post_init__(self) -> None:
        require(all(one.start < later.start for one, later in pairwise(self.parts)), "the parts are out of order")


class Clip(Struct, kw_only=True, omit_defaults=True):
    """As `plans.Clip`."""

    side: Side = field(name="song")
    stem: Stem
    start: Beat
    end: Beat
    gain: Annotated[float, Meta(ge=-plans.MOST_GAIN, le=plans.MOST_GAIN)] = 0.0
    pitch: Annotated[int, Meta(ge=-plans.MOST_SEMITONES, le=plans.MOST_SEMITONES)] = 0
    fade_in: Fade = 0.0
    fade_out: Fade = 0.0
    sweep: plans.Sweep = "none"
    echo_out: bool = False
    reverb: Annotated[float, Meta(ge=0, le=1)] = 0.0
    locked: bool = False
    seeks_breaths: bool = False
    beats: tuple[Seconds, ...]

    def __post_init__(self) -> None:
        _require_order(self.beats)
        require(self.end - self.start >= SHORTEST_CLIP, "a clip has no length")
        require(len(self.beats) == ceil(self.end) - floor(self.start) + 1, "a clip's beats do not cover it")


class Section(Struct, kw_only=True):
    kind: Kind = "verse"
    beat_lengths: Annotated[tuple[BeatLength, ...], Meta(min_length=1)]


class Plan(Struct, kw_only=True):
    leader: Side
    paces: Annotated[dict[Side, Annotated[float, Meta(ge=0.2, le=5)]], Meta(min_length=2)]
    semitones: Annotated[dict[Side, Annotated[float, Meta(ge=-24, le=24)]], Meta(min_length=2)]
    beats_per_bar: Annotated[int, Meta(ge=1, le=255)] = 4
    voice_level: VoiceLevel = 0.0
    blend: Blend = 1.0
    as_is: bool = False
    muted: list[plans.Lane] = field(default_factory=list)
    soloed: list[plans.Lane] = field(default_factory=list)
    sections: Annotated[list[Section], Meta(min_length=1, max_length=5000)]
    clips: Annotated[list[Clip], Meta(min_length=1, max_length=MOST_CLIPS)]

    def __post_init__(self) -> None:
        lengths = [length for section in self.sections for length in section.beat_lengths]
        require(sum(lengths) * self.paces[self.leader] <= LONGEST_PLAN, "the mashup is too long")
        require(all(clip.end <= len(lengths) for clip in self.clips), "a clip is past the last section")


class Mashup(Struct):
    songs: dict[Side, Song] = field(default_factory=dict)
    first_singer: Side | None = None
    duet: bool = True
    take: Count = 0
    engine: Engine = "transformer"
    voice_level: VoiceLevel = 0.0  # For the next plan, like `blend`.
    blend: Blend = 1.0
    plan: Plan | None = None


def stored(project: Project, folder: Path) -> Mashup:
    pairing = project.pairing
    return Mashup(
        songs={side: _stored_song(source, folder) for side, source in pairing.sources.items()},
        first_singer=pairing.arrange_options.voice,
        duet=pairing.arrange_options.both,
        take=pairing.arrange_options.take,
        engine=pairing.engine,
        voice_level=pairing.balance.voice_level,
        blend=pairing.balance.blend,
        plan=_stored_plan(pairing.plan) if pairing.plan else None,
    )


def loaded(mashup: Mashup, folder: Path) -> Pairing:
    return Pairing(
        sources={side: _loaded_source(song, folder) for side, song in mashup.songs.items()},
        arrange_options=ArrangeOptions(voice=mashup.first_singer, both=mashup.duet, take=mashup.take),
        plan=_loaded_plan(mashup.plan) if mashup.plan else None,
        engine=mashup.engine,
        balance=Balance(mashup.voice_level, mashup.blend),
    )


def _stored_song(source: Source, folder: Path) -> Song:
    song = Song(source.path.name, source.digest, holds=source.mark, fingerprint=source.fingerprint, audio=source.audio)
    if source.audio is None:
        song.path = song.absolute_path = source.path.resolve().as_posix()
        with suppress(ValueError):  # Windows has no way from one drive to another.
            song.path = Path(os.path.relpath(song.absolute_path, folder)).as_posix()
    song.parts = [Part(**vars(part)) for part in source.parts]
    if source.key:
        song.key = str(source.key)
    if grid := source.grid:
        song.grid = Grid(grid.beats_per_bar, grid.times.tolist(), grid.places.tolist())
    return song


def _loaded_source(song: Song, folder: Path) -> Source:
    grid = None
    if song.grid:
        grid = beat_grid.Grid(np.array(song.grid.beats), np.array(song.grid.places, np.int64), song.grid.beats_per_bar)
    return Source(
        path=_located(song, folder) if song.audio is None else Path(Path(song.path).name),
        digest=song.sha256,
        mark=song.holds,
        grid=grid,
        key=parse_key(song.key) if song.key else None,
        fingerprint=song.fingerprint,
        audio=song.audio,
        parts=tuple(structure.Part(**structs.asdict(part)) for part in song.parts),
    )


def _located(song: Song, folder: Path) -> Path:
    """The project may have moved with its folders, been sent with its songs beside it, or moved alone."""
    relative = Path(os.path.normpath(folder / song.path))
    places = [relative, folder / relative.name]
    if song.absolute_path:
        places.append(Path(song.absolute_path))
    return next((path for path in places if os.path.isfile(path)), relative)  # noqa: PTH113


def _stored_plan(plan: plans.Plan) -> Plan:
    return Plan(
        leader=plan.leader,
        paces=plan.paces,
        semitones=plan.semitones,
        beats_per_bar=plan.beats_per_bar,
        voice_level=plan.voice_level,
        blend=plan.blend,
        as_is=plan.as_is,
        muted=sorted(plan.muted),
        soloed=sorted(plan.soloed),
        sections=[Section(kind=section.kind, beat_lengths=section.beat_lengths) for section in plan.sections],
        clips=[Clip(**vars(clip)) for clip in plan.clips],
    )


def _loaded_plan(plan: Plan) -> plans.Plan:
    empty = plans.Plan(
        clips=(),
        sections=tuple(plans.Section(section.kind, section.beat_lengths) for section in plan.sections),
        leader=plan.leader,
        paces=plan.paces,
        semitones=plan.semitones,
        beats_per_bar=plan.beats_per_bar,
        voice_level=plan.voice_level,
        blend=plan.blend,
        as_is=plan.as_is,
        muted=frozenset(plan.muted),
        soloed=frozenset(plan.soloed),
    )
    return empty.with_clips([plans.Clip(**structs.asdict(clip)) for clip in plan.clips])
