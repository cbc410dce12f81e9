"""What the players of a generated piece agree on: style, tempo, chords and sections."""

import random
import tomllib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pretty_midi import Note

SECONDS = 28
STYLES = tomllib.loads(Path(__file__).with_name("band_styles.toml").read_text())
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
TWELVE_BARS = [0, 0, 0, 0, 3, 3, 0, 0, 4, 3, 0, 4]
USUAL_DEGREES = (0, 0, 1, 2, 3, 3, 4, 4, 5, 5)


@dataclass(frozen=True)
class Chart:
    """Musical time is in beats."""

    style: dict
    bpm: float
    swing: float  # How late every second sixteenth falls, in beats.
    looseness: float  # Seconds.
    tonic: int
    degrees: list[int]
    chord_beats: int
    pushed: bool  # Whether every second chord comes an eighth early.
    section_bars: int

    @property
    def metre(self) -> int:
        return self.style.get("metre", 4)

    @property
    def bars(self) -> int:
        return int(SECONDS * self.bpm / 60 / self.metre) + 1

    @property
    def beats(self) -> int:
        return self.metre * self.bars

    @property
    def in_threes(self) -> bool:
        return len(self.style["kick"][0]) == 3 * self.metre

    def degree(self, beat: float) -> int:
        number = int((beat + 0.5) // self.chord_beats)
        if not self.pushed or number % 2 == 0:
            number = int(beat // self.chord_beats)
        return self.degrees[number % len(self.degrees)]

    def chord(self, beat: float) -> list[int]:
        """Root, third and fifth, in semitones above C."""
        return [self.pitch_class(self.degree(beat) + step) for step in (0, 2, 4)]

    def pitch_class(self, degree: int) -> int:
        return (self.tonic + MAJOR_SCALE[degree % 7]) % 12

    def note(self, beat: float, beats: float, pitch: int, velocity: float) -> Note:
        late = self.swing if beat % 0.5 == 0.25 else 0
        start = max(0, (beat + late) * 60 / self.bpm + random.gauss(0, self.looseness))
        return Note(int(np.clip(random.gauss(velocity, 7), 15, 127)), pitch, start, start + beats * 60 / self.bpm)

    def rhythm(self, player: str) -> list[tuple[float, float]]:
        """The beat and length of each note: a riff of one or two bars, now and then varied or changed for another."""
        variety = random.choice([0, 0.15, 0.15, 0.5])
        starts = []
        for bar in range(self.bars):
            if bar == 0 or (bar % self.section_bars == 0 and random.random() < 0.3):
                pattern = random.choice(self.style[player])
                riff = [self._one_bar(pattern) for _ in range(random.choice([1, 2]))]
            played = self._one_bar(pattern) if random.random() < variety else riff[bar % len(riff)]
            starts += [self.metre * bar + beat for beat in played]
        return list(zip(starts, np.diff([*starts, self.beats]), strict=True))

    def with_rests(self, notes: list[Note], chance: float) -> list[Note]:
        """Without the sections that the player sits out, each by that chance."""
        section_seconds = self.section_bars * self.metre * 60 / self.bpm
        plays = [random.random() > chance for _ in range(self.bars + 1)]
        return [note for note in notes if plays[int((note.start + 3 * self.looseness) / section_seconds)]]

    def _one_bar(self, pattern: str) -> list[float]:
        sounding = [step for step, chance in enumerate(pattern) if random.random() < int(chance) / 9]
        return [self.metre * step / len(pattern) for step in sounding]


def random_chart(style: dict, bpm: float) -> Chart:
    metre = style.get("metre", 4)
    degrees = random.choices(USUAL_DEGREES, k=random.choice([1, 2, 4, 4, 4, 8, 8, 16]))
    degrees[0] = random.choice([0, 0, 5, degrees[0]])
    chord_beats = random.choice([2, 2, 4, 4, 4, 8] if bpm < 120 else [2, 4, 4, 4, 8, 8]) if metre == 4 else metre
    if random.random() < style.get("twelve_bars", 0):
        degrees, chord_beats = TWELVE_BARS, metre
    return Chart(
        style=style,
        bpm=bpm,
        swing=random.choice([0, 0, 0, random.uniform(0, style.get("swing", 0.05))]),
        looseness=random.uniform(0, style.get("looseness", 0.01)),
        tonic=random.randrange(12),
        degrees=degrees,
        chord_beats=chord_beats,
        pushed=random.random() < 0.25,
        section_bars=random.choice([4, 4, 8]),
    )
