"""Arranging two songs: the roles, tempo and key, then the voice's running order, then the band cut to suit it."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

import numpy as np

from studio.mashup.analysis.beat_grid import USUAL_GAP
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.analysis.structure import INTRO, OUTRO, VERSE
from studio.mashup.arrangement.band_bars import BandBars
from studio.mashup.arrangement.band_search import cut_band
from studio.mashup.arrangement.consonance import consonance_by_shift, key_shift
from studio.mashup.arrangement.plan import SIDES, Clip, Plan, Section, Side, other
from studio.mashup.arrangement.running_order import duet, solo
from studio.mashup.arrangement.tracks import Track, tracks_for
from studio.mashup.arrangement.voice_layout import lay_out

# Beyond these the other song moves too, so that neither sounds strained.
LARGEST_SHIFT = 3
LARGEST_STRETCH = 1.16
ROLE_MARGIN = 0.1  # A sings first, unless B's voice is this much more consonant over A's band.


@dataclass(frozen=True)
class ArrangeOptions:
    voice: Side | None = None  # Who sings first. None leaves it to the search.
    both: bool = True  # Whether the other sings too.
    take: int = 0


def as_is(songs: dict[Side, AnalysedSong], voice: Side) -> Plan:
    """For songs that are already in time and in key. Its beats are only a ruler."""
    seconds = max(song.seconds for song in songs.values())
    count = ceil(seconds * (songs[other(voice)].grid.bpm or 60 / USUAL_GAP) / 60)
    beats = tuple(np.linspace(0, seconds, count + 1).tolist())
    return Plan(
        clips=(Clip(voice, "voice", 0, count, beats), Clip(other(voice), "backing", 0, count, beats)),
        sections=(Section(VERSE, (seconds / count,) * count),),
        leader=other(voice),
        paces=dict.fromkeys(SIDES, 1.0),
        semitones=dict.fromkeys(SIDES, 0),
        blend=0,
        as_is=True,
    )


def able_singers(songs: dict[Side, AnalysedSong]) -> list[Side]:
    return [side for side in SIDES if songs[side].sings and songs[other(side)].levels.has_band]


def first_singer(songs: dict[Side, AnalysedSong]) -> Side:
    not_instrumental = [side for side in SIDES if songs[side].mark is not RecordingKind.INSTRUMENTAL]
    candidates = able_singers(songs) or not_instrumental or list(SIDES)
    if len(candidates) == 1:
        return candidates[0]
    tracks = tracks_for(songs, "b")
    consonance = {side: consonance_by_shift(tracks[side], tracks[other(side)]).max() for side in SIDES}
    return "b" if consonance["b"] > consonance["a"] + ROLE_MARGIN else "a"


def paces_for(tracks: dict[Side, Track], leader: Side) -> dict[Side, float]:
    ratio = tracks[leader].beat_length / tracks[other(leader)].beat_length
    pace = 1.0 if 1 / LARGEST_STRETCH <= ratio <= LARGEST_STRETCH else ratio**-0.5
    return {side: pace if side == leader else pace * ratio for side in SIDES}


def semitones_for(tracks: dict[Side, Track], leader: Side, both_sing: bool) -> dict[Side, float]:
    shift = key_shift(tracks[other(leader)], tracks[leader], both_sing)
    leader_shift = int(np.clip(round(shift), -LARGEST_SHIFT, LARGEST_SHIFT)) - round(shift)
    return {side: leader_shift if side == leader else leader_shift + shift for side in SIDES}


def arrange(songs: dict[Side, AnalysedSong], options: ArrangeOptions) -> Plan:
    voice = options.voice or first_singer(songs)
    leader = other(voice)
    tracks = tracks_for(songs, leader)
    bar = tracks[leader].grid.beats_per_bar
    # The second singer is backed by the first one's band, whose bars must then fit the mashup's.
    both_sing = options.both and len(able_singers(songs)) == 2 and bar % tracks[voice].grid.beats_per_bar == 0
    order = duet(tracks[voice], tracks[leader], options.take) if both_sing else solo(tracks[voice])
    band = BandBars(tracks[leader], bar)
    layout = lay_out(order, band.intro_beats, bar)
    edges = [0, *layout.starts, layout.starts[-1] + band.ending.beats]
    sections = [
        Section(kind, (tracks[leader].beat_length,) * (end - start))
        for kind, (start, end) in zip([INTRO, *layout.kinds, OUTRO], pairwise(edges), strict=True)
    ]
    voice_alone = Plan(
        clips=tuple(layout.clips),
        sections=tuple(sections),
        leader=leader,
        paces=paces_for(tracks, leader),
        semitones=semitones_for(tracks, leader, both_sing),
        beats_per_bar=bar,
    )
    return in_leaders_time(voice_alone.with_clips([*layout.clips, *cut_band(voice_alone, tracks, options.take)]))


def in_leaders_time(plan: Plan) -> Plan:
    """Each beat lasts as long as it does in the leader's clip, so that those clips need no stretching."""
    lengths = np.array([length for section in plan.sections for length in section.beat_lengths])
    leading = [clip for clip in plan.clips if clip.side == plan.leader]
    for clip in sorted(leading, key=lambda clip: clip.stem != "voice"):  # The band has the last word.
        beats = clip.beat_numbers[:-1]
        inside = (beats >= 0) & (beats < len(lengths))
        lengths[beats[inside]] = np.diff(clip.beats)[inside]
    sections = (
        Section(section.kind, tuple(lengths[start:end].tolist()))
        for section, (start, end) in zip(plan.sections, pairwise(plan.section_starts), strict=True)
    )
    return replace(plan, sections=tuple(sections))
