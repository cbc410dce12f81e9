"""Making a mashup fit for a DJ's set: one constant tempo, and drums alone to mix in and out on."""

from dataclasses import replace

import numpy as np

from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.analysis.structure import INTRO, OUTRO
from studio.mashup.arrangement.band_bars import BandBars
from studio.mashup.arrangement.clip_edits import checked, cropped
from studio.mashup.arrangement.plan import Plan, Section, Side
from studio.mashup.arrangement.tracks import tracks_for
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

MIXING_BARS = 16
LOOP_BARS = 4
KEPT_ENDING_BARS = 2  # For the singer's last word. The rest of the ending would let the beat die.
PHRASE_START_BONUS = 0.3


def for_a_set(plan: Plan, songs: dict[Side, AnalysedSong]) -> Plan:
    if plan.clips[0].stem == "drums" and plan.section_starts[1] == MIXING_BARS * plan.beats_per_bar:
        raise Refusal(tr("This mashup already opens with {0} bars of drums.", MIXING_BARS))
    bar, track = plan.beats_per_bar, tracks_for(songs, plan.leader)[plan.leader]
    counts = [(section.kind, len(section.beat_lengths)) for section in plan.sections]
    if counts[-1][0] == OUTRO:
        counts[-1] = OUTRO, min(counts[-1][1], KEPT_ENDING_BARS * bar)
    body, mixing, loop = sum(beats for _, beats in counts), MIXING_BARS * bar, LOOP_BARS * bar
    clips = [part.moved(mixing) for clip in plan.clips for part in cropped(clip, 0, body)]
    first = _best_loop(BandBars(track, bar))
    for start in (*range(0, mixing, loop), *range(mixing + body, 2 * mixing + body, loop)):
        clips.append(track.clip("drums", first, first + loop, start - first))
    beat_length = float(np.median(np.diff(plan.beat_times))) / plan.paces[plan.leader]
    sections = (Section(kind, (beat_length,) * beats) for kind, beats in [(INTRO, mixing), *counts, (OUTRO, mixing)])
    return checked(replace(plan, sections=tuple(sections)).with_clips(clips))


def _best_loop(band: BandBars) -> int:
    """The beat that starts the band's biggest run of steady bars."""
    worth = np.where(band.is_uneven, -1, band.bigness)
    runs = np.array([worth[band.run_from(first, LOOP_BARS * band.bar)].sum() for first in range(len(band.starts))])
    return int(band.starts[np.argmax(runs + np.where(band.into_part % LOOP_BARS == 0, PHRASE_START_BONUS, 0))])
