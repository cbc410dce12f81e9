"""A musical style: its tempo, phrase rhythms, chord progressions and band patterns. Each is a file of data."""

from functools import cache

import msgspec

from studio.prosody.reader import Role
from studio.runtime.folders import ASSETS
from studio.runtime.i18n import translatable

STYLES = {
    "pop": translatable("Pop"),
    "rock": translatable("Rock"),
    "ballad": translatable("Ballad"),
    "folk": translatable("Folk guitar"),
    "waltz": translatable("Waltz"),
    "reggaeton": translatable("Reggaeton"),
}


class MelodyStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The weights are in nats, added to the networks' own scores."""

    syllables_in_two_bars: tuple[int, int]  # A song draws its number between these. A line with more takes four.
    span: int  # The semitones that a line covers at least, if it has the notes.
    haste: float  # Against a syllable that lasts a sixteenth.
    syncopation: float  # For a stressed syllable that comes before a beat and is held over it.
    figure_weight: float  # For a syllable that falls where the phrase rhythm has a note.
    repetition: float  # For a note that repeats an earlier line's.
    smoothness: float  # Against each semitone by which a leap exceeds a minor third.
    pentatonic: float  # For a note outside the chord that is in the pentatonic scale, and against one that is not.
    plainness: float  # Against a passing or neighbouring note from outside the scale.
    melisma: float  # The chance that a long, stressed syllable takes two notes.
    verse: tuple[str, ...]  # Phrase rhythms.
    chorus: tuple[str, ...]


class Progressions(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    verse: tuple[str, ...]
    pre_chorus: tuple[str, ...]
    chorus: tuple[str, ...]
    bridge: tuple[str, ...]
    cadence: str

    def of(self, role: Role) -> tuple[str, ...]:
        by_role = {Role.VERSE: self.verse, Role.PRE_CHORUS: self.pre_chorus, Role.BRIDGE: self.bridge}
        return by_role.get(role, self.chorus)


class Groove(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Patterns with a character for each sixteenth."""

    drums: dict[str, str]
    bass: str
    chords: str
    pad: str = ""


class BandStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    programs: dict[str, int]  # General MIDI, by part.
    volumes: dict[str, int]  # Likewise, from 0 to 127.
    fill: dict[str, str]
    verse: Groove
    chorus: Groove


class SongStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    beats_per_bar: int
    tempo: tuple[int, int]
    minor_share: float
    melody: MelodyStyle
    major: Progressions
    minor: Progressions
    band: BandStyle
    guitar: bool = False  # Whether chords are voiced as a guitar's open shapes.


@cache
def load_style(name: str) -> SongStyle:
    return msgspec.toml.decode((ASSETS / "song-styles" / f"{name}.toml").read_bytes(), type=SongStyle)
