"""Musical keys and their names."""

import re
from dataclasses import dataclass

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

NOTE_NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


def pitch_name(pitch: int) -> str:
    return f"{NOTE_NAMES[pitch % 12]}{pitch // 12 - 1}"


def note_title(name: str) -> str:
    letters = {"C": tr("C"), "D": tr("D"), "E": tr("E"), "F": tr("F"), "G": tr("G"), "A": tr("A"), "B": tr("B")}
    return letters[name[0]] + name[1:].replace("b", "♭").replace("#", "♯")


def parse_pitch(name: str) -> int | None:
    """Middle C is C4."""
    if not (match := re.fullmatch("([a-g])([#♯b♭]?)([0-9])", name.lower())):
        return None
    accidental = {"#": 1, "♯": 1, "": 0}.get(match[2], -1)
    return NOTE_NAMES.index(match[1].upper()) + accidental + 12 * (int(match[3]) + 1)


def parse_tonic(name: str) -> int:
    if (pitch := parse_pitch(f"{name.strip()}4")) is None:
        raise Refusal(tr("“{0}” is not a key. Give a note such as G, Bb or F#.", name[:20]))
    return pitch % 12


@dataclass(frozen=True)
class Key:
    tonic: int  # Pitch class; C is 0.
    minor: bool

    @property
    def tonic_name(self) -> str:
        """Spelt as in the usual key signature."""
        return {(1, False): "Db", (8, True): "G#"}.get((self.tonic, self.minor), NOTE_NAMES[self.tonic])

    @property
    def title(self) -> str:
        """In the user's language."""
        note = note_title(self.tonic_name)
        return tr("{0} minor", note) if self.minor else tr("{0} major", note)

    @property
    def camelot(self) -> str:
        """Its place on DJs' wheel of fifths, where C major is 8B and A minor 8A."""
        major = self.tonic + 3 if self.minor else self.tonic
        return f"{(7 * major + 7) % 12 + 1}{'A' if self.minor else 'B'}"

    def __str__(self) -> str:
        return f"{self.tonic_name} {'minor' if self.minor else 'major'}"


def parse_key(text: str) -> Key:
    """As `str` writes it."""
    tonic, _, mode = text.partition(" ")
    return Key(parse_tonic(tonic), mode == "minor")
