"""Musical keys and their names."""

from dataclasses import dataclass

NOTE_NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


def pitch_name(pitch: int) -> str:
    return f"{NOTE_NAMES[pitch % 12]}{pitch // 12 - 1}"


@dataclass(frozen=True)
class Key:
    tonic: int  # Pitch class; C is 0.
    minor: bool

    @property
    def tonic_name(self) -> str:
        """Spelt as in the usual key signature."""
        return {(1, False): "Db", (8, True): "G#"}.get((self.tonic, self.minor), NOTE_NAMES[self.tonic])

    def __str__(self) -> str:
        return f"{self.tonic_name} {'minor' if self.minor else 'major'}"
