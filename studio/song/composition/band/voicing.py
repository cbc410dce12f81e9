"""Which notes a keyboard, a guitar and a bass play for a chord, and where a capo helps."""

from functools import cache
from itertools import product

from studio.song.composition.chords import Chord

type Voicing = tuple[int, ...]  # MIDI pitches, from the lowest.

KEYBOARD = range(52, 70)  # E3 to A4: above the bass, and not over the voice's top.
OPEN_STRINGS = (40, 45, 50, 55, 59, 64)
LOWEST_BASS = 31  # G1.
HAND_SPAN = 4  # Frets.
_FIRST_VOICING = (55, 60, 64)
_OPEN_SHAPES = [Chord(root) for root in "CDEGA"] + [Chord(root, "m") for root in "DEA"]  # Those with no barre.


@cache
def keyboard_voicing(chord: Chord, before: Voicing = _FIRST_VOICING) -> Voicing:
    """The close position that moves least from the one before. Big chords lose their fifth, and then their root."""
    intervals = list(chord.intervals)
    for spare in (7, 0):
        if len(intervals) > 4 and spare in intervals:
            intervals.remove(spare)
    places = [[p for p in KEYBOARD if p % 12 == (chord.root + interval) % 12] for interval in intervals[:4]]

    def cost(voicing: Voicing) -> float:
        motion = sum(min(abs(pitch - old) for old in before) for pitch in voicing)
        is_open = voicing[-1] - voicing[0] > 12
        is_muddy = voicing[1] - voicing[0] < 3  # A second at the bottom.
        return motion + (12 if is_open else 0) + (4 if is_muddy else 0) + 0.1 * abs(voicing[-1] - _FIRST_VOICING[-1])

    return min((tuple(sorted(pitches)) for pitches in product(*places)), key=cost)


@cache
def guitar_voicing(chord: Chord, capo: int = 0) -> Voicing:
    """The lowest shape that has the bass note at the bottom and every note of the chord. Some strings may be mute."""
    shapes = []
    for fret, lowest_string in product(range(capo, capo + 12), range(3)):
        reach = [range(string + fret, string + fret + HAND_SPAN) for string in OPEN_STRINGS[lowest_string:]]
        bass = [pitch for pitch in reach[0] if pitch % 12 == chord.bass]
        others = [[pitch for pitch in frets if chord.holds(pitch)] or [0] for frets in reach[1:]]
        shapes += [tuple(filter(None, shape)) for shape in product(bass, *others)]
    return max(shapes, key=lambda shape: len({pitch % 12 for pitch in shape}))


def bass_note(pitch_class: int) -> int:
    return LOWEST_BASS + (pitch_class - LOWEST_BASS) % 12


def barre_chords(chords: list[Chord]) -> int:
    open_shapes = {(shape.root, shape.triad) for shape in _OPEN_SHAPES}
    return sum((chord.root, chord.triad) not in open_shapes for chord in chords)
