"""What keeps a sampled tune singable, original and true to its constraints: penalties on each next note."""

import numpy as np
from numpy.typing import NDArray

from studio.doinu.generation.constraints import ANYWHERE, BOUND, TuneConstraints, allowed_pitches, widest_range
from studio.doinu.generation.originality import LONGEST_QUOTE, KnownPhrases
from studio.doinu.generation.tokens import (
    EXACT,
    LENGTHS,
    LONGEST_BAR,
    NO_ECHO,
    PITCHES,
    QUAVER,
    SEMIQUAVER,
    TONIC,
    TRIPLET_QUAVER,
    Integers,
    beat_strengths,
    echoed_syllables,
    puntu_bounds,
)
from studio.doinu.tune import TICKS_PER_QUARTER

MOST_EQUAL_NOTES = 8
WIDEST_LEAP = 12  # Semitones. One real tune in 200 has a wider one.
FINAL_LEAP = 7  # The most semitones from the last note but one to the tonic.
# Penalties in nats. None is infinite, so that some choice always remains.
FORBIDDEN = 3e3
OFF_THE_TONIC = 5e2
AVOIDED = 1e2
DISCOURAGED = 15.0
OFF_BEAT_CADENCE = 3.0
TIE_OVER_BAR_LINE = 3.0  # The training tunes have many, but mostly where their bars were guessed wrong.
WAVERING = 1.5  # For three notes in a row that are neighbouring semitones.
LONG_WAIT = 1.0  # For a puntu's last note of `LONG_CADENCE` or more.
LONG_CADENCE = 42  # Ticks.
STRESS_PULL = 1.5  # For each standard deviation of beat strength.
STRONGEST_BEAT = 2  # In standard deviations, roughly.
CADENCE_NOTES = 3  # The tune's last notes, which are free even in a repeated puntu.

type PenaltyTable = NDArray[np.float64]  # (tunes, choices), in nats.


class Penalties:
    """For a batch of tunes that answer one request. Both methods take the choices so far, as (tunes, notes)."""

    def __init__(self, rows: list[TuneConstraints], known: KnownPhrases) -> None:
        self._shared, self._known = rows[0], known  # The rows differ only in their outlines and entries.
        request, outline = self._shared.request, self._shared.outline
        bounds = puntu_bounds(outline.neurri)
        self._cadences = set(bounds[1:] - 1)
        self._last = bounds[-1] - 1
        self._bar = np.array([[row.outline.bar] for row in rows])
        self._lead_in = np.array([[row.outline.lead_in] for row in rows])
        self._next_entry = np.array([row.next_entry for row in rows])
        self._strengths = np.array([np.resize(beat_strengths(row.outline.time_signature), LONGEST_BAR) for row in rows])
        self._pitches = np.arange(PITCHES)
        self._widest = widest_range(request)
        self._out_of_range = ~np.isin(self._pitches, allowed_pitches(request))
        held = [TONIC, *self._shared.pitches[self._shared.pull == BOUND]]
        self._lowest_held, self._highest_held = min(held), max(held)
        # A form that the singer asked for is kept to the letter; a drawn one is only the network's cue.
        self._copied = np.full(bounds[-1], NO_ECHO)
        if request.form:
            exact = np.repeat([closeness == EXACT for _, closeness in outline.form], np.diff(bounds))
            self._copied[exact] = echoed_syllables(outline.neurri, outline.form)[exact]
            self._copied[-CADENCE_NOTES:] = NO_ECHO

    def for_length(self, lengths: Integers) -> PenaltyTable:
        place, accents = lengths.shape[1], self._shared.request.accents
        start = self._lead_in + LENGTHS[lengths].sum(1, keepdims=True)
        end = start + LENGTHS
        next_tick, entry = end % self._bar, self._next_entry[:, place, None]
        in_triplet = (start % TRIPLET_QUAVER == 0) & (end % TRIPLET_QUAVER == 0)
        penalty = np.where(in_triplet | (end % SEMIQUAVER == 0), 0, AVOIDED)
        penalty += np.where((entry == ANYWHERE) | (entry == next_tick), 0, DISCOURAGED)
        if place + 1 < len(accents):
            strength = np.take_along_axis(self._strengths, next_tick, 1)
            penalty += STRESS_PULL * (STRONGEST_BEAT - accents[place + 1] * strength)
        if place + 1 in self._cadences:  # Starting later than this, the cadence would be tied over the bar line.
            penalty += np.where(next_tick > self._bar - 2 * QUAVER, OFF_BEAT_CADENCE, 0)
        if place in self._cadences:
            penalty += np.where(LENGTHS < TICKS_PER_QUARTER, FORBIDDEN, 0)
            penalty += np.where(LENGTHS >= LONG_CADENCE, LONG_WAIT, 0)
        else:
            penalty += np.where(start % self._bar + LENGTHS > self._bar, TIE_OVER_BAR_LINE, 0)
            penalty += self._for_not_copying(lengths, len(LENGTHS))
        return self._pulled(penalty, place, self._shared.lengths)

    def for_pitch(self, pitches: Integers) -> PenaltyTable:
        place, choices = pitches.shape[1], self._pitches
        lowest = pitches.min(1, initial=self._lowest_held, keepdims=True)
        highest = pitches.max(1, initial=self._highest_held, keepdims=True)
        span = np.maximum(highest, choices) - np.minimum(lowest, choices)
        forbidden = (span > np.maximum(self._widest, highest - lowest)) | self._out_of_range
        if place >= MOST_EQUAL_NOTES:
            forbidden |= (pitches[:, -MOST_EQUAL_NOTES:, None] == choices).all(1)
        if place >= LONGEST_QUOTE:
            forbidden |= self._known.completed_by(pitches[:, -LONGEST_QUOTE:], choices)
        penalty = np.where(forbidden, FORBIDDEN, 0) + self._for_not_copying(pitches, PITCHES)
        if place >= 1:
            penalty += np.where(np.abs(choices - pitches[:, -1, None]) > WIDEST_LEAP, DISCOURAGED, 0)
        if place >= 2:
            before, last = pitches[:, -2, None], pitches[:, -1, None]
            # Three different pitches are neighbouring semitones just when the distances between them are 1, 1 and 2.
            product = np.abs(last - before) * np.abs(choices - last) * np.abs(choices - before)
            penalty += np.where(product == 2, WAVERING, 0)
        if place >= self._last - 1:
            furthest = 0 if place == self._last else FINAL_LEAP
            penalty += np.where(np.abs(choices - TONIC) > furthest, OFF_THE_TONIC, 0)
        return self._pulled(penalty, place, self._shared.pitches)

    def _for_not_copying(self, so_far: Integers, choices: int) -> PenaltyTable | float:
        source = self._copied[so_far.shape[1]]
        if source == NO_ECHO:
            return 0.0
        return np.where(np.arange(choices) == so_far[:, source, None], 0, AVOIDED)

    def _pulled(self, penalty: PenaltyTable, place: int, wanted: Integers) -> PenaltyTable:
        """With the pull towards the parent's note. A note that is bound answers to no other rule."""
        pull = self._shared.pull[place]
        if pull == BOUND:
            penalty = np.zeros_like(penalty)
        return penalty + np.where(np.arange(penalty.shape[1]) == wanted[place], 0, pull)
