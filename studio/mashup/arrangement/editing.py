"""Edits to a mashup's plan. Sections are named by their place."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from studio.mashup.analysis.beat_grid import extended
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.arrange import voice_merits
from studio.mashup.arrangement.matching import tracks_for
from studio.mashup.arrangement.plan import SIDES, Excerpt, Plan, Section, Side, other
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

LONGEST_MINUTES = 30
MOST_SEMITONES = 12
PACES = 0.5, 2.0

Edit = Callable[[Plan, dict[Side, AnalysedSong]], Plan]
SectionEdit = Callable[[Plan, int, dict[Side, AnalysedSong]], Plan]


def moved(plan: Plan, place: int, to: int) -> Plan:
    sections = list(plan.sections)
    sections.insert(max(0, to), sections.pop(place))
    return replace(plan, sections=tuple(sections))


def repeated(plan: Plan, place: int) -> Plan:
    if plan.seconds > 60 * LONGEST_MINUTES:
        raise Refusal(tr("A mashup lasts up to {0} minutes.", LONGEST_MINUTES))
    return replace(plan, sections=plan.sections[: place + 1] + plan.sections[place:])


def removed(plan: Plan, place: int) -> Plan:
    if len(plan.sections) == 1:
        raise Refusal(tr("A mashup keeps at least one section."))
    return replace(plan, sections=plan.sections[:place] + plan.sections[place + 1 :])


def without_voice(plan: Plan, place: int) -> Plan:
    return _with(plan, place, replace(plan.sections[place], voice=None))


def with_next_voice(plan: Plan, place: int, songs: dict[Side, AnalysedSong]) -> Plan:
    """The next best phrase of the other song, and after the worst of a dozen, the best again."""
    section, tracks = plan.sections[place], tracks_for(songs, plan.leader)
    singer = tracks[other(section.backing.side)]
    shift = round(plan.semitones[singer.side] - plan.semitones[section.backing.side])
    merit, ranked = voice_merits(section, list(plan.sections[:place]), tracks, shift), list[int]()
    for first in np.argsort(-merit).tolist():
        if len(ranked) < 12 and all(abs(first - better) >= 2 * singer.grid.beats_per_bar for better in ranked):
            ranked.append(first)
    now = singer.beat_near(section.voice.beats[0]) if section.voice else None
    first = ranked[(ranked.index(now) + 1) % len(ranked) if now in ranked else 0]
    return _with(plan, place, replace(section, voice=singer.excerpt(first, len(section.backing.beats) - 1)))


def with_part(plan: Plan, place: int, songs: dict[Side, AnalysedSong], side: Side, part: int, as_voice: bool) -> Plan:
    """That part of a song takes over this section's voice or backing. No other section changes."""
    track, section = tracks_for(songs, plan.leader)[side], plan.sections[place]
    excerpt = track.excerpt(track.part_starts[part], len(section.backing.beats) - 1)
    return _with(plan, place, replace(section, voice=excerpt) if as_voice else replace(section, backing=excerpt))


def shifted(plan: Plan, side: Side, semitones: int) -> Plan:
    shift = plan.semitones[side] + semitones
    return plan if abs(shift) > MOST_SEMITONES else replace(plan, semitones=plan.semitones | {side: shift})


def at_tempo(plan: Plan, bpm: int) -> Plan:
    """Back at the leader's own tempo, it is not stretched at all."""
    pace = plan.paces[plan.leader]
    wanted = 1.0 if round(plan.bpm * pace) == bpm else float(np.clip(pace * plan.bpm / bpm, *PACES))
    return replace(plan, paces={side: wanted * (plan.paces[side] / pace) for side in SIDES})


def nudged(plan: Plan, side: Side, song: AnalysedSong, beats: float) -> Plan:
    """The same arrangement, with every beat of that song taken a little later."""
    grid = song.grid.covering(song.seconds)

    def later(excerpt: Excerpt) -> Excerpt:
        numbers = extended(excerpt.beats, grid.times, np.arange(len(grid.times)))
        return Excerpt(side, tuple(grid.at(numbers + beats).tolist())) if excerpt.side == side else excerpt

    sections = (Section(each.kind, each.voice and later(each.voice), later(each.backing)) for each in plan.sections)
    return replace(plan, sections=tuple(sections))


def _with(plan: Plan, place: int, section: Section) -> Plan:
    return replace(plan, sections=(*plan.sections[:place], section, *plan.sections[place + 1 :]))
