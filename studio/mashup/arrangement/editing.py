"""Edits to a whole mashup: its key, tempo and lanes, and cutting its band afresh."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from studio.mashup.analysis.beat_grid import extended
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.arrange import in_leaders_time
from studio.mashup.arrangement.band_search import cut_band
from studio.mashup.arrangement.clip_edits import checked, cleared
from studio.mashup.arrangement.plan import MOST_SEMITONES, SIDES, Clip, Plan, Side
from studio.mashup.arrangement.tracks import tracks_for

SLOWEST_PACE, FASTEST_PACE = 2.0, 0.5
SAME_TEMPO = 0.05  # BPM: half of the last digit that the window shows.

Edit = Callable[[Plan, dict[Side, AnalysedSong]], Plan]


def shifted(plan: Plan, side: Side, semitones: int) -> Plan:
    shift = plan.semitones[side] + semitones
    return plan if abs(shift) > MOST_SEMITONES else replace(plan, semitones=plan.semitones | {side: shift})


def at_tempo(plan: Plan, bpm: float) -> Plan:
    """Back at the leader's own tempo, it is not stretched at all."""
    pace = plan.paces[plan.leader]
    own_bpm = plan.bpm * pace
    wanted = 1.0 if abs(own_bpm - bpm) <= SAME_TEMPO else float(np.clip(own_bpm / bpm, FASTEST_PACE, SLOWEST_PACE))
    return checked(replace(plan, paces={side: wanted * (plan.paces[side] / pace) for side in SIDES}))


def nudged(plan: Plan, side: Side, song: AnalysedSong, beats: float) -> Plan:
    """The same arrangement, with every beat of that song taken a little later."""
    grid = song.grid.covering(song.seconds)

    def later(clip: Clip) -> Clip:
        numbers = extended(clip.beats, grid.times, np.arange(len(grid.times)))
        return replace(clip, beats=tuple(grid.at(numbers + beats).tolist()))

    return plan.with_clips([later(clip) if clip.side == side else clip for clip in plan.clips])


def with_band_recut(plan: Plan, songs: dict[Side, AnalysedSong], take: int) -> Plan:
    """Under the voice as it now stands. Locked clips stay."""
    voice = [clip for clip in plan.clips if clip.stem == "voice"]
    band = cut_band(plan.with_clips(voice), tracks_for(songs, plan.leader), take)
    locked = [clip for clip in plan.clips if clip.locked and clip.stem != "voice"]
    for clip in locked:
        band = cleared(band, clip.start, clip.end, clip.lanes)
    return in_leaders_time(plan.with_clips([*voice, *locked, *band]))
