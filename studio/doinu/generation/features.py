"""What the networks know before each note, worked out one note at a time.

They read *columns*: small whole numbers, such as the last pitch or the place in the bar. For each length or pitch that
could come next they also get:

- *recalls*: how often the tune has already made that choice in contexts like this one, since a real tune keeps
  returning to its own figures;
- *hints*: yes or no, such as whether the pitch is in the tune's scale;
- its *move*: the degrees of the scale from the last pitch, or the place in the bar where that length would end.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from studio.doinu.generation.cues import CUE_SIZES, PLAN_CUE_SIZES, cues
from studio.doinu.generation.tokens import (
    LENGTHS,
    LONGEST_BAR,
    NO_ECHO,
    PITCHES,
    TIME_SIGNATURES,
    Integers,
    Outline,
    TuneTokens,
    echoed_syllables,
)

NO_PITCH = PITCHES
NO_LENGTH = len(LENGTHS)
INTERVALS = 2 * PITCHES + 1  # Semitones up or down, counted from `-PITCHES`.
NO_ECHO_THERE, DIFFERED, COPIED = ECHO_OUTCOMES = range(3)
MANY_UNUSED = 4
# How many values each column takes. A model's weights depend on their order.
COLUMN_SIZES = CUE_SIZES | {
    "beat": LONGEST_BAR * len(TIME_SIGNATURES),  # The tick of the bar, with a range for each time signature.
    "last_pitch": PITCHES + 1,
    "last_length": len(LENGTHS) + 1,
    "echo_pitch": PITCHES + 1,  # Of the matching note in the puntu that this one echoes.
    "echo_length": len(LENGTHS) + 1,
    "last_interval": INTERVALS,
    "last_pitch_echoed": len(ECHO_OUTCOMES),
    "last_length_echoed": len(ECHO_OUTCOMES),
    "lowest_so_far": PITCHES + 1,
    "highest_so_far": PITCHES + 1,
}
PLAN_COLUMN_SIZES = PLAN_CUE_SIZES | {
    "rhythm_echo_length": len(LENGTHS) + 1,
    "last_rhythm_echoed": len(ECHO_OUTCOMES),
    "ticks_to_next_entry": LONGEST_BAR,
    "unused_pitches": MANY_UNUSED + 1,
    "unused_values": MANY_UNUSED + 1,
}
CONTEXTS = 6
RECALLED_NOTES = 128  # More than the longest named neurri has. With this limit, a note costs the same in any tune.
LENGTH_HINTS = 4
PITCH_HINTS = 5
IN_PLAN = 0  # The first hint of each kind: whether the outline allows that choice.
WIDEST_MOVE = 7  # Degrees.
PITCH_MOVES = 2 * WIDEST_MOVE + 1
_KEY_BASE = 64  # Larger than any part of a context.


class Features(NamedTuple):
    """Each has the axes (tunes, syllables), and then these."""

    columns: Tensor  # (COLUMN_SIZES,)
    plan_columns: Tensor  # (PLAN_COLUMN_SIZES,)
    length_recalls: Tensor  # (CONTEXTS, LENGTHS)
    length_hints: Tensor  # (LENGTH_HINTS, LENGTHS)
    length_moves: Tensor  # (LENGTHS,), below LONGEST_BAR.
    pitch_recalls: Tensor  # (CONTEXTS, PITCHES)
    pitch_hints: Tensor  # (PITCH_HINTS, PITCHES)
    pitch_moves: Tensor  # (PITCHES,), below PITCH_MOVES.

    def column(self, name: str) -> Tensor:
        return self.columns[..., list(COLUMN_SIZES).index(name)]

    def to(self, device: torch.device) -> Features:
        return Features(*(part.to(device) for part in self))


@dataclass(frozen=True)
class Tunes:
    """A batch of whole tunes, padded to the longest."""

    features: Features
    lengths: Tensor  # (tunes, syllables), indices into LENGTHS.
    pitches: Tensor  # (tunes, syllables)
    sung: Tensor  # (tunes, syllables): false in the padding.

    @staticmethod
    def of(tunes: list[TuneTokens], device: torch.device) -> Tunes:
        draft = Draft([tune.outline for tune in tunes])
        lengths, pitches = _padded([tune.lengths for tune in tunes]), _padded([tune.pitches for tune in tunes])
        for place in range(draft.syllables):
            draft.next_features()
            draft.append(lengths[:, place], pitches[:, place])
        return draft.finished(device)

    def rows(self, chosen: list[int]) -> Tunes:
        """Those tunes, without the padding that none of them needs."""
        end = int(self.sung[chosen].sum(1).max())
        features = Features(*(part[chosen, :end] for part in self.features))
        return Tunes(features, self.lengths[chosen, :end], self.pitches[chosen, :end], self.sung[chosen, :end])


class _Voice:
    """One side of the notes, either their lengths or their pitches, as it is written. Arrays start with (tunes,)."""

    def __init__(self, in_plan: NDArray[np.bool_], syllables: int) -> None:
        tunes, self.choices = in_plan.shape
        self.in_plan = in_plan
        self.unused = in_plan.copy()
        self.values = np.zeros((tunes, syllables), np.int64)
        self.place = 0
        self._rows = np.arange(tunes)
        self._chosen = np.zeros((tunes, syllables, self.choices), np.float32)  # One-hot.
        self._contexts = np.zeros((tunes, CONTEXTS, syllables), np.int64)

    def append(self, values: Integers) -> None:
        self.values[:, self.place] = values
        self._chosen[self._rows, self.place, values] = 1
        self.unused[self._rows, values] = False
        self.place += 1

    def at(self, places: Integers) -> Integers:
        """Each tune's value there. Before the first note it is `choices`, which stands for none."""
        return np.where(places < 0, self.choices, self.values[self._rows, np.maximum(places, 0)])

    def ago(self, notes: int) -> Integers:
        return self.values[:, self.place - notes] if notes <= self.place else np.full(len(self._rows), self.choices)

    def is_value(self, values: Integers) -> NDArray[np.bool_]:
        """(tunes, choices)"""
        return np.equal(values[:, None], np.arange(self.choices))

    def last_echo_outcome(self, echoed: Integers) -> Integers:
        """Whether the last note copied the one that it could echo."""
        source = echoed[:, max(self.place - 1, 0)]
        outcome = np.where(self.at(source) == self.ago(1), COPIED, DIFFERED)
        return np.where(source == NO_ECHO, NO_ECHO_THERE, outcome)

    def recalls(self, contexts: list[list[Integers]]) -> NDArray[np.uint8]:
        """(tunes, CONTEXTS, choices): how often each choice was made after each context, a list of things to match."""
        for number, parts in enumerate(contexts):
            key = np.zeros(len(self._rows), np.int64)
            for part in parts:
                key = key * _KEY_BASE + part
            self._contexts[:, number, self.place] = key
        recent = slice(max(0, self.place - RECALLED_NOTES), self.place)
        alike = self._contexts[:, :, recent] == self._contexts[:, :, self.place, None]
        counts: NDArray[np.float32] = alike.astype(np.float32) @ self._chosen[:, recent]
        return counts.astype(np.uint8)


class Draft:
    """A batch of tunes being written. For each syllable, call `next_features` and then `append`.

    It works in NumPy, whose small operations cost a fifth of torch's.
    """

    def __init__(self, outlines: list[Outline]) -> None:
        cues_of = {outline: cues(outline) for outline in set(outlines)}
        self._cues = {name: _padded([cues_of[each][name] for each in outlines]) for name in cues_of[outlines[0]]}
        self._echoed = _padded([echoed_syllables(each.neurri, each.form) for each in outlines], NO_ECHO)
        self._rhythm_echoed = _padded([echoed_syllables(each.neurri, each.rhythmic_form) for each in outlines], NO_ECHO)
        self.syllables = self._echoed.shape[1]
        self._sung = np.arange(self.syllables) < np.array([[sum(each.neurri.lines)] for each in outlines])
        self._bar = np.array([each.bar for each in outlines])
        self._tick = np.array([each.lead_in for each in outlines])  # Of the bar, where the next note starts.
        values = [[length in each.note_values for length in LENGTHS.tolist()] for each in outlines]
        scales = [[pitch in each.scale for pitch in range(PITCHES)] for each in outlines]
        self._lengths = _Voice(np.array(values), self.syllables)
        self._pitches = _Voice(np.array(scales), self.syllables)
        self._degrees = np.cumsum(scales, 1)  # (tunes, PITCHES)
        self._lowest = self._highest = np.full(len(outlines), NO_PITCH)
        self._steps: list[list[NDArray[np.generic]]] = []

    @property
    def lengths(self) -> Integers:
        """(tunes, notes so far)"""
        return self._lengths.values[:, : self._lengths.place]

    @property
    def pitches(self) -> Integers:
        """(tunes, notes so far)"""
        return self._pitches.values[:, : self._pitches.place]

    def next_features(self) -> Features:
        """For one syllable."""
        cue = {name: values[:, self._pitches.place] for name, values in self._cues.items()}
        known = cue | self._known(cue)
        slot = 2 * cue["to_line_end"] + cue["line_ends_puntu"]  # The same for a syllable's match in each puntu.
        step: list[NDArray[np.generic]] = [
            np.stack([known[name] for name in COLUMN_SIZES], 1),
            np.stack([known[name] for name in PLAN_COLUMN_SIZES], 1),
            *self._length_options(known, slot),
            *self._pitch_options(known, slot),
        ]
        self._steps.append(step)
        return Features(*(torch.from_numpy(part[:, None]) for part in step))

    def append(self, lengths: Integers, pitches: Integers) -> None:
        self._lowest = np.minimum(self._lowest, pitches)
        self._highest = np.maximum(self._highest, pitches) if self._pitches.place else pitches
        self._tick = (self._tick + LENGTHS[lengths]) % self._bar
        self._lengths.append(lengths)
        self._pitches.append(pitches)

    def finished(self, device: torch.device) -> Tunes:
        features = Features(*(torch.from_numpy(np.stack(parts, 1)) for parts in zip(*self._steps, strict=True)))
        notes = (torch.from_numpy(part).to(device) for part in (self.lengths, self.pitches, self._sung))
        return Tunes(features.to(device), *notes)

    def _known(self, cue: dict[str, Integers]) -> dict[str, Integers]:
        lengths, pitches, place = self._lengths, self._pitches, self._pitches.place
        # The first note is reached from pitch 0, and there is no interval before it.
        interval = pitches.ago(1) - (pitches.ago(2) if place > 1 else 0) + PITCHES
        return {
            "beat": LONGEST_BAR * cue["time_signature"] + self._tick,
            "last_pitch": pitches.ago(1),
            "last_length": lengths.ago(1),
            "echo_pitch": pitches.at(self._echoed[:, place]),
            "echo_length": lengths.at(self._echoed[:, place]),
            "last_interval": interval if place else np.zeros_like(interval),
            "last_pitch_echoed": pitches.last_echo_outcome(self._echoed),
            "last_length_echoed": lengths.last_echo_outcome(self._echoed),
            "lowest_so_far": self._lowest,
            "highest_so_far": self._highest,
            "rhythm_echo_length": lengths.at(self._rhythm_echoed[:, place]),
            "last_rhythm_echoed": lengths.last_echo_outcome(self._rhythm_echoed),
            "ticks_to_next_entry": (cue["next_entry"] - self._tick) % self._bar,
            "unused_pitches": np.minimum(pitches.unused.sum(1), MANY_UNUSED),
            "unused_values": np.minimum(lengths.unused.sum(1), MANY_UNUSED),
        }

    def _length_options(self, known: dict[str, Integers], slot: Integers) -> list[NDArray[np.generic]]:
        lengths = self._lengths
        last, second, third = lengths.ago(1), lengths.ago(2), lengths.ago(3)
        contexts = [[], [last], [last, second, third], [self._tick, last], [slot], [slot, last, second]]
        ends = (self._tick[:, None] + LENGTHS) % self._bar[:, None]
        is_cadence = ((known["to_line_end"] == 0) & (known["line_ends_puntu"] == 1))[:, None]
        hints = [
            lengths.in_plan | is_cadence,
            lengths.unused,
            lengths.is_value(known["rhythm_echo_length"]),
            is_cadence & (ends == known["next_entry"][:, None]),
        ]
        return [lengths.recalls(contexts), np.stack(hints, 1), ends.astype(np.uint8)]

    def _pitch_options(self, known: dict[str, Integers], slot: Integers) -> list[NDArray[np.generic]]:
        pitches = self._pitches
        last, second, third = pitches.ago(1), pitches.ago(2), pitches.ago(3)
        contexts = [[], [last], [last, second], [last, second, third], [slot], [slot, last]]
        moves = self._degrees - self._degree_of(last)
        echoed = self._echoed[:, pitches.place]
        echoed_move = self._degree_of(known["echo_pitch"]) - self._degree_of(pitches.at(echoed - 1))
        hints = [
            pitches.in_plan,
            pitches.unused,
            pitches.unused & pitches.is_value(known["lowest_in_scale"]),
            pitches.unused & pitches.is_value(known["highest_in_scale"]),
            (moves == echoed_move) & (echoed > 0)[:, None],  # The echo's figure, from whichever degree.
        ]
        moves = moves.clip(-WIDEST_MOVE, WIDEST_MOVE) + WIDEST_MOVE
        return [pitches.recalls(contexts), np.stack(hints, 1), moves.astype(np.uint8)]

    def _degree_of(self, pitches: Integers) -> Integers:
        """(tunes, 1). No pitch counts as the top of the scale."""
        return np.take_along_axis(self._degrees, np.minimum(pitches, PITCHES - 1)[:, None], 1)


def _padded(rows: list[Integers], padding: int = 0) -> Integers:
    return pad_sequence([torch.from_numpy(row) for row in rows], batch_first=True, padding_value=padding).numpy()
