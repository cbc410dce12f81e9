"""What a singer asks the GAN for."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from studio.audio.keys import Key, parse_pitch
from studio.doinu.generation.tokens import CLOSE, EXACT, NEW, Echoes
from studio.doinu.tune import PITCH_RANGE, Doinu
from studio.prosody.neurri import Neurri
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable

NARROWEST_COMPASS = 7
VOICES = {
    translatable("soprano"): "C4-A5",
    translatable("mezzo"): "A3-F5",
    translatable("alto"): "G3-D5",
    translatable("tenor"): "C3-A4",
    translatable("baritone"): "A2-F4",
    translatable("bass"): "F2-D4",
}
USUAL_FORMS = {
    2: ("AB", "AA'"),
    3: ("ABC", "ABA", "AAB", "AA'B"),
    4: ("AABA", "AA'BA'", "ABCD", "ABCB", "AABC", "ABAB"),
    5: ("AABCA", "ABCDB", "AA'BCA'", "ABCDE"),
    6: ("AABBCA", "ABCDAB", "ABCDEF"),
}


class Variation(Enum):
    """What new tunes take from an earlier one."""

    LOCKED = auto()
    LIKE = auto()
    OPENING = auto()


@dataclass(frozen=True)
class Parent:
    tune: Doinu
    variation: Variation
    locked: frozenset[int] = frozenset()  # Lines.


@dataclass(frozen=True)
class TuneRequest:
    """Whatever is None is drawn as real tunes have it."""

    neurri: Neurri
    minor: bool | None = None
    tonic: int | None = None
    compass: range | None = None
    time_signature: tuple[int, int] | None = None
    form: Echoes | None = None
    daring: float = 0.5
    parent: Parent | None = None
    accents: tuple[int, ...] = ()  # For each syllable: 1 if it wants a strong beat, -1 if a weak one.

    def __post_init__(self) -> None:
        if self.compass and self.tonic is not None and all(pitch % 12 != self.tonic for pitch in self.compass):
            name = Key(self.tonic, bool(self.minor)).tonic_name
            raise Refusal(tr("That range has no {0} to end on. Widen it, or choose another key.", name))


def parse_compass(text: str) -> range:
    """A voice such as `tenor`, or two notes such as `A2-E4`."""
    names = re.split(r"\s*(?:[-–]|\bto\b)\s*|\s+", VOICES.get(text.strip().lower(), text).strip())
    pitches = sorted(pitch for name in names if (pitch := parse_pitch(name)) is not None and pitch in PITCH_RANGE)
    if len(pitches) != 2 or len(names) != 2:
        raise Refusal(
            tr("“{0}” is not a range. Give two notes such as A2-E4, or one of {1}.", text[:40], ", ".join(VOICES))
        )
    if pitches[1] - pitches[0] < NARROWEST_COMPASS:
        raise Refusal(tr("A tune needs a range of at least a fifth. Give a wider one."))
    return range(pitches[0], pitches[1] + 1)


def parse_tune_form(text: str, neurri: Neurri) -> Echoes | None:
    """A letter for each puntu, such as AABA. A' or A2 is A varied. None for `free`."""
    if (bare := re.sub(r"[\s,/-]", "", text).upper().replace("’", "'")) in ("", "FREE"):
        return None
    if "".join(parts := re.findall(r"[A-Z][0-9']?", bare)) != bare:
        raise Refusal(
            tr("“{0}” is not a musical form. Give a letter for each puntu, such as AABA, or free.", text[:40])
        )
    if len(parts) != len(neurri.puntus):
        raise Refusal(
            tr(
                "This neurri has {0} puntus, and {1} has {2}. Give a letter each.",
                len(neurri.puntus),
                bare[:40],
                len(parts),
            )
        )
    letters = [part[0] for part in parts]
    form = []
    for puntu, part in enumerate(parts):
        if part in parts[:puntu]:
            form.append((parts.index(part), EXACT))
        elif part[0] in letters[:puntu]:
            form.append((letters.index(part[0]), CLOSE))
        else:
            form.append((0, NEW))
    return tuple(form)
