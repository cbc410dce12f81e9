"""Renders short pieces of pop, rock and dance music whose beats and stems are exact.

    python training_data/band_pieces.py data/music data/groove

The second folder is the Groove MIDI Dataset (Gillick and others, 2019; CC BY 4.0), whose drummers play on some pieces.
Needs Debian with fluid-soundfont-gm. Writes each mix and its `.beats` to `band/`, and the stems of every third piece to
`stems/drums`, `stems/bass` and `stems/other`.
"""

import csv
import io
import random
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

import mido
import numpy as np
import pretty_midi
import soundfile
from instrumentals import SMALL_SOUNDFONT, unpack
from pretty_midi import Instrument, Note

from studio.audio.loudness import rms
from studio.audio.sound import RATE, Samples, excerpt
from studio.audio.synth import Synth
from studio.runtime.job import Job

PIECES = 480
SECONDS = 17
STYLES = tomllib.loads(Path(__file__).with_name("band_styles.toml").read_text())
PLAYED_STYLES = ("rock", "pop", "soul", "funk", "hiphop", "punk", "country", "dance", "gospel")  # Of Groove's.
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
# General MIDI numbers.
KICK = 36
CRASH = 49
SNARES = (38, 38, 38, 40, 40, 37, 39)
CYMBALS = (42, 42, 42, 46, 51, 44)
TOMS = (38, 48, 47, 45, 43)
KITS = (0, 8, 16, 24, 25, 32)
GROOVE_TO_GENERAL_MIDI = {22: 42, 26: 46, 58: 43}
BASSES = (32, 33, 33, 34, 35, 36, 38, 39)
DISTORTED = (29, 30)
PADS = (16, 18, 48, 49, 50, 52, 88, 89, 95)
LEADS = (22, 26, 27, 29, 30, 40, 53, 54, 56, 65, 66, 73, 80, 81)


@dataclass(frozen=True)
class Chart:
    """What the players agree on. Musical time is in beats, four to a bar."""

    style: dict
    bpm: float
    swing: float  # How late every second sixteenth falls, in beats.
    looseness: float  # Seconds.
    tonic: int
    degrees: list[int]
    chord_beats: int
    pushed: bool  # Whether every second chord comes an eighth early.

    @property
    def bars(self) -> int:
        return int(SECONDS * self.bpm / 60 / 4) + 1

    def chord(self, beat: float) -> list[int]:
        """Root, third and fifth, in semitones above C."""
        number = int((beat + 0.5) // self.chord_beats)
        if not self.pushed or number % 2 == 0:
            number = int(beat // self.chord_beats)
        degree = self.degrees[number % len(self.degrees)]
        return [self.pitch_class(degree + step) for step in (0, 2, 4)]

    def pitch_class(self, degree: int) -> int:
        return (self.tonic + MAJOR_SCALE[degree % 7]) % 12

    def note(self, beat: float, beats: float, pitch: int, velocity: float) -> Note:
        late = self.swing if beat % 0.5 == 0.25 else 0
        start = max(0, (beat + late) * 60 / self.bpm + random.gauss(0, self.looseness))
        return Note(int(np.clip(random.gauss(velocity, 7), 15, 127)), pitch, start, start + beats * 60 / self.bpm)

    def rhythm(self, player: str) -> list[tuple[float, float]]:
        """The beat and length of each note: a riff of one or two bars, now and then varied."""
        pattern = random.choice(self.style[player])

        def one_bar() -> list[float]:
            return [4 * step / len(pattern) for step, chance in enumerate(pattern) if random.random() < int(chance) / 9]

        riff = [one_bar() for _ in range(random.choice([1, 2]))]
        bars = [one_bar() if random.random() < 0.15 else riff[bar % len(riff)] for bar in range(self.bars)]
        starts = [4 * number + beat for number, bar in enumerate(bars) for beat in bar]
        return list(zip(starts, np.diff([*starts, 4 * self.bars]), strict=True))


def random_chart(style: dict, bpm: float) -> Chart:
    return Chart(
        style=style,
        bpm=bpm,
        swing=random.choice([0, 0, 0, random.uniform(0, 0.08)]),
        looseness=random.uniform(0, 0.01),
        tonic=random.randrange(12),
        degrees=random.choices([0, 0, 1, 2, 3, 3, 4, 4, 5, 5], k=random.choice([1, 2, 4, 4, 4, 8])),
        chord_beats=random.choice([2, 2, 4, 4, 4, 8] if bpm < 120 else [2, 4, 4, 4, 8, 8]),
        pushed=random.random() < 0.25,
    )


def programmed_drums(chart: Chart) -> list[Note]:
    cymbal_velocity, accent = random.uniform(55, 100), random.uniform(-10, 25)
    snare, cymbal = random.choice(SNARES), random.choice(CYMBALS)
    notes = [chart.note(beat, 0.2, KICK, 110) for beat, _ in chart.rhythm("kick")]
    notes += [chart.note(beat, 0.2, snare, 85 if beat % 1 else 112) for beat, _ in chart.rhythm("snare")]
    for beat, _ in chart.rhythm("cymbal"):
        notes.append(chart.note(beat, 0.2, cymbal, cymbal_velocity - accent if beat % 1 else cymbal_velocity))
    for beat in range(4 * random.randrange(1, 4), 4 * chart.bars, 16):
        if random.random() < 0.4:
            notes += [chart.note(beat - step / 4, 0.2, random.choice(TOMS), 95) for step in range(1, 5)]
            notes.append(chart.note(beat, 1, CRASH, 100))
    return notes


def played_drums(groove: Path, take: dict[str, str], chart: Chart) -> list[Note]:
    """Some bars of a drummer's take, brought to the chart's tempo."""
    beat_seconds = 60 / float(take["bpm"])
    spare_bars = int(float(take["duration"]) / beat_seconds / 4) - chart.bars
    first_beat = 4 * random.randint(0, max(0, spare_bars))
    notes = []
    for hit in pretty_midi.PrettyMIDI(str(groove / take["midi_filename"])).instruments[0].notes:
        start = (hit.start / beat_seconds - first_beat) * 60 / chart.bpm
        if 0 <= start < SECONDS:
            notes.append(Note(hit.velocity, GROOVE_TO_GENERAL_MIDI.get(hit.pitch, hit.pitch), start, start + 0.1))
    return notes


def bass_line(chart: Chart) -> Instrument:
    bass, legato, wander = Instrument(random.choice(BASSES)), random.uniform(0.5, 1), random.choice([0, 0.2, 0.6])
    for beat, length in chart.rhythm("bass"):
        chord = chart.chord(beat)
        pitch_class = random.choice(chord) if beat % 4 and random.random() < wander else chord[0]
        octave = 12 if beat % 1 and random.random() < wander / 2 else 0
        bass.notes.append(chart.note(beat, length * legato, above(28, pitch_class) + octave, 100))
    return bass


def comping(chart: Chart) -> Instrument:
    player = Instrument(random.choice(chart.style["programs"]))
    longest = random.choice([0.2, 0.45, 4, 4])
    lowest, is_arpeggio = random.randint(45, 62), random.random() < 0.2
    for beat, length in chart.rhythm("chords"):
        chord = chart.chord(beat)
        pitches = [above(lowest, pitch_class) for pitch_class in chord] + [above(lowest + 12, chord[0])]
        if player.program in DISTORTED:
            pitches = [above(40, chord[0]) + interval for interval in (0, 7, 12)]
        elif is_arpeggio:
            pitches, length = [random.choice(pitches)], 2 * length
        player.notes += [chart.note(beat, min(length, longest), pitch, 80 if beat % 1 else 88) for pitch in pitches]
    return player


def pad(chart: Chart) -> Instrument:
    player = Instrument(random.choice(PADS))
    for beat in range(0, 4 * chart.bars, chart.chord_beats):
        player.notes += [chart.note(beat, chart.chord_beats, above(57, each), 65) for each in chart.chord(beat)]
    return player


def melody(chart: Chart) -> Instrument:
    """Syncopated and loose, like a singer."""
    player, degree, beat = Instrument(random.choice(LEADS)), 0, 0.0
    in_threes = len(chart.style["kick"][0]) == 12
    step = 1 / 3 if in_threes else random.choice([0.25, 0.5] if chart.bpm < 115 else [0.5])
    while beat < 4 * chart.bars:
        length = step * random.choice([1, 1, 1, 2, 2, 3, 5])
        degree += random.choice([-2, -1, -1, 0, 1, 1, 2])
        if random.random() < 0.8:
            player.notes.append(
                chart.note(beat + random.gauss(0, 0.04), length, above(60, chart.pitch_class(degree)), 100)
            )
        beat += length
    return player


def above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12


def rendered(players: list[Instrument], synth: Synth) -> Samples:
    """At an RMS of 1."""
    score = pretty_midi.PrettyMIDI(resolution=960)
    score.instruments = players
    for player in players:
        spread = 45 if len(players) > 1 else 4
        player.control_changes = [
            pretty_midi.ControlChange(number=10, value=64 + random.randint(-spread, spread), time=0),  # Pan.
            pretty_midi.ControlChange(number=91, value=random.choice([0, 20, 50, 100]), time=0),  # Reverb.
        ]
    score.write(data := io.BytesIO())
    samples = synth.render(mido.MidiFile(file=io.BytesIO(data.getvalue())), Job(), SECONDS)
    return excerpt(samples, 0, SECONDS * RATE) / np.float32(rms(samples) + 1e-6)


def saturated(samples: Samples, drive: float) -> Samples:
    driven = np.tanh(samples * np.float32(drive))
    return driven / np.float32(rms(driven) + 1e-6)


def write(samples: Samples, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples * (0.9 / np.abs(samples).max()), RATE, "PCM_16")


def main(root: Path, groove: Path) -> None:
    random.seed(0)
    synths = [Synth(), Synth(), Synth(SMALL_SOUNDFONT)]
    sampled_kits = [Synth(font) for font in sorted(unpack("avldrums.lv2-soundfont", root).rglob("*_4_LV2.sf2"))]
    takes = [
        take
        for take in csv.DictReader((groove / "info.csv").open())
        if take["style"].startswith(PLAYED_STYLES) and "shuffle" not in take["style"] and "half" not in take["style"]
        if take["time_signature"] == "4-4" and float(take["duration"]) > 20 and 60 <= float(take["bpm"]) <= 180
    ]
    for number in range(PIECES):
        if random.random() < 0.3:
            take = random.choice(takes)
            bpm = float(take["bpm"]) * random.uniform(0.9, 1.15)
            chart = random_chart(STYLES["rock" if bpm > 105 else random.choice(["ballad", "hiphop"])], bpm)
            hits = played_drums(groove, take, chart)
        else:
            (style,) = random.choices(list(STYLES.values()), [each["share"] for each in STYLES.values()])
            chart = random_chart(style, random.triangular(*style["bpm"]))
            hits = programmed_drums(chart)
        is_sampled = random.random() < 0.45
        drummer = Instrument(0 if is_sampled else random.choice(KITS), is_drum=not is_sampled)
        drummer.notes = hits
        others = [comping(chart) for _ in range(random.choice([1, 2, 2]))]
        others += [part(chart) for part, chance in ((pad, 0.35), (melody, 0.65)) if random.random() < chance]
        stems = {
            "drums": rendered([drummer], random.choice(sampled_kits if is_sampled else synths)),
            "bass": rendered([bass_line(chart)], random.choice(synths)),
            "other": rendered(others, random.choice(synths)),
        }
        stems = {name: saturated(stem, random.uniform(0.05, 0.5)) for name, stem in stems.items()}
        decibels = {"drums": random.gauss(-3, 5), "bass": random.gauss(-3, 4), "other": 0}
        if random.random() < 0.12:
            del decibels["drums"]
        mix = sum(stems[name] * np.float32(10 ** (level / 20)) for name, level in decibels.items())
        write(saturated(mix / rms(mix), random.uniform(0.1, 0.7)), root / "band" / f"band-{number}.wav")
        beats = np.arange(int(SECONDS * chart.bpm / 60) + 1)
        rows = np.stack([beats * 60 / chart.bpm, beats % 4 + 1], 1)
        np.savetxt(root / "band" / f"band-{number}.beats", rows, ["%.3f", "%d"], "\t")
        if number % 3 == 0:
            for name, stem in stems.items():
                write(stem, root / "stems" / name / f"band-{number}.wav")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
