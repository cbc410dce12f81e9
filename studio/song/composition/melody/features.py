"""What the rhythm and pitch networks are told. Training and composing share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.song.composition.composition import ChordChange, chord_at
from studio.song.composition.melody.metre import Strength, steps, strength
from studio.song.composition.melody.recall import RECALL_SIZES, recall_inputs
from studio.song.composition.network import Features, Indices


class Stress(IntEnum):
    WEAK = 0
    STRONG = 1
    HELD = 2  # The note has no syllable of its own.


GAPS = np.array([1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16])  # The steps that may part one syllable from the next.
NO_GAP = len(GAPS)  # Before a line's first syllable.
_PACES = [1.3, 1.7, 2.1, 2.6, 3.3, 4.2, 5.5]  # Bounds of the classes of a line's mean gap.
_LENGTHS = [0.3, 0.6, 0.9, 1.2, 1.9]  # Bounds of the classes of a note's length, in quarter notes.
_STEPS_IN_FOUR = 16
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
STEP = 2  # Semitones.
ECHO_LINES = 4  # How far back a line may look for one to repeat.
REACH = 10  # Semitones either side of a section's centre that a note may take.

RHYTHM = Features(step=16 + 12, gap_before=NO_GAP + 1, pace=len(_PACES) + 1, stresses=4, same_word=2, left=3)
PITCH = Features(
    # The pitch that is being scored.
    interval=26,
    from_second_last=12,
    degree=24,
    above_root=24,
    in_chord=2,
    in_next_chord=2,
    height=2 * REACH + 1,
    from_echo=8,
    from_echo_interval=8,
    from_counted_interval=8,
    from_bar_ago=8,
    from_interval_bar_ago=8,
    from_two_bars_ago=8,
    from_interval_two_bars_ago=8,
    **RECALL_SIZES,
    # Its surroundings.
    last_interval=16,
    second_last_interval=16,
    last_degree=12,
    last_in_chord=2,
    chord_degree=12,
    chromatic_notes=3,
    strength=len(Strength),
    length=len(_LENGTHS) + 1,
    last_length=len(_LENGTHS) + 1,
    stress=len(Stress),
    done=3,
    left=4,
    closes=2,
    echo_match=4,
    echo_spent=2,
)


def rhythm_inputs(
    stressed: Sequence[bool],
    ends_word: Sequence[bool],
    index: int,
    beats_per_bar: int,
    pace: float,
    step: ArrayLike,
    gap_before: ArrayLike,
) -> Indices:
    """For the gap after the syllable at `index`, which starts on `step`. `gap_before` is an index of `GAPS`."""
    in_bar = np.asarray(step) % steps(beats_per_bar)
    return RHYTHM.indices(
        {
            "step": in_bar if beats_per_bar == 4 else _STEPS_IN_FOUR + in_bar,
            "gap_before": gap_before,
            "pace": np.digitize(pace, _PACES),
            "stresses": np.ravel_multi_index((int(stressed[index]), int(stressed[index + 1])), (2, 2)),
            "same_word": not ends_word[index],
            "left": min(len(stressed) - index - 2, 2),
        }
    )


@dataclass(frozen=True)
class Echo:
    """An earlier line that a new one may repeat or answer."""

    notes: tuple[Note, ...]
    chords: tuple[ChordChange, ...]

    def nearest(self, quarters: float) -> int:
        return min(range(len(self.notes)), key=lambda index: abs(self.notes[index].start - quarters))


@dataclass(frozen=True, kw_only=True)
class LinePlan:
    """All of a line but its pitches."""

    key: Key
    beats_per_bar: int
    notes: tuple[Note, ...]  # Only their times are read.
    stresses: tuple[Stress, ...]
    chords: tuple[ChordChange, ...]
    centre: int  # The pitch that its section moves around. A chorus has a higher one than a verse.
    closes: bool  # Whether it brings the tune home.
    echo: Echo | None
    before: tuple[Note, ...]  # The tune so far, counted from this line's first bar line.

    @property
    def candidates(self) -> Indices:
        return np.arange(self.centre - REACH, self.centre + REACH + 1)


def best_echo(notes: Sequence[Note], chords: Sequence[ChordChange], earlier: Sequence[Echo]) -> Echo | None:
    """The earlier line that is most like this one in rhythm and chords; of equals, the latest."""

    def likeness(echo: Echo) -> float:
        starts = {steps(note.start) for note in echo.notes}
        in_time = sum(steps(note.start) in starts for note in notes) / max(len(notes), len(starts))
        same_chord = [chord_at(chords, note.start).root == chord_at(echo.chords, note.start).root for note in notes]
        return in_time + float(np.mean(same_chord))

    return max(reversed(earlier), key=likeness, default=None)


def pitch_inputs(plan: LinePlan, index: int, drafts: Indices) -> Indices:
    """(drafts, candidates, features) for the note at `index`. `drafts` has the line's pitches up to it."""
    earlier = np.array([note.pitch for note in plan.before], np.int64)
    history = np.column_stack([np.tile(earlier, (len(drafts), 1)), drafts])
    note, pitch, echo = plan.notes[index], plan.candidates[None, :], plan.echo
    before = plan.notes[max(index - 1, 0)]
    third_last, second_last, last = np.split(np.pad(history, ((0, 0), (3, 0)))[:, -3:], 3, axis=1)  # 0 is unknown.
    chord = chord_at(plan.chords, note.start)
    from_echo, from_echo_interval, echo_match = _against_echo(plan, note, pitch, last)
    bar_ago = _against_bars_ago(plan, index, history, bars=1)
    two_bars_ago = _against_bars_ago(plan, index, history, bars=2)
    is_chromatic = ~_among(history - major_tonic(plan.key), MAJOR_SCALE).astype(bool)
    return PITCH.indices(
        {
            "interval": _difference(pitch, last, 12),
            "from_second_last": _difference(pitch, second_last, 5),
            "degree": (pitch - plan.key.tonic) % 12 + (12 if plan.key.minor else 0),
            "above_root": (pitch - chord.root) % 12 + (12 if chord.minor else 0),
            "in_chord": _among(pitch, chord.pitch_classes),
            "in_next_chord": _among(pitch, chord_at(plan.chords, note.end).pitch_classes),
            "height": pitch - plan.centre + REACH,
            "from_echo": from_echo,
            "from_echo_interval": from_echo_interval,
            "from_counted_interval": _against_counted_echo(echo, index, pitch, last),
            "from_bar_ago": bar_ago[0],
            "from_interval_bar_ago": bar_ago[1],
            "from_two_bars_ago": two_bars_ago[0],
            "from_interval_two_bars_ago": two_bars_ago[1],
            **recall_inputs(history, plan.candidates),
            "last_interval": _difference(last, second_last, 7),
            "second_last_interval": _difference(second_last, third_last, 7),
            "last_degree": (last - major_tonic(plan.key)) % 12,
            "last_in_chord": _among(last, chord_at(plan.chords, before.start).pitch_classes),
            "chord_degree": (chord.root - major_tonic(plan.key)) % 12,
            "chromatic_notes": np.minimum(is_chromatic.sum(1, keepdims=True), 2),
            "strength": strength(steps(note.start), plan.beats_per_bar),
            "length": np.digitize(note.length, _LENGTHS),
            "last_length": np.digitize(before.length, _LENGTHS),
            "stress": plan.stresses[index],
            "done": min(index, 2),
            "left": min(len(plan.notes) - index - 1, 3),
            "closes": plan.closes,
            "echo_match": echo_match,
            "echo_spent": bool(echo and index and echo.nearest(note.start) == echo.nearest(before.start)),
        }
    )


def major_tonic(key: Key) -> int:
    """Of the major key with the same signature."""
    return (key.tonic + 3) % 12 if key.minor else key.tonic


def _against_echo(plan: LinePlan, note: Note, pitch: Indices, last: Indices) -> tuple[Indices, Indices, int]:
    """How far each pitch is from repeating the echo, and from repeating its step; and how alike the two places are."""
    if not (echo := plan.echo):
        unknown = _difference(pitch, np.zeros_like(last), 3)
        return unknown, unknown, 0
    index = echo.nearest(note.start)
    echoed = echo.notes[index]
    interval = echoed.pitch - echo.notes[max(index - 1, 0)].pitch
    same_time = steps(echoed.start) == steps(note.start)
    same_chord = chord_at(echo.chords, echoed.start).root == chord_at(plan.chords, note.start).root
    match = int(np.ravel_multi_index((int(same_time), int(same_chord)), (2, 2)))
    return _difference(pitch, np.array(echoed.pitch), 3), _difference(pitch - interval, last, 3), match


def _against_counted_echo(echo: Echo | None, index: int, pitch: Indices, last: Indices) -> Indices:
    """How far each pitch is from the echo's step at the same count of notes, which keeps a motif in another rhythm."""
    if not echo or not 0 < index < len(echo.notes):
        return _difference(pitch, np.zeros_like(last), 3)
    interval = echo.notes[index].pitch - echo.notes[index - 1].pitch
    return _difference(pitch - interval, last, 3)


def _against_bars_ago(plan: LinePlan, index: int, history: Indices, bars: int) -> tuple[Indices, Indices]:
    """How far each pitch is from the note that began that many bars ago, and from repeating its step."""
    pitch, unknown = plan.candidates[None, :], np.zeros((len(history), 1), np.int64)
    starts = [steps(note.start) for note in (*plan.before, *plan.notes[:index])]
    then = steps(plan.notes[index].start - bars * plan.beats_per_bar)
    if then not in starts:
        return _difference(pitch, unknown, 3), _difference(pitch, unknown, 3)
    place = starts.index(then)
    interval = history[:, [place]] - history[:, [max(place - 1, 0)]]
    return _difference(pitch, history[:, [place]], 3), _difference(pitch - interval, history[:, -1:], 3)


def _difference(pitch: Indices, earlier: Indices, most: int) -> Indices:
    """Clipped and counted from zero, with one more value for an earlier pitch that is unknown."""
    return np.where(earlier == 0, 2 * most + 1, np.clip(pitch - earlier, -most, most) + most)


def _among(pitch: Indices, pitch_classes: tuple[int, ...]) -> Indices:
    table = np.zeros(12, np.int64)
    table[list(pitch_classes)] = 1
    return table[pitch % 12]
