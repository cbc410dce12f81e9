"""Cutting a band to suit the voice: which of its bars plays under each bar of the mashup, and where it thins out.

Scores are in beats of a held note that sits perfectly on its chord.
"""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.structure import CHORUS, INTRO, OUTRO
from studio.mashup.arrangement.band_bars import BandBars
from studio.mashup.arrangement.consonance import voice_notes
from studio.mashup.arrangement.plan import Clip, Plan, Side, other
from studio.mashup.arrangement.tracks import Floats, Track

JOIN_COST = 0.8  # However smooth the join.
ROUGHNESS_COST = 1.6
JOIN_FACTORS = (1.0, 2.0, 1.3, 2.0)  # By the bar of a four-bar phrase that the join leads into.
SECTION_JOIN_FACTOR = 0.3  # A new section is expected to sound different.
UNBROKEN_FACTOR = 1e4  # Inside the intro and the outro.
BIG_HOOK = 1.2  # For the band's biggest bar under a hook, against its smallest.
SMALL_VERSE = 0.25  # For its smallest under a verse.
HOOKS_BAR_COST = 0.4  # For a bar of the hook's under a verse.
HOOK_KEEPS = 0.1  # For the hook staying on its bars when the verses leave them.
IN_PHRASE = 0.06  # For a bar in the same place of its phrase as in its song, so that fills come where they should.
TOO_SMALL, SMALL_COST = -6.0, 0.25  # The size in dB under which a bar costs, and how much for each dB.
MISPLACED_COST = 3.0  # For the song's first or last bars anywhere else, and for a bar whose beats are in doubt.
REUSE_COST = 0.04  # For each time that a bar has been heard.
THIN_WORTH = 0.2  # The consonance that drums alone are as good as.
THIN_WORTH_STEP = 0.06
THIN_COST = 0.12  # For each bar.
NO_DRUMS_COST = 1.0  # More, for a bar in which the drums rest too.
THINNING_COST = 0.3  # For dropping the chords, and again for bringing them back.
MOST_THINNED = 0.2  # Of the sung time.
LUCK = 0.25  # How far another take is nudged towards some phrases of the band.
PHRASE_BARS = 4
BARRED = -1e6


@dataclass(frozen=True)
class Slot:
    """A bar of the mashup."""

    start: int  # In beats.
    end: int
    kind: str  # Of its section.
    into_section: int  # In bars.
    backer: Side


def cut_band(plan: Plan, tracks: dict[Side, Track], take: int) -> list[Clip]:
    """Clips of the band, for the whole length of the plan and under its voice."""
    bands = {side: BandBars(track, plan.beats_per_bar) for side, track in tracks.items()}
    slots = _slots(plan)
    notes, is_sung = voice_notes(plan, {side: track.song for side, track in tracks.items()})
    rng = np.random.default_rng(take)
    luck = {side: _luck(band, rng) if take else np.zeros(len(band.starts)) for side, band in bands.items()}
    uses = {side: np.zeros(len(band.starts)) for side, band in bands.items()}
    clips: list[Clip] = []
    for side, group in groupby(slots, lambda slot: slot.backer):
        run, band = list(group), bands[side]
        # The voice as the band's own recording would hear it.
        sung = np.roll(_by_slot(notes, run, band.bar), -round(plan.semitones[side]), 2)
        sung_beats = np.array([is_sung[slot.start : slot.end].sum() for slot in run], float)
        suitability = _suitability(run, band) + luck[side] - REUSE_COST * uses[side]
        bars, is_thin = _search(run, band, sung, sung_beats, suitability)
        bars, is_thin = _search(run, band, sung, sung_beats, suitability + _contrast(run, band, bars))
        np.add.at(uses[side], bars, 1)
        clips += _clips(run, band, bars, is_thin)
    if slots[-1].kind == OUTRO:
        clips[-1] = replace(clips[-1], fade_out=bands[slots[-1].backer].ending.fade)
    return clips


def _slots(plan: Plan) -> list[Slot]:
    """A section is backed by the song that does not sing in it, or else by the one that backed the last."""
    slots, backer = [], plan.leader
    for section, (start, end) in zip(plan.sections, pairwise(plan.section_starts), strict=True):
        singers = Counter(clip.side for clip in plan.clips if clip.stem == "voice" and start <= clip.middle < end)
        if singers:
            backer = other(singers.most_common(1)[0][0])
        for index, beat in enumerate(range(start, end, plan.beats_per_bar)):
            slots.append(Slot(beat, min(beat + plan.beats_per_bar, end), section.kind, index, backer))
    return slots


def _by_slot(notes: Floats, slots: list[Slot], bar: int) -> Floats:
    """(slots, beats, pitch classes)"""
    result = np.zeros((len(slots), bar, 12))
    for row, slot in zip(result, slots, strict=True):
        row[: slot.end - slot.start] = notes[slot.start : slot.end]
    return result


def _luck(band: BandBars, rng: np.random.Generator) -> Floats:
    phrases = band.starts // (2 * PHRASE_BARS * band.bar)
    return LUCK * rng.normal(size=phrases[-1] + 1)[phrases]


def _suitability(slots: list[Slot], band: BandBars) -> Floats:
    """(slots, bars): all that does not depend on the notes."""
    is_outer = band.run_from(band.opening, band.intro_beats) | band.run_from(band.ending.first, band.ending.beats)
    anywhere = -SMALL_COST * np.maximum(TOO_SMALL - band.sizes, 0) - MISPLACED_COST * (is_outer | band.is_uneven)
    rows = []
    for slot in slots:
        size = BIG_HOOK * band.bigness if slot.kind == CHORUS else SMALL_VERSE * (1 - band.bigness)
        in_phrase = band.into_part % PHRASE_BARS == slot.into_section % PHRASE_BARS
        rows.append(anywhere + size + np.where(in_phrase, IN_PHRASE, 0))
    return np.array(rows)


def _contrast(slots: list[Slot], band: BandBars, bars: NDArray[np.int64]) -> Floats:
    """(slots, bars): the bars that a first search put under the hook are kept for it, so that it is heard to arrive."""
    under_hook = np.array([slot.kind == CHORUS for slot in slots])
    is_kept = np.isin(np.arange(len(band.starts)), bars[under_hook])
    return np.where(under_hook, HOOK_KEEPS, -HOOKS_BAR_COST)[:, None] * is_kept


def _search(
    slots: list[Slot], band: BandBars, sung: Floats, sung_beats: Floats, suitability: Floats
) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """The band's bar for each slot, and whether it is thinned. Thinning grows dearer until little enough is."""
    full = suitability + np.einsum("sbp,jbp->sj", sung, band.chords)
    worth, held = THIN_WORTH, sung.sum((1, 2))
    while True:
        thin = suitability + (worth * held - THIN_COST)[:, None] - NO_DRUMS_COST * (1 - band.has_drums)
        scores = np.stack([full, thin if worth > -THIN_WORTH else thin + BARRED], 1)
        _keep_start_and_end(scores, slots, band)
        bars, is_thin = _best_path(scores, slots, band)
        if sung_beats[is_thin].sum() <= MOST_THINNED * sung_beats.sum():
            return bars, is_thin
        worth -= THIN_WORTH_STEP


def _keep_start_and_end(scores: Floats, slots: list[Slot], band: BandBars) -> None:
    """An intro starts on the song's own first bar, and an outro on its last ones. `_best_path` lets them run on."""
    for index, slot in enumerate(slots):
        if slot.kind in (INTRO, OUTRO):
            scores[index, 0], scores[index, 1] = 0, BARRED
            if slot.into_section == 0:
                scores[index] = BARRED
                scores[index, 0, band.opening if slot.kind == INTRO else band.ending.first] = 0


def _best_path(scores: Floats, slots: list[Slot], band: BandBars) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Viterbi, over `scores` of (slots, full/thin, bars)."""
    join_costs = np.where(band.follows, 0, JOIN_COST + ROUGHNESS_COST * band.roughness)
    thinning = THINNING_COST * (1 - np.eye(2))[:, :, None]  # (from, to, 1)
    totals, steps = scores[0], []
    for slot, score in zip(slots[1:], scores[1:], strict=True):
        if slot.into_section == 0:
            factor = SECTION_JOIN_FACTOR
        elif slot.kind in (INTRO, OUTRO):
            factor = UNBROKEN_FACTOR
        else:
            factor = JOIN_FACTORS[slot.into_section % PHRASE_BARS]
        switched = totals[:, None] - factor * thinning
        joined = switched.max(0)[:, :, None] - factor * join_costs  # (full/thin, from, to)
        steps.append((switched.argmax(0), joined.argmax(1)))
        totals = joined.max(1) + score
    thinness, bar = np.unravel_index(totals.argmax(), totals.shape)
    path = [(thinness, bar)]
    for thinness_before, bar_before in reversed(steps):
        bar = bar_before[thinness, bar]
        thinness = thinness_before[thinness, bar]
        path.append((thinness, bar))
    thinnesses, bars = np.array(path[::-1], np.int64).T
    return bars, thinnesses == 1


def _clips(slots: list[Slot], band: BandBars, bars: NDArray[np.int64], is_thin: NDArray[np.bool_]) -> list[Clip]:
    """Bars that follow each other in the song make one clip."""
    offsets = [slot.start - int(band.starts[bar]) for slot, bar in zip(slots, bars, strict=True)]
    for index, slot in enumerate(slots):
        if slot.kind in (INTRO, OUTRO) and slot.into_section > 0:  # Even past the last bar that was counted.
            offsets[index] = offsets[index - 1]
    clips = []
    for (offset, thin), group in groupby(zip(slots, offsets, is_thin, strict=True), lambda row: row[1:]):
        run = [slot for slot, _, _ in group]
        clips.append(
            band.track.clip("drums" if thin else "backing", run[0].start - offset, run[-1].end - offset, offset)
        )
    return clips
