"""A doinu: one note per syllable of a neurri."""

import math
import re
from dataclasses import dataclass, field, replace

from studio.audio.keys import Key
from studio.prosody.neurri import Neurri
from studio.prosody.text import bare_name
from studio.runtime.i18n import tr, translatable

TICKS_PER_QUARTER = 12
HUMMED = translatable("hummed")  # The title of a tune from the microphone.
_NUMBERED = re.compile(r"no\. ([0-9]+)(, changed)?")
PITCH_RANGE = range(12, 116)  # Leaves room to transpose by an octave.


def ticks(quarters: float) -> int:
    return round(quarters * TICKS_PER_QUARTER)


@dataclass(frozen=True)
class Note:
    """A MIDI pitch, with times in quarter notes from the tune's first note."""

    pitch: int
    start: float
    length: float
    held: bool = field(default=False, compare=False)  # In the file that it came from, it holds the syllable before.

    @property
    def end(self) -> float:
        return self.start + self.length

    @staticmethod
    def between(pitch: int, start: int, end: int) -> Note:
        """From times in ticks."""
        return Note(pitch, start / TICKS_PER_QUARTER, (end - start) / TICKS_PER_QUARTER)


@dataclass(frozen=True)
class Doinu:
    neurri: Neurri
    lines: tuple[tuple[Note, ...], ...]  # No line is empty, and no two notes overlap.
    key: Key
    time_signature: tuple[int, int]
    lead_in: float  # Quarter notes from the first bar line to the first note.
    number: int | None  # The same model and settings give this tune again. None once it is anything else.
    title: str = ""

    def __str__(self) -> str:
        return "{}, {}, {}/{}".format(self.name, self.key, *self.time_signature)

    @property
    def name(self) -> str:
        """For files and scripts, where the names that the app gives stay in English."""
        return self.title if self.number is None else f"no. {self.number}"

    @property
    def given_name(self) -> str:
        """Empty if only the app has named it."""
        return "" if self.name == HUMMED or _NUMBERED.fullmatch(self.name) else self.name

    @property
    def shown_name(self) -> str:
        """In the user's language, like the titles below."""
        if given := _NUMBERED.fullmatch(self.name):
            return tr("no. {0}, changed", given[1]) if given[2] else tr("no. {0}", given[1])
        return tr(HUMMED) if self.name == HUMMED else self.name

    @property
    def caption(self) -> str:
        return "{}, {}, {}/{}".format(self.shown_name, self.key.title, *self.time_signature)

    @property
    def key_and_time(self) -> str:
        return "{} · {}/{}".format(self.key.title, *self.time_signature)

    @property
    def neurri_title(self) -> str:
        return self.neurri.name.replace("-", " ").capitalize()

    @property
    def notes(self) -> list[Note]:
        return [note for line in self.lines for note in line]

    @property
    def bar_length(self) -> float:
        beats, unit = self.time_signature
        return 4 * beats / unit

    @property
    def beats(self) -> list[float]:
        """Where each beat starts, in quarter notes from the bar line."""
        count, unit = self.time_signature
        if (count, unit) == (5, 8):
            return [0, 0.5, 1.5]  # The zortziko's short beat and two long ones.
        units_per_beat = 3 if unit == 8 and count % 3 == 0 else 1
        return [4 * first / unit for first in range(0, count, units_per_beat)]

    @property
    def length(self) -> float:
        """Quarter notes from the first bar line to the last."""
        return self.in_whole_bars(self.lead_in + self.lines[-1][-1].end)

    def in_whole_bars(self, quarters: float) -> float:
        """That many quarter notes, rounded up to a bar line."""
        return math.ceil(ticks(quarters) / ticks(self.bar_length)) * self.bar_length

    @property
    def misfits(self) -> list[int]:
        """The lines that have more or fewer notes than their syllables, with or without their held notes."""
        return [
            place
            for place, (line, syllables) in enumerate(zip(self.lines, self.neurri.lines, strict=True))
            if syllables not in (len(line), len([note for note in line if not note.held]))
        ]

    @property
    def file_stem(self) -> str:
        kind = "doinu" if "/" in self.neurri.name else self.neurri.name
        return f"{kind}-{bare_name(self.title)[:60] if self.number is None else self.number}"

    def place_at(self, quarters: float) -> int | None:
        """Of the note that sounds then."""
        return next((place for place, note in enumerate(self.notes) if note.start <= quarters < note.end), None)

    def transposed(self, semitones: int) -> Doinu:
        if not semitones or not all(note.pitch + semitones in PITCH_RANGE for note in self.notes):
            return self
        lines = tuple(tuple(replace(note, pitch=note.pitch + semitones) for note in line) for line in self.lines)
        key = replace(self.key, tonic=(self.key.tonic + semitones) % 12)
        return replace(self, lines=lines, key=key).derived()

    def derived(self) -> Doinu:
        """No longer the tune that its number brings back."""
        return self if self.number is None else replace(self, number=None, title=f"{self.name}, changed")


def in_lines(notes: list[Note], counts: tuple[int, ...] | list[int]) -> tuple[tuple[Note, ...], ...]:
    left = iter(notes)
    return tuple(tuple(next(left) for _ in range(count)) for count in counts)
