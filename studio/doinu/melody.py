"""A doinu: one note per syllable of a neurri."""

from dataclasses import dataclass

from studio.audio.keys import Key
from studio.prosody.neurri import Neurri


@dataclass(frozen=True)
class Note:
    """A MIDI pitch, with times in quarter notes from the tune's first note."""

    pitch: int
    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length


@dataclass(frozen=True)
class Doinu:
    neurri: Neurri
    lines: tuple[tuple[Note, ...], ...]
    key: Key
    time_signature: tuple[int, int]
    lead_in: float  # Quarter notes from the first bar line to the first note.
    number: int  # The same model and neurri give the same tune for this number.

    def __str__(self) -> str:
        return "no. {}, {}, {}/{}".format(self.number, self.key, *self.time_signature)

    @property
    def notes(self) -> list[Note]:
        return [note for line in self.lines for note in line]

    @property
    def bar_length(self) -> float:
        beats, unit = self.time_signature
        return 4 * beats / unit

    @property
    def length(self) -> float:
        """Quarter notes from the first bar line to the last."""
        return -((self.lead_in + self.lines[-1][-1].end) // -self.bar_length) * self.bar_length

    @property
    def file_stem(self) -> str:
        name = self.neurri.name
        return f"{'doinu' if '/' in name else name}-{self.number}"


@dataclass(frozen=True)
class Performance:
    quarters_per_minute: int = 84
    instrument: str = "Flute"


INSTRUMENTS = {"Flute": 73, "Accordion": 21, "Piano": 0, "Guitar": 24, "Voice": 53}
