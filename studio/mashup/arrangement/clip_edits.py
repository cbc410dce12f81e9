"""Edits to a mashup's clips. A lane holds one clip at a time, so what is placed replaces what was there."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil, floor
from typing import Any

import numpy as np

from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import ECHOES, LANES, Clip, Lane, Plan, Section, Side, other
from studio.mashup.arrangement.running_order import stanzas_of
from studio.mashup.arrangement.tracks import Track, tracks_for
from studio.mashup.arrangement.voice_layout import first_downbeat, stanza_beats
from studio.mashup.separation.stems import Stem
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

LONGEST_MINUTES = 30
MOST_CLIPS = 10_000
SHORTEST_CLIP = 0.2  # Beats.
LONGEST_BREATH_BEAT = 0.6  # Seconds. A breath is sought within a few beats, however slow they are.


def cropped(clip: Clip, start: float, end: float) -> list[Clip]:
    """What is left of it between those beats, if anything. A new edge has no fade and no echo."""
    start, end = max(start, clip.start), min(end, clip.end)
    if (start, end) == (clip.start, clip.end):
        return [clip]
    if end - start < SHORTEST_CLIP:
        return []
    part = clip.spanning(start, end)
    if start > clip.start:
        part = replace(part, fade_in=0.0)
    if end < clip.end:
        part = replace(part, fade_out=0.0, echo_out=False)
    return [part]


def cleared(clips: list[Clip], start: float, end: float, lanes: tuple[Lane, ...]) -> list[Clip]:
    """With those lanes empty between those beats. A backing keeps its other lanes there, as clips of their own."""
    kept = []
    for clip in clips:
        if clip.end <= start or clip.start >= end or set(clip.lanes).isdisjoint(lanes):
            kept.append(clip)
            continue
        kept += cropped(clip, clip.start, start) + cropped(clip, end, clip.end)
        spared = [lane for lane in clip.lanes if lane not in lanes]
        kept += [replace(part, stem=lane) for part in cropped(clip, start, end) for lane in spared]
    return kept


def with_ruler_fitted(plan: Plan) -> Plan:
    """The ruler ends with the bar in which the last sound does."""
    if not plan.clips:
        raise Refusal(tr("A mashup keeps at least one clip."))
    last = max(clip.end + ECHOES if clip.echo_out else clip.end for clip in plan.clips)
    index = plan.section_at(ceil(last) - 1)
    start, section = plan.section_starts[index], plan.sections[index]
    beats = plan.beats_per_bar * ceil((last - start) / plan.beats_per_bar)
    if last <= plan.section_starts[index + 1]:  # A section that ends on a short bar keeps it.
        beats = min(beats, len(section.beat_lengths))
    lengths = section.beat_lengths + section.beat_lengths[-1:] * (beats - len(section.beat_lengths))
    return checked(replace(plan, sections=(*plan.sections[:index], Section(section.kind, lengths[:beats]))))


def checked(plan: Plan) -> Plan:
    if plan.seconds > 60 * LONGEST_MINUTES:
        raise Refusal(tr("A mashup lasts up to {0} minutes.", LONGEST_MINUTES))
    if len(plan.clips) > MOST_CLIPS:
        raise Refusal(tr("A mashup holds up to {0} clips.", MOST_CLIPS))
    return plan


def replaced(plan: Plan, old: Clip | None, *new: Clip) -> Plan:
    """The old clip goes, and the new ones take their places."""
    clips = [clip for clip in plan.clips if clip != old]
    for clip in new:
        for inside in cropped(clip, 0, clip.end):
            clips = [*cleared(clips, inside.start, inside.end, inside.lanes), inside]
    return with_ruler_fitted(plan.with_clips(clips))


def changed(plan: Plan, clips: Collection[Clip], **values: Any) -> Plan:
    """Those clips with other values, none of which moves them."""
    return with_ruler_fitted(
        plan.with_clips([replace(each, **values) if each in clips else each for each in plan.clips])
    )


def emptied(plan: Plan, start: float, end: float, lanes: tuple[Lane, ...]) -> Plan:
    return with_ruler_fitted(plan.with_clips(cleared(list(plan.clips), start, end, lanes)))


def split(plan: Plan, beat: float, clips: Collection[Clip]) -> Plan:
    crossing = [clip for clip in clips if clip.start + SHORTEST_CLIP <= beat <= clip.end - SHORTEST_CLIP]
    if not crossing:
        raise Refusal(tr("Put the playhead inside the clip to split it there."))
    halves = [half for clip in crossing for half in cropped(clip, 0, beat) + cropped(clip, beat, clip.end)]
    return checked(plan.with_clips([clip for clip in plan.clips if clip not in crossing] + halves))


def parted(plan: Plan, clips: Collection[Clip]) -> Plan:
    """Each backing among them becomes a clip on each of its lanes."""
    stems = [replace(clip, stem=lane) for clip in clips for lane in clip.lanes]
    return checked(plan.with_clips([clip for clip in plan.clips if clip not in clips] + stems))


def with_bars_repeated(plan: Plan, start: int, end: int) -> Plan:
    """Every lane between those beats comes again, in place of what followed."""
    copies = [part.moved(end - start) for clip in plan.clips for part in cropped(clip, start, end)]
    return with_ruler_fitted(plan.with_clips(cleared(list(plan.clips), end, 2 * end - start, LANES) + copies))


def repetition(clip: Clip, bar: int) -> Clip:
    """A copy that follows it, a whole number of bars later if it lasts a bar or more."""
    unit = bar if clip.end - clip.start >= bar else 1
    return clip.moved(unit * ceil((clip.end - clip.start) / unit))


def trimmed(clip: Clip, start: float, end: float, track: Track) -> Clip:
    """With other edges. Beyond its own, it takes more of its song."""
    start, end = max(0, start), max(end, start + SHORTEST_CLIP, SHORTEST_CLIP)
    numbers = range(floor(start), ceil(end) + 1)
    first, last = floor(clip.start), ceil(clip.end)

    def seconds(number: int) -> float:
        nearest = min(max(number, first), last)
        known = clip.beats[nearest - first]
        return known if number == nearest else float(track.seconds_at(track.beat_at(known) + number - nearest))

    return replace(clip, start=numbers[0], end=numbers[-1], beats=tuple(map(seconds, numbers))).spanning(start, end)


def taken_from(track: Track, stem: Stem, start: float, end: float, at: int) -> Clip:
    """The beats of a song between those seconds, from the mashup's beat `at`. A voice brings its pickup."""
    first = round(track.beat_at(start))
    last = max(round(track.beat_at(end)), first + 1)
    clip = track.clip(stem, first, last, at - first)
    return at_breaths(clip, track.song) if stem == "voice" else clip


def at_breaths(clip: Clip, song: AnalysedSong) -> Clip:
    """A voice's edges moved from their bar lines to where the singer breathes."""
    clip = replace(clip, seeks_breaths=False)
    if not song.sings:
        return clip
    beat = min(float(np.median(np.diff(clip.beats))), LONGEST_BREATH_BEAT)
    start, end = (clip.beat_at(song.levels.gap_near(clip.beats[edge], beat)[0]) for edge in (0, -1))
    return clip.spanning(max(start, 0), end) if end > max(start, 0) + 2 * SHORTEST_CLIP else clip


def settled(plan: Plan, songs: dict[Side, AnalysedSong]) -> Plan:
    """With every edge in its true place. Plans of project version 1 did not hold them, and the songs must be heard."""
    if not any(clip.seeks_breaths for clip in plan.clips):
        return plan
    clips = (at_breaths(clip, songs[clip.side]) if clip.seeks_breaths else clip for clip in plan.clips)
    return plan.with_clips([clip.spanning(clip.start, min(clip.end, plan.beat_count)) for clip in clips])


def next_stanza(plan: Plan, old: Clip | None, near: float, songs: dict[Side, AnalysedSong]) -> Clip:
    """The stanza after the old voice clip's, in its place; or else the first, near that beat.

    It stops at a breath before the following clip.
    """
    start = old.start if old else near
    band = plan.clip_at(start, "drums")
    track = tracks_for(songs, plan.leader)[old.side if old else other(band.side if band else plan.leader)]
    stanzas, now = stanzas_of(track), float(old.song_seconds(old.start + 1)) if old else -1
    stanza = next((stanza for stanza in stanzas if stanza.start > now), stanzas[0])
    opens, closes = stanza_beats(track, stanza)
    bar_line = min(plan.bar_starts[:-1], key=lambda beat: abs(beat - start))
    new = track.clip("voice", opens, closes, bar_line - first_downbeat(track, opens, closes))
    others = [clip for clip in plan.clips if clip.stem == "voice" and clip != old]
    while new.start < max((clip.end - 1 for clip in others if clip.start <= start), default=0):
        new = new.moved(plan.beats_per_bar)  # Its pickup would cut off the end of the last line.
    room = min((clip.start for clip in others if clip.start > new.start + plan.beats_per_bar), default=new.end)
    if new.end > room:
        breath = at_breaths(new.spanning(new.start, floor(room)), track.song).end
        new = new.spanning(new.start, min(breath, room))
    return replace(old, start=new.start, end=new.end, beats=new.beats) if old else new
