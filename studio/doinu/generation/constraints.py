"""Everything that is settled about a tune before the GAN writes it: its outline, and any notes that it is held to."""

import random
from dataclasses import dataclass, replace
from itertools import cycle, islice

import numpy as np
from numpy.typing import NDArray

from studio.doinu.generation.form_priors import Priors
from studio.doinu.generation.request import Parent, TuneRequest, Variation
from studio.doinu.generation.tokenise import final_tonic, tokenise
from studio.doinu.generation.tokens import (
    CLOSE,
    NEW,
    PITCHES,
    QUAVER,
    TONIC,
    Echoes,
    Integers,
    Outline,
    beat_strengths,
    puntu_bounds,
)
from studio.doinu.tune import ticks
from studio.prosody.neurri import Neurri

LEANING = 2.2  # Nats that draw a note to its parent's, in a tune that is to be like it.
BOUND = 1e5  # The same, for a note that has to stay.
ANYWHERE = -1
WIDEST_RANGE = 17  # Semitones.
TRIES_FOR_OPENING = 8  # Rhythms drawn in search of one that suits the first syllable's stress.
FEWEST_DEGREES = 5  # A parent with fewer pitches is no guide to the scale.


@dataclass(frozen=True)
class TuneConstraints:
    """The arrays are (syllables,)."""

    request: TuneRequest
    outline: Outline
    tonic: int | None  # The MIDI pitch to end on, if that cannot wait for the tune.
    pitches: Integers
    lengths: Integers
    pull: NDArray[np.float64]  # Towards those, in nats.
    next_entry: Integers  # The tick of the bar where the following note has to start, or `ANYWHERE`.


def allowed_pitches(request: TuneRequest) -> range:
    """Those that the singer's range leaves."""
    tonic = _fixed_tonic(request)
    if not request.compass or tonic is None:
        return range(PITCHES)
    return range(request.compass.start - tonic + TONIC, request.compass.stop - tonic + TONIC)


def widest_range(request: TuneRequest) -> int:
    """Semitones from the lowest note to the highest."""
    if not request.compass:
        return WIDEST_RANGE
    span = request.compass[-1] - request.compass[0]
    # With a semitone to spare, one of two neighbouring keys always has an easy signature.
    return min(WIDEST_RANGE, span - 1 if _fixed_tonic(request) is None else span)


def draw_constraints(request: TuneRequest, priors: Priors, rng: random.Random) -> TuneConstraints:
    parent, neurri = request.parent, request.neurri
    if parent and parent.locked:  # A locked line keeps its notes, however many they are.
        counts = list(neurri.lines)
        for line in parent.locked:
            counts[line] = len(parent.tune.lines[line])
        neurri = neurri.with_lines(counts)
    outline, syllables = _draw_outline(request, neurri, priors, rng), sum(neurri.lines)
    free = TuneConstraints(
        request=request,
        outline=outline,
        tonic=_fixed_tonic(request),
        pitches=np.zeros(syllables, np.int64),
        lengths=np.zeros(syllables, np.int64),
        pull=np.zeros(syllables),
        next_entry=_next_entries(outline),
    )
    return _inherit(free, parent) if parent else free


def _draw_outline(request: TuneRequest, neurri: Neurri, priors: Priors, rng: random.Random) -> Outline:
    allowed, widest = allowed_pitches(request), widest_range(request)

    def singable(scale: frozenset[int]) -> bool:
        lowest, highest = min(scale), max(scale)
        return lowest in allowed and highest in allowed and highest - lowest <= widest

    melody = priors.melodic_plan(neurri, request.minor, singable, rng)
    for _ in range(TRIES_FOR_OPENING):  # A weak first syllable wants an upbeat, and a strong one a beat.
        rhythm = priors.rhythmic_plan(neurri, request.time_signature, rng)
        first_accent = request.accents[0] if request.accents else 0
        if first_accent * beat_strengths(rhythm.time_signature)[rhythm.entries[0]] >= 0:
            break
    outline = Outline(
        neurri=neurri,
        minor=melody.minor,
        scale=melody.scale,
        form=request.form or melody.form,
        time_signature=rhythm.time_signature,
        entries=rhythm.entries,
        note_values=rhythm.note_values,
        rhythmic_form=rhythm.form,
    )
    return _with_repeats_in_step(outline)


def _with_repeats_in_step(outline: Outline) -> Outline:
    """A puntu that repeats another's melody, or all but, repeats its rhythm and starts on the same beat."""
    entries, rhythmic_form = list(outline.entries), list(outline.rhythmic_form)
    for puntu, (source, closeness) in enumerate(outline.form):
        if closeness >= CLOSE:
            entries[puntu], rhythmic_form[puntu] = entries[source], (source, closeness)
        elif rhythmic_form[puntu][1] >= CLOSE:
            entries[puntu] = entries[rhythmic_form[puntu][0]]
    return replace(outline, entries=tuple(entries), rhythmic_form=tuple(rhythmic_form))


def _next_entries(outline: Outline) -> Integers:
    bounds = puntu_bounds(outline.neurri)
    next_entry = np.full(bounds[-1], ANYWHERE)
    next_entry[bounds[1:-1] - 1] = outline.entries[1:]
    return next_entry


def _fixed_tonic(request: TuneRequest) -> int | None:
    if request.parent:
        return final_tonic(request.parent.tune)
    if (compass := request.compass) and request.tonic is not None:
        ideal = compass[0] + len(compass) / 3  # Tunes reach further above their tonic than below.
        return min((pitch for pitch in compass if pitch % 12 == request.tonic), key=lambda pitch: abs(pitch - ideal))
    return None


def _inherit(free: TuneConstraints, parent: Parent) -> TuneConstraints:
    source, neurri, variation = tokenise(parent.tune), free.outline.neurri, parent.variation
    outline = _inherited_outline(free.outline, source.outline, variation)
    firsts = np.cumsum([0, *neurri.lines])
    parent_firsts = np.cumsum([0, *map(len, parent.tune.lines)])
    pitches, lengths, pull = free.pitches.copy(), free.lengths.copy(), free.pull.copy()
    next_entry = _next_entries(outline)
    kept = {Variation.LOCKED: parent.locked, Variation.LIKE: range(len(neurri.lines)), Variation.OPENING: [0]}[
        variation
    ]
    for line in kept:
        old, new = len(parent.tune.lines[line]), neurri.lines[line]
        count = new if old == new else min(old, new) - 1  # A line of another length has to find its own ending.
        here = slice(firsts[line], firsts[line] + count)
        there = slice(parent_firsts[line], parent_firsts[line] + count)
        pitches[here] = source.pitches[there].clip(0, PITCHES - 1)
        lengths[here] = source.lengths[there]
        pull[here] = LEANING if variation is Variation.LIKE else BOUND
        if variation is Variation.LOCKED and line > 0:
            next_entry[firsts[line] - 1] = ticks(parent.tune.lead_in + parent.tune.lines[line][0].start) % outline.bar
    if variation is Variation.OPENING:
        pull[-1] = 0  # Even a tune of one line has to cadence.
    bound = [bool((part == BOUND).any()) for part in np.split(pull, puntu_bounds(neurri)[1:-1])]
    outline = replace(
        outline, form=_in_order(outline.form, bound), rhythmic_form=_in_order(outline.rhythmic_form, bound)
    )
    return replace(free, outline=outline, pitches=pitches, lengths=lengths, pull=pull, next_entry=next_entry)


def _inherited_outline(drawn: Outline, parent: Outline, variation: Variation) -> Outline:
    """The parent's mode, scale and bars. A tune that takes only its opening has forms of its own."""
    scale = parent.scale | {TONIC} if len(parent.scale) >= FEWEST_DEGREES else frozenset(range(PITCHES))
    outline = replace(parent, neurri=drawn.neurri, scale=scale, note_values=parent.note_values | {QUAVER, 2 * QUAVER})
    if variation is not Variation.OPENING:
        return outline
    entries = tuple(islice(cycle(parent.entries), len(drawn.entries)))
    return _with_repeats_in_step(replace(outline, entries=entries, form=drawn.form, rhythmic_form=drawn.rhythmic_form))


def _in_order(form: Echoes, bound: list[bool]) -> Echoes:
    """A free puntu comes too early to copy a locked one, so that echo is given up."""
    return tuple(
        (0, NEW) if bound[puntu] and not bound[source] else (source, closeness)
        for puntu, (source, closeness) in enumerate(form)
    )
