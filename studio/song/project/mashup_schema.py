"""The mashup in a project file: its songs and its plan."""

import os
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct, field

from studio.audio.keys import parse_key
from studio.mashup.analysis import beat_grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement import plan as plans
from studio.mashup.arrangement.arrange import ArrangeOptions
from studio.mashup.arrangement.editing import LONGEST_MINUTES
from studio.mashup.fingerprint import Fingerprint
from studio.mashup.pairing import Balance, Engine, Pairing, Source
from studio.song.project.bounds import Count, KeyName, require
from studio.song.project.project import Project

Seconds = Annotated[float, Meta(ge=-3600, le=7200)]
Side = Literal["a", "b"]
FileName = Annotated[str, Meta(pattern=r"^[^\x00]+\Z", max_length=8000)]
VoiceLevel = Annotated[float, Meta(ge=-12, le=12)]  # dB.
Blend = Annotated[float, Meta(ge=0, le=1)]
FASTEST_BEAT = 0.01  # Seconds.
SLOWEST_BEAT = 20.0
LONGEST_PLAN = 3 * 60 * LONGEST_MINUTES  # Seconds. Slowing the longest mashup down does not reach it.


def _require_order(beats: list[float]) -> None:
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


class Song(Struct):
    path: FileName
    sha256: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    absolute_path: FileName | None = None
    holds: RecordingKind = RecordingKind.SONG
    key: KeyName | None = None
    grid: Grid | None = None
    fingerprint: Fingerprint | None = None
    audio: bytes | None = None


class Excerpt(Struct):
    song: Side
    beats: Annotated[list[Seconds], Meta(min_length=2)]

    def __post_init__(self) -> None:
        _require_order(self.beats)


class Section(Struct, kw_only=True):
    kind: Annotated[str, Meta(pattern=r"^(intro|verse|chorus|bridge|break|outro)\Z")] = "verse"
    voice: Excerpt | None = None
    backing: Excerpt

    def __post_init__(self) -> None:
        require(not self.voice or len(self.voice.beats) == len(self.backing.beats), "the beats do not pair up")


class Plan(Struct, kw_only=True):
    leader: Side
    paces: Annotated[dict[Side, Annotated[float, Meta(ge=0.2, le=5)]], Meta(min_length=2)]
    semitones: Annotated[dict[Side, Annotated[float, Meta(ge=-24, le=24)]], Meta(min_length=2)]
    voice_level: VoiceLevel = 0.0
    blend: Blend = 1.0
    sections: Annotated[list[Section], Meta(min_length=1, max_length=5000)]

    def __post_init__(self) -> None:
        require(_loaded_plan(self).seconds <= LONGEST_PLAN, "the mashup is too long")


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
    )


def _located(song: Song, folder: Path) -> Path:
    """The project may have moved with its folders, been sent with its songs beside it, or moved alone."""
    relative = Path(os.path.normpath(folder / song.path))
    places = [relative, folder / relative.name]
    if song.absolute_path:
        places.append(Path(song.absolute_path))
    return next((path for path in places if os.path.isfile(path)), relative)  # noqa: PTH113


def _stored_plan(plan: plans.Plan) -> Plan:
    def excerpt(part: plans.Excerpt) -> Excerpt:
        return Excerpt(part.side, [float(beat) for beat in part.beats])

    sections = [
        Section(kind=each.kind, voice=excerpt(each.voice) if each.voice else None, backing=excerpt(each.backing))
        for each in plan.sections
    ]
    return Plan(
        leader=plan.leader,
        paces=plan.paces,
        semitones=plan.semitones,
        voice_level=plan.voice_level,
        blend=plan.blend,
        sections=sections,
    )


def _loaded_plan(plan: Plan) -> plans.Plan:
    def excerpt(part: Excerpt) -> plans.Excerpt:
        return plans.Excerpt(part.song, tuple(part.beats))

    sections = tuple(
        plans.Section(each.kind, excerpt(each.voice) if each.voice else None, excerpt(each.backing))
        for each in plan.sections
    )
    return plans.Plan(sections, plan.leader, plan.paces, plan.semitones, plan.voice_level, plan.blend)
