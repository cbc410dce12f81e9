"""Key signatures, and the names that notes take in them."""

from typing import NamedTuple

from studio.audio.keys import Key

FIFTHS = "FCGDAEB"  # The order of the sharps. Going on round it adds a sharp to each name, and going back a flat.
_AWKWARD = {("B", 1), ("E", 1), ("C", -1), ("F", -1)}


class Spelling(NamedTuple):
    letter: str
    alteration: int  # Semitones: 1 is a sharp and -1 a flat.
    octave: int

    def __str__(self) -> str:
        """Such as `F#4` or `Bb3`."""
        accidentals = "#" * self.alteration if self.alteration > 0 else "b" * -self.alteration
        return f"{self.letter}{accidentals}{self.octave}"


def sharps(key: Key) -> int:
    """In its signature. Flats count as negative."""
    name = key.tonic_name
    fifths_from_c = FIFTHS.index(name[0]) - 1 + 7 * (name.count("#") - name.count("b"))
    return fifths_from_c - 3 if key.minor else fifths_from_c


def alteration_in_signature(letter: str, key: Key) -> int:
    return (sharps(key) + 6 - FIFTHS.index(letter)) // 7


def spelt(pitch: int, key: Key) -> Spelling:
    """As the key has it, or else as its usual neighbour: a natural rather than B♯, F♭ or a double accidental."""
    # Places on the line of fifths, where F is 0. The key's own seven notes start at `sharps(key)`.
    own = range(sharps(key), sharps(key) + 7)
    flattest = own.start - 1 if key.minor else own.start - 2  # Minor keys raise more notes than they lower.
    place = next(place for place in range(flattest, flattest + 12) if 7 * (place - 1) % 12 == pitch % 12)
    alteration, letter = divmod(place, 7)
    is_leading_note = key.minor and pitch % 12 == (key.tonic - 1) % 12
    awkward = abs(alteration) > 1 or (FIFTHS[letter], alteration) in _AWKWARD
    if awkward and place not in own and not is_leading_note:
        alteration, letter = divmod(place - 12 if alteration > 0 else place + 12, 7)
    return Spelling(FIFTHS[letter], alteration, (pitch - alteration) // 12 - 1)
