"""Everything that is settled about a tune before the GAN writes it: its outline, and any notes that it is held to."""

import random
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from studio.audio.keys import Key
from studio.doinu.generation.form_priors import Habits, draw_outline
from studio.doinu.generation.request import Parent, TuneRequest, Variation
from studio.doinu.generation.tokenise import final_tonic, notate
from studio.doinu.generation.tokens import NEW, PITCHES, TONIC, Outline, beat_strengths, puntu_bounds
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, Note, in_lines, ticks

MIDDLE_PITCH = 67
LEANING, BOUND = 2.2, 1e5  # How strongly a note is drawn to its parent's: in nats.
ANYWHERE = -1


@dataclass(frozen=True)
class TuneConstraints:
    commission: TuneRequest
    outline: Outline
    tonic: int | None  # The MIDI pitch to end on, if that cannot wait for the tune.
    pitches: NDArray[np.int64]
    lengths: NDArray[np.int64]
    pull: NDArray[np.float64]  # Towards those, for each syllable.
    next_phase: NDArray[np.int64]  # Where in the bar the following note has to start.

    @property
    def window(self) -> tuple[int, int]:
        """The lowest and highest pitch that the singer's range leaves."""
        if (compass := self.commission.compass) and self.tonic is not None:
            return compass[0] - self.tonic + TONIC, compass[-1] - self.tonic + TONIC
        return 0, PITCHES - 1

    def finished(self, pitches: list[int], lengths: list[int], number: int) -> Doinu:
        outline, parent, commission = self.outline, self.commission.parent, self.commission
        shift = self._shift(min(pitches), max(pitches))
        starts, ends = np.cumsum([0, *lengths[:-1]]), np.cumsum(lengths)
        for end in puntu_bounds(outline.neurri)[1:-1] - 1:  # The singer breathes here.
            ends[end] -= 6 if lengths[end] >= 18 else min(3, lengths[end] - 2)
        notes = [
            Note.between(pitch + shift, int(start), int(end))
            for pitch, start, end in zip(pitches, starts, ends, strict=True)
        ]
        key, lead_in = Key((TONIC + shift) % 12, outline.minor), outline.lead_in / TICKS_PER_QUARTER
        tune = Doinu(
            commission.neurri, in_lines(notes, outline.neurri.lines), key, outline.time_signature, lead_in, number
        )
        if not parent:
            return tune
        source = parent.tune.derived()
        tune = replace(
            tune, number=None, title=source.title, time_signature=source.time_signature, lead_in=source.lead_in
        )
        return _with_locked_lines(tune, parent) if parent.locked else tune

    def _shift(self, lowest: int, highest: int) -> int:
        if self.tonic is not None:
            return self.tonic - TONIC
        compass, wanted = self.commission.compass, self.commission.tonic
        centred = ((compass[0] + compass[-1]) if compass else 2 * MIDDLE_PITCH) - lowest - highest
        shift = -(-centred // 2)
        return shift if wanted is None else shift + (wanted - TONIC - shift + 6) % 12 - 6


def draw_sketch(commission: TuneRequest, habits: Habits, rng: random.Random) -> TuneConstraints:
    parent, neurri = commission.parent, commission.neurri
    if parent and parent.locked:  # A locked line keeps its notes, however many they are.
        counts = [len(parent.tune.lines[n]) if n in parent.locked else count for n, count in enumerate(neurri.lines)]
        neurri = neurri.with_lines(counts)
    opening = sum(commission.accents[:1])  # A weak first syllable wants an upbeat.
    outlines = (
        draw_outline(habits, neurri, commission.minor, commission.time_signature, rng)
        for _ in range(8 if opening else 1)
    )
    outline = max(outlines, key=lambda drawn: opening * beat_strengths(drawn.time_signature)[drawn.lead_in] > 0)
    outline = replace(outline, form=commission.form or outline.form)
    blank = np.zeros(sum(neurri.lines), np.int64)
    sketch = TuneConstraints(
        commission, outline, _tonic(commission), blank, blank, blank.astype(float), blank + ANYWHERE
    )
    return _inherit(sketch, parent) if parent else sketch


def _tonic(commission: TuneRequest) -> int | None:
    if commission.parent:
        return final_tonic(commission.parent.tune)
    if (compass := commission.compass) and commission.tonic is not None:
        ideal = compass[0] + len(compass) / 3  # Tunes reach further above their tonic than below.
        return min((pitch for pitch in compass if pitch % 12 == commission.tonic), key=lambda pitch: abs(pitch - ideal))
    return None


def _inherit(sketch: TuneConstraints, parent: Parent) -> TuneConstraints:
    source, neurri, kinship = notate(parent.tune), sketch.outline.neurri, parent.kinship
    firsts, old_firsts = np.cumsum([0, *neurri.lines]), np.cumsum([0, *map(len, parent.tune.lines)])
    pitches, lengths, phase = (each.copy() for each in (sketch.pitches, sketch.lengths, sketch.next_phase))
    pull = sketch.pull.copy()
    kept = {Variation.LOCKED: parent.locked, Variation.LIKE: range(len(neurri.lines)), Variation.OPENING: [0]}[kinship]
    for line in kept:
        old, new = len(parent.tune.lines[line]), neurri.lines[line]
        count = min(old, new) - (old != new)  # A line of another length has to find its own ending.
        here, there = slice(firsts[line], firsts[line] + count), slice(old_firsts[line], old_firsts[line] + count)
        pitches[here], lengths[here] = source.pitches[there], source.lengths[there]
        pull[here] = LEANING if kinship is Variation.LIKE else BOUND
        if kinship is Variation.LOCKED and line:
            phase[firsts[line] - 1] = ticks(parent.tune.lines[line][0].start + parent.tune.lead_in) % source.outline.bar
    if kinship is Variation.OPENING:
        pull[-1] = 0  # Even a tune of one line has to cadence.
    form = sketch.outline.form if kinship is Variation.OPENING else source.outline.form
    # A free puntu comes too early to copy a locked one, so that echo is given up.
    bound = [bool((part == BOUND).any()) for part in np.split(pull, puntu_bounds(neurri)[1:-1])]
    form = tuple((0, NEW) if bound[place] and not bound[echo[0]] else echo for place, echo in enumerate(form))
    outline = replace(source.outline, neurri=neurri, form=form, regular=True)
    return replace(sketch, outline=outline, pitches=pitches, lengths=lengths, pull=pull, next_phase=phase)


def _with_locked_lines(tune: Doinu, parent: Parent) -> Doinu:
    """The network reads only rounded lengths, so the lines themselves are put back, at their own place in the bar."""
    lines, now, bar = [], 0, ticks(tune.bar_length)
    for place in range(len(tune.lines)):
        holder = parent.tune if place in parent.locked else tune
        line = holder.lines[place]
        first = ticks(line[0].start)
        delay = now - first if holder is tune else -((first - now) // bar) * bar
        lines.append(tuple(Note.between(n.pitch, ticks(n.start) + delay, ticks(n.end) + delay) for n in line))
        following = holder.lines[place + 1][0].start if place + 1 < len(tune.lines) else line[-1].end
        now = ticks(line[-1].end if place + 1 in parent.locked else following) + delay
    return replace(tune, lines=tuple(lines))
