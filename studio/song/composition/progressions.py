"""Laying chords over phrases: a style's progressions, or the chords that were typed with the words."""

import math
from collections.abc import Sequence
from dataclasses import replace

from studio.audio.keys import Key
from studio.song.composition.chords import Chord, chord_on
from studio.song.composition.composition import ChordChange, Phrase, chords_between

type Bars = Sequence[Sequence[Chord]]  # The chords of each bar.


def parse_progression(progression: str, key: Key) -> Bars:
    """From Roman numerals and bar lines, such as `I | IV V`."""
    return [[chord_on(numeral, key) for numeral in bar.split()] for bar in progression.split("|")]


def changes_of(bars: Bars, bar_length: float) -> tuple[ChordChange, ...]:
    """A bar's chords share its beats evenly; the first takes any that are left over."""
    changes: list[ChordChange] = []
    for number, chords in enumerate(bars):
        for index, chord in enumerate(chords[: math.floor(bar_length)]):
            beat = math.ceil(index * bar_length / min(len(chords), math.floor(bar_length)))
            if not changes or chord != changes[-1].chord:
                changes.append(ChordChange(number * bar_length + beat, chord))
    return tuple(changes)


def with_progression(phrases: Sequence[Phrase], loop: Bars, cadence: Bars | None, bar_length: float) -> list[Phrase]:
    """The loop goes round under the phrases, and a cadence takes the place of its last ones."""
    bars = [loop[number % len(loop)] for number in range(sum(phrase.bars for phrase in phrases))]
    if cadence:
        last = phrases[-1].bars
        approach, home = cadence
        closing = [approach, home] if last < 4 else [approach[:1], approach[-1:], home, home]
        bars[-min(last, len(closing)) :] = closing[-last:]
    changes, start, laid = changes_of(bars, bar_length), 0.0, []
    for phrase in phrases:
        end = start + phrase.bars * bar_length
        laid.append(replace(phrase, chords=chords_between(changes, start, end)))
        start = end
    return laid


def with_typed_chords(phrases: Sequence[Phrase], bar_length: float) -> list[Phrase]:
    """A chord sounds on until the next is typed. If the typing stops early, the lines that have it go round again."""
    sounding = next(chord for phrase in phrases for _, chord in phrase.typed)
    typed_lines = 1 + max(index for index, phrase in enumerate(phrases) if phrase.typed)
    # One bare line after several may well stay on its chord.
    stops_early = len(phrases) - typed_lines >= min(2, typed_lines)
    laid: list[Phrase] = []
    for index, phrase in enumerate(phrases):
        if stops_early and index >= typed_lines:
            chords = stretched_chords(laid[index - typed_lines], phrase.bars)
        else:
            chords = typed_changes(phrase, bar_length, sounding)
        laid.append(replace(phrase, chords=chords))
        sounding = chords[-1].chord
    return laid


def stretched_chords(model: Phrase, bars: int) -> tuple[ChordChange, ...]:
    """The model's chords, spread over that many bars."""
    return tuple(replace(change, start=change.start * bars / max(model.bars, 1)) for change in model.chords)


def typed_changes(phrase: Phrase, bar_length: float, sounding: Chord | None) -> tuple[ChordChange, ...]:
    """Each typed chord comes in on the strong beat before its syllable, or on its own beat if that is taken."""
    onsets = [note.start for index, note in enumerate(phrase.notes) if index not in phrase.holds]
    length = phrase.bars * bar_length
    stride = 2 if bar_length == 4 else bar_length
    changes: list[ChordChange] = []
    for number, (syllable, chord) in enumerate(phrase.typed):
        if syllable == 0:
            start = 0.0
        elif syllable < len(onsets):
            start = onsets[syllable] // stride * stride
            taken = number > 0 and start <= onsets[phrase.typed[number - 1][0]]
            if taken or start <= 0:
                start = math.floor(onsets[syllable])
        else:
            start = (onsets[-1] // stride + 1) * stride
        earliest = changes[-1].start + 1 if changes else 0
        latest = length - (len(phrase.typed) - number)  # Leaves a beat for each that follows.
        changes.append(ChordChange(float(min(max(start, earliest), latest)), chord))
    if sounding and not (changes and changes[0].start == 0):
        changes.insert(0, ChordChange(0.0, sounding))
    return tuple(changes)
