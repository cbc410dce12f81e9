"""Recognising the neurri of a tune that is written with ornaments, and so has more notes than syllables."""

import operator
from dataclasses import replace

from studio.doinu.tune import Doinu, Note
from studio.prosody.neurri import NAMED_NEURRIS, Neurri, parse_neurri

MOST_ORNAMENTS = 0.25  # For each syllable of the whole tune.
LEAP_COST = 0.05  # Quarter notes for each semitone: an ornament moves by step.
REPEATED_PITCH_COST = 1.0  # Likewise. A pitch is struck again for a new syllable.


def in_named_neurri(tune: Doinu, expected: Neurri | None) -> Doinu:
    """The expected neurri, or else the named one that needs fewest ornaments, with those notes marked as held.

    A tune that fits none, or whose puntus are all alike, keeps the neurri that its notes give.
    """
    counts = [len(line) for line in tune.lines]

    def could_be(neurri: Neurri) -> bool:
        has_notes = len(neurri.lines) == len(counts) and all(map(operator.le, neurri.lines, counts, strict=True))
        return has_notes and sum(counts) <= (1 + MOST_ORNAMENTS) * sum(neurri.lines)

    if any(note.held for note in tune.notes):  # Its own words have said where the ornaments are.
        return tune
    if expected and could_be(expected):
        neurri = expected
    elif len(set(tune.neurri.puntus)) > 1 and (named := list(filter(could_be, map(parse_neurri, NAMED_NEURRIS)))):
        neurri = max(named, key=lambda each: sum(each.lines))
    else:
        return tune
    return replace(tune, neurri=neurri, lines=tuple(map(_with_holds, tune.lines, neurri.lines, strict=True)))


def _with_holds(line: tuple[Note, ...], syllables: int) -> tuple[Note, ...]:
    """The spare notes are taken to be those that follow most quickly and smoothly on the one before."""

    def cost(index: int) -> float:
        before, note = line[index - 1], line[index]
        leap = abs(note.pitch - before.pitch)
        return note.end - before.start + (LEAP_COST * leap if leap else REPEATED_PITCH_COST)

    held = sorted(range(1, len(line)), key=cost)[: len(line) - syllables]
    return tuple(replace(note, held=index in held) for index, note in enumerate(line))
