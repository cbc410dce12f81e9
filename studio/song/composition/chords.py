"""Chords: reading their names, their notes, and transposing them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from studio.audio.keys import Key, parse_tonic
from studio.doinu.spelling import FIFTHS, spelt
from studio.prosody.reader.chords import is_chord

LONGEST_NAME = 24
_SOLFEGE = {"do": "C", "re": "D", "ré": "D", "mi": "E", "fa": "F", "sol": "G", "la": "A", "si": "B"}
# `Fadd9` and `Faug` are chords on F, not on Fa.
_NOTE = r"(?i:do|re|ré|mi|fa(?!dd|ug|lt)|sol|la|si|[a-g])[#b]?"
_NAME = re.compile(rf"(?P<root>{_NOTE})(?P<suffix>.*?)(?:/(?P<bass>{_NOTE}))?")
_NUMERAL = re.compile(r"(?P<flat>b?)(?P<degree>(?i:vii|vi|v|iv|iii|ii|i))(?P<suffix>.*)")
_DEGREES = {"i": 0, "ii": 2, "iii": 4, "iv": 5, "v": 7, "vi": 9, "vii": 11}
_EXTENSIONS = {"2": 2, "4": 5, "6": 9, "9": 2, "11": 5, "13": 9}  # Semitones above the root.
_MINOR = re.compile("m(?!aj)|-")
_DIMINISHED = re.compile("dim|[°ºø]")
_MAJOR_SEVENTH = re.compile("(?:[Mm]aj|M)(?:7|9|11|13)|7M|Δ")


@dataclass(frozen=True)
class Chord:
    root_name: str  # Such as `F#`.
    suffix: str = ""  # As typed, such as `m7(b5)`.
    bass_name: str = ""  # Empty if the root is in the bass.

    def __str__(self) -> str:
        return self.root_name + self.suffix + (f"/{self.bass_name}" if self.bass_name else "")

    @cached_property
    def root(self) -> int:
        return parse_tonic(self.root_name)

    @cached_property
    def bass(self) -> int:
        return parse_tonic(self.bass_name or self.root_name)

    @cached_property
    def intervals(self) -> tuple[int, ...]:
        """Semitones above the root: the root, the third and the fifth, then any others."""
        return _intervals(self.suffix)

    @cached_property
    def pitch_classes(self) -> tuple[int, ...]:
        """The root first. A bass note from outside the chord comes last."""
        own = [(self.root + interval) % 12 for interval in self.intervals]
        return tuple(dict.fromkeys([*own, self.bass]))

    @property
    def minor(self) -> bool:
        return self.intervals[1] == 3

    @property
    def triad(self) -> str:
        """The suffix of the plain triad that it is nearest to."""
        if not self.minor:
            return ""
        return "dim" if self.intervals[2] == 6 else "m"

    def holds(self, pitch: int) -> bool:
        return pitch % 12 in self.pitch_classes

    def transposed(self, semitones: int, key: Key) -> Chord:
        """Spelt for `key`, which it arrives in."""
        bass_name = note_name(self.bass + semitones, key) if self.bass_name else ""
        return replace(self, root_name=note_name(self.root + semitones, key), bass_name=bass_name)


def note_name(pitch: int, key: Key) -> str:
    letter, alteration, _ = spelt(pitch, key)
    if abs(alteration) > 1:
        return next(name for name in FIFTHS if parse_tonic(name) == pitch % 12)
    return letter + {-1: "b", 0: "", 1: "#"}[alteration]


@lru_cache(maxsize=1000)
def parse_chord(name: str) -> Chord | None:
    """From letters or Do-Re-Mi. None for `N.C.` and for what is no chord."""
    name = name.strip().rstrip("*").replace("♯", "#").replace("♭", "b")
    if len(name) > LONGEST_NAME or not is_chord(name) or not (match := _NAME.fullmatch(name)):
        return None
    return Chord(_in_letters(match["root"]), match["suffix"], _in_letters(match["bass"]) if match["bass"] else "")


def chord_on(numeral: str, key: Key) -> Chord:
    """From a Roman numeral such as `V7`, `vi` or `bVII`. Degrees are those of the major scale in either mode."""
    match = _NUMERAL.fullmatch(numeral)
    assert match, numeral
    root = key.tonic + _DEGREES[match["degree"].lower()] - len(match["flat"])
    return Chord(note_name(root, key), ("m" if match["degree"].islower() else "") + match["suffix"])


def _in_letters(note: str) -> str:
    accidental = note[-1] if len(note) > 1 and note[-1] in "#b" else ""
    natural = note.removesuffix(accidental).lower()
    return _SOLFEGE.get(natural, natural.upper()) + accidental


def _intervals(suffix: str) -> tuple[int, ...]:
    if suffix == "5":
        return 0, 7
    diminished = _DIMINISHED.match(suffix) is not None
    third = 3 if diminished or _MINOR.match(suffix) else 4
    if "sus" in suffix:
        third = 2 if "sus2" in suffix else 5
    fifth = 7
    if diminished or re.search("[b-]5", suffix):
        fifth = 6
    elif re.search(r"aug|^\+|\+$|[#+]5", suffix):
        fifth = 8
    intervals = [0, third, fifth]
    implies_seventh = re.search("9|11|13", suffix) and not re.search("add|6", suffix)
    if _MAJOR_SEVENTH.search(suffix):
        intervals.append(11)
    elif "7" in suffix or "ø" in suffix or implies_seventh:
        intervals.append(9 if diminished and "ø" not in suffix else 10)
    for sign, number in re.findall("([#b]?)(11|13|[2469])", suffix):
        intervals.append(_EXTENSIONS[number] + {"#": 1, "b": -1, "": 0}[sign])
    return tuple(dict.fromkeys(intervals))
