"""Choosing who sings what over which bars, in what tempo and key."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.analysis.structure import CHORUS, VERSE
from studio.mashup.arrangement.form import duet, solo
from studio.mashup.arrangement.matching import Floats, Track, fits, key_shift, running_means, tracks_for, traits_of
from studio.mashup.arrangement.plan import SIDES, Excerpt, Plan, Section, Side, other

LARGEST_SHIFT, LARGEST_STRETCH = 3, 1.16  # Beyond them the other song moves too, so that neither sounds strained.
# What a phrase gains or loses, where a perfect harmonic fit is worth 1.
SINGING, SAME_KIND, IN_STEP, ON_PHRASE, CARRYING_ON, CLEAN_CUT, REUSE, UNEVEN = (
    0.6,
    0.15,
    0.22,
    0.1,
    0.15,
    0.12,
    0.25,
    2.0,
)
ROLE_MARGIN = 0.08  # A sings first unless the other way round is clearly better.
LUCK = 0.07


@dataclass(frozen=True)
class ArrangeOptions:
    voice: Side | None = None  # Who sings first. None leaves it to the search.
    both: bool = True  # Whether the other sings too.
    take: int = 0


def as_is(songs: dict[Side, AnalysedSong], voice: Side) -> Plan:
    """For songs that are already in time and in key."""
    span = 0.0, max(song.seconds for song in songs.values())
    section = Section(VERSE, Excerpt(voice, span), Excerpt(other(voice), span))
    return Plan((section,), other(voice), dict.fromkeys(SIDES, 1.0), dict.fromkeys(SIDES, 0), blend=0, as_is=True)


def arrange(songs: dict[Side, AnalysedSong], arrange_options: ArrangeOptions) -> Plan:
    able = [side for side in SIDES if songs[side].sings and songs[other(side)].levels.has_band]
    plausible = [side for side in SIDES if songs[side].mark is not RecordingKind.INSTRUMENTAL]
    voices = [arrange_options.voice] if arrange_options.voice else able or plausible or list(SIDES)
    plans = [
        _arranged(songs, voice, arrange_options.both and len(able) == len(SIDES), arrange_options.take)
        for voice in voices
    ]
    return max(plans, key=lambda each: each[1] + ROLE_MARGIN * (each[0].leader == "b"))[0]


def _arranged(songs: dict[Side, AnalysedSong], voice: Side, both: bool, take: int) -> tuple[Plan, float]:
    """Also how well its phrases fit."""
    tracks = tracks_for(songs, leader := other(voice))
    shift, ratio = key_shift(tracks[voice], tracks[leader]), tracks[leader].gap / tracks[voice].gap
    leader_shift = int(np.clip(round(shift), -LARGEST_SHIFT, LARGEST_SHIFT)) - round(shift)
    pace = 1.0 if 1 / LARGEST_STRETCH <= ratio <= LARGEST_STRETCH else ratio**-0.5
    semitones = {side: leader_shift + shift * (side == voice) for side in SIDES}
    gap, rng = pace * tracks[leader].gap, np.random.default_rng(take)
    slots = duet(tracks[leader], tracks[voice], gap) if both else solo(tracks[leader], gap, songs[voice].seconds)
    sections, merits = list[Section](), []
    for slot in slots:
        section = Section(slot.kind, None, slot.band.excerpt(slot.first, slot.beats))
        if slot.sung:
            singer = tracks[other(slot.band.side)]
            merit = voice_merits(section, sections, tracks, round(semitones[singer.side] - semitones[slot.band.side]))
            first = int(
                (merit + LUCK * bool(take) * rng.gumbel(size=len(merit)) * (singer.grid.places[:-1] == 0)).argmax()
            )
            section = Section(slot.kind, singer.excerpt(first, slot.beats), section.backing)
            merits.append(merit[first])
        sections.append(section)
    paces = {side: pace * (ratio if side == voice else 1.0) for side in SIDES}
    return Plan(tuple(sections), leader, paces, semitones), float(np.mean(merits) + LUCK * bool(take) * rng.gumbel())


def voice_merits(section: Section, earlier: list[Section], tracks: dict[Side, Track], semitones: int) -> Floats:
    """For each beat of the other song, how well its voice would suit this section's backing from there."""
    band, singer = tracks[section.backing.side], tracks[other(section.backing.side)]
    times, count = np.array(section.backing.beats), len(singer.grid.times) - 1
    beats, starts = len(times) - 1, np.arange(count)
    ends = np.minimum(starts + beats, count)
    merit = fits(traits_of(band.song, times), singer, semitones) + (ends - starts) / beats - 1
    if singer.song.sings:
        merit += SINGING * np.minimum(running_means(singer.sung, beats) / 0.75, 1)
        merit -= CLEAN_CUT * (singer.cut_costs[starts] + singer.cut_costs[ends])
    part = (np.searchsorted(singer.part_starts[:-1], starts, "right") - 1).clip(0)
    kinds = np.array([each.kind for each in singer.song.parts])[part]
    merit += SAME_KIND * running_means(1.0 * ((kinds == CHORUS) == (section.kind == CHORUS)), beats)
    into_part = starts - np.array(singer.part_starts)[part]
    merit += ON_PHRASE * ((into_part == 0) / 2 + (into_part % (4 * singer.grid.beats_per_bar) == 0))
    bars = band.grid.beats_per_bar, singer.grid.beats_per_bar
    cycle = min(bars) if max(bars) % min(bars) == 0 else max(bars)
    places = band.grid.places[[band.beat_near(time) for time in times[:-1]]] % cycle
    own = np.pad(singer.grid.places[:-1] % cycle, (0, beats - 1), constant_values=-1)
    merit += IN_STEP * (sliding_window_view(own, beats) == places).mean(1)
    stretch = (singer.grid.at(starts + beats) - singer.grid.times[:-1]) / singer.gap / (np.ptp(times) / band.gap)
    merit -= UNEVEN * np.abs(np.log(stretch))
    used = np.zeros(count)
    for before in earlier:
        if before.voice and before.voice.side == singer.side:
            used[singer.beat_near(before.voice.beats[0]) : singer.beat_near(before.voice.beats[-1])] += 1
    merit -= REUSE * running_means(used * np.where(kinds == CHORUS, 0.3, 1), beats)
    if earlier and (last := earlier[-1].voice) and last.side == singer.side:
        merit += CARRYING_ON * (starts == singer.beat_near(last.beats[-1]))
    return merit
