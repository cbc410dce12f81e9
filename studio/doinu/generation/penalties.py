"""What keeps a sampled tune singable, original and true to its sketch: penalties on each next note."""

import numpy as np
from numpy.typing import NDArray

from studio.doinu.generation.constraints import ANYWHERE, BOUND, TuneConstraints
from studio.doinu.generation.originality import LONGEST_QUOTE, KnownPhrases
from studio.doinu.generation.tokens import EXACT, LENGTHS, LONGEST_BAR, PITCHES, TONIC, beat_strengths, puntu_bounds
from studio.doinu.tune import TICKS_PER_QUARTER

WIDEST_RANGE, MOST_EQUAL_NOTES = 17, 8
FINAL_STEP = 7
FORBIDDEN, AVOIDED, DISCOURAGED = 3e3, 1e2, 15.0  # Not infinite, so that some choice always remains.
STRESS_PULL = 1.5  # Nats for each standard deviation of beat strength.
CADENCE = 3  # The last notes, which are free even in a repeated puntu.

Rows = NDArray[np.int64]
PenaltyTable = NDArray[np.float64]


class Penalties:
    """For a batch with a sketch in each row, all of one commission."""

    def __init__(self, sketches: list[TuneConstraints], known: KnownPhrases) -> None:
        first, self._known = sketches[0], known
        commission, outline = first.commission, first.outline
        bounds = puntu_bounds(outline.neurri)
        self._puntu_ends, self._last = set(bounds - 1), bounds[-1] - 1
        self._bar, self._lead_in = np.array([(s.outline.bar, s.outline.lead_in) for s in sketches]).T[..., None]
        self._strengths = np.array([np.resize(beat_strengths(s.outline.time_signature), LONGEST_BAR) for s in sketches])
        self._sketch, self._choices = first, np.arange(PITCHES)
        self._widest = min(WIDEST_RANGE, len(commission.compass or self._choices) - 1)
        self._bound = [TONIC, *first.pitches[first.pull == BOUND]]
        self._outside = (self._choices < first.window[0]) | (self._choices > first.window[1])
        # A form that the singer asked for is kept to the letter; a drawn one is only the network's cue.
        exact = np.repeat([closeness == EXACT for _, closeness in outline.form], np.diff(bounds))
        self._copies = np.where(exact & (commission.form is not None), outline.echoes(), -1)
        self._copies[-CADENCE:] = -1

    def for_length(self, lengths: Rows) -> PenaltyTable:
        place = lengths.shape[1]
        start = self._lead_in + LENGTHS[lengths].sum(1, keepdims=True)
        end = start + LENGTHS
        in_triplet = (start % 4 == 0) & (end % 4 == 0)
        penalty = AVOIDED * ((end % 3 != 0) & ~in_triplet)
        if (phase := self._sketch.next_phase[place]) != ANYWHERE:
            penalty += DISCOURAGED * (end % self._bar != phase)
        elif place in self._puntu_ends and place < self._last:
            penalty += DISCOURAGED * (end % self._bar != self._lead_in)
        for accent in self._sketch.commission.accents[place + 1 : place + 2]:
            penalty += STRESS_PULL * (2 - accent * np.take_along_axis(self._strengths, end % self._bar, 1))
        if place in self._puntu_ends:
            penalty += FORBIDDEN * (LENGTHS < TICKS_PER_QUARTER)
        return self._held(penalty, lengths, self._sketch.lengths, copying=place not in self._puntu_ends)

    def for_pitch(self, pitches: Rows) -> PenaltyTable:
        place, choices = pitches.shape[1], self._choices
        low = pitches.min(1, initial=min(self._bound), keepdims=True)
        high = pitches.max(1, initial=max(self._bound), keepdims=True)
        forbidden = np.maximum(high, choices) - np.minimum(low, choices) > np.maximum(self._widest, high - low)
        forbidden |= self._outside
        if place >= MOST_EQUAL_NOTES:
            forbidden |= (pitches[:, -MOST_EQUAL_NOTES:, None] == choices).all(1)
        if place >= LONGEST_QUOTE:
            forbidden |= self._known.completed_by(pitches[:, -LONGEST_QUOTE:], choices)
        astray = np.abs(choices - TONIC) > {self._last: 0, self._last - 1: FINAL_STEP}.get(place, PITCHES)
        return self._held(FORBIDDEN * forbidden + 5 * AVOIDED * astray, pitches, self._sketch.pitches, copying=True)

    def _held(self, penalty: PenaltyTable, so_far: Rows, wanted: Rows, copying: bool) -> PenaltyTable:
        place, choices = so_far.shape[1], np.arange(penalty.shape[1])
        pull = self._sketch.pull[place]
        if copying and (source := self._copies[place]) >= 0:
            penalty = penalty + AVOIDED * (choices != so_far[:, source, None])
        return penalty * (pull != BOUND) + pull * (choices != wanted[place])
