"""The parts that a band plays from a chart."""

import random
from pathlib import Path

import pretty_midi
from band_charts import SECONDS, Chart
from pretty_midi import Instrument, Note

# General MIDI numbers.
KICK = 36
CRASH = 49
OPEN_HAT = 46
SNARES = (38, 38, 38, 40, 40, 37, 39)
CYMBALS = (42, 42, 42, 42, 46, 51, 44)
TOMS = (38, 38, 48, 47, 45, 43)
PERCUSSION = (54, 54, 56, 62, 63, 64, 69, 70, 75, 82)
GROOVE_TO_GENERAL_MIDI = {22: 42, 26: 46, 58: 43}
BASSES = (32, 33, 33, 34, 35, 36, 38, 39)
GUITARS = range(24, 32)
DISTORTED = (29, 30)
PADS = (16, 18, 48, 49, 50, 52, 88, 89, 95)
LEADS = (0, 22, 25, 26, 27, 29, 30, 40, 53, 54, 56, 65, 66, 73, 80, 81)
RIFF_STEPS = (0, 0, 0, 0, 2, 3, 4, 4, 5, 6, -1)  # Degrees of the scale above the chord's root.


def programmed_drums(chart: Chart) -> list[Note]:
    cymbal_velocity, accent = random.uniform(55, 100), random.uniform(-10, 25)
    snare, cymbal = random.choice(SNARES), random.choice(CYMBALS)
    opened_at = random.choice([None, None, 1.5, chart.metre - 0.5])
    notes = [chart.note(beat, 0.2, KICK, 110) for beat, _ in chart.rhythm("kick")]
    notes += [chart.note(beat, 0.2, snare, 85 if beat % 1 else 112) for beat, _ in chart.rhythm("snare")]
    for beat, _ in chart.rhythm("cymbal"):
        pitch = OPEN_HAT if beat % chart.metre == opened_at else cymbal
        notes.append(chart.note(beat, 0.2, pitch, cymbal_velocity - accent if beat % 1 else cymbal_velocity))
    if random.random() < 0.3:
        pitches = random.sample(PERCUSSION, random.choice([1, 1, 2]))
        rhythm = chart.rhythm(random.choice(["cymbal", "snare", "chords"]))
        notes += [chart.note(beat, 0.2, random.choice(pitches), 75) for beat, _ in rhythm]
    steps_per_beat = 3 if chart.in_threes else 4
    for beat in range(4 * chart.metre, chart.beats, 4 * chart.metre):
        if random.random() < 0.45:
            fill = range(1, 1 + steps_per_beat * random.choice([1, 1, 2]))
            notes += [chart.note(beat - step / steps_per_beat, 0.2, random.choice(TOMS), 95) for step in fill]
        if random.random() < 0.45:
            notes.append(chart.note(beat, 1, CRASH, 100))
    return notes


def played_drums(groove: Path, take: dict[str, str], chart: Chart) -> list[Note]:
    """Some bars of a drummer's take, brought to the chart's tempo. A short take goes round again."""
    beat_seconds = 60 / float(take["bpm"])
    whole_beats = 4 * int(float(take["duration"]) / beat_seconds / 4)
    first_beat = 4 * random.randint(0, max(0, whole_beats // 4 - chart.bars))
    hits = pretty_midi.PrettyMIDI(str(groove / take["midi_filename"])).instruments[0].notes
    notes = []
    for lap in range(-first_beat, chart.beats, whole_beats):
        for hit in hits:
            start = (lap + hit.start / beat_seconds) * 60 / chart.bpm
            if 0 <= start < SECONDS and hit.start / beat_seconds < whole_beats:
                notes.append(Note(hit.velocity, GROOVE_TO_GENERAL_MIDI.get(hit.pitch, hit.pitch), start, start + 0.1))
    return notes


def riff(chart: Chart, player: str, wander: float) -> list[tuple[float, float, int]]:
    """Beats, lengths and pitch classes of a figure that comes round every bar or two, and follows the chords."""
    figure_beats, steps = chart.metre * random.choice([1, 2]), {0: 0}
    notes = []
    for beat, length in chart.rhythm(player):
        step = steps.setdefault(
            round(beat % figure_beats, 2), random.choice(RIFF_STEPS) if random.random() < wander else 0
        )
        notes.append((beat, length, chart.pitch_class(chart.degree(beat) + step)))
    return notes


def bass_line(chart: Chart) -> Instrument:
    bass, legato = Instrument(random.choice(BASSES)), random.uniform(0.5, 1)
    lowest, leaps = random.randint(26, 35), random.choice([0, 0, 0.3])
    alternates = random.random() < chart.style.get("root_and_fifth", 0)
    for beat, length, pitch_class in riff(chart, "bass", wander=0 if alternates else random.choice([0, 0.3, 0.8])):
        if alternates and beat % 4 == 2:
            pitch_class = chart.chord(beat)[2]
        octave = 12 if beat % 1 and random.random() < leaps else 0
        bass.notes.append(chart.note(beat, length * legato, above(lowest, pitch_class) + octave, 100))
    return bass


def comping(chart: Chart) -> Instrument:
    program = random.choice(chart.style["programs"])
    manners = [power_chords] if program in DISTORTED else [block_chords, block_chords, block_chords, picking]
    player = Instrument(program)
    player.notes = random.choice(manners)(chart, is_strummed=program in GUITARS)
    return player


def power_chords(chart: Chart, is_strummed: bool) -> list[Note]:
    longest, lowest = random.choice([0.2, 0.45, 4, 4]), random.randint(38, 43)
    return [
        chart.note(beat, min(length, longest), above(lowest, root) + interval, 80 if beat % 1 else 88)
        for beat, length, root in riff(chart, "chords", wander=random.choice([0, 0, 0.5]))
        for interval in (0, 7, 12)
    ]


def block_chords(chart: Chart, is_strummed: bool) -> list[Note]:
    longest, lowest = random.choice([0.2, 0.45, 4, 4]), random.randint(43, 60)
    string_beats = random.uniform(0, 0.02) if is_strummed else 0
    accents = [random.gauss(0, 6) for _ in range(chart.metre)]
    steps = random.choice([(0, 2, 4, 7), (0, 2, 4, 7, 9, 11), (0, 2, 4, 6)])
    notes = []
    for beat, length in chart.rhythm("chords"):
        pitch_classes = [(step, chart.pitch_class(chart.degree(beat) + step)) for step in steps]
        pitches = [above(lowest + 12 * (step // 7), pitch_class) for step, pitch_class in pitch_classes]
        velocity = 76 if beat % 1 else 86 + accents[int(beat) % chart.metre]
        for string, pitch in enumerate(sorted(pitches, reverse=bool(beat % 1))):  # Off the beat, the hand comes up.
            notes.append(chart.note(beat + (string - 1) * string_beats, min(length, longest), pitch, velocity))
    return notes


def picking(chart: Chart, is_strummed: bool) -> list[Note]:
    """A broken chord that comes round each bar, from its lowest note."""
    lowest, strings = random.randint(43, 60), {0: (0, 0)}
    notes = []
    for beat, length in chart.rhythm(random.choice(["chords", "cymbal"])):
        tone, octave = strings.setdefault(
            round(beat % chart.metre, 2), (random.randrange(3), random.choice([0, 12, 12]))
        )
        notes.append(chart.note(beat, min(2 * length, 2), above(lowest + octave, chart.chord(beat)[tone]), 84))
    return notes


def pad(chart: Chart) -> Instrument:
    player = Instrument(random.choice(PADS))
    for beat in range(0, chart.beats, chart.chord_beats):
        player.notes += [chart.note(beat, chart.chord_beats, above(57, each), 65) for each in chart.chord(beat)]
    return player


def melody(chart: Chart) -> Instrument:
    """Syncopated and loose, like a singer: phrases of like rhythm, with a breath after each."""
    player, degree = Instrument(random.choice(LEADS)), 0
    phrase_beats, lowest = chart.metre * random.choice([2, 2, 4]), random.randint(52, 67)
    rhythm = phrase_rhythm(chart, phrase_beats)
    for first in range(0, chart.beats, phrase_beats):
        if random.random() < 0.4:
            rhythm = phrase_rhythm(chart, phrase_beats)
        for beat, length in rhythm:
            degree += random.choice([-2, -1, -1, 0, 1, 1, 2])
            pitch_class = random.choice(chart.chord(first + beat + 0.5)) if length >= 1 else chart.pitch_class(degree)
            player.notes.append(
                chart.note(first + beat + random.gauss(0, 0.04), length, above(lowest, pitch_class), 100)
            )
    return player


def phrase_rhythm(chart: Chart, beats: int) -> list[tuple[float, float]]:
    step = 1 / 3 if chart.in_threes else random.choice([0.25, 0.25, 0.5] if chart.bpm < 110 else [0.5])
    beat, end = step * random.randint(-3, 3), beats * random.uniform(0.55, 0.9)
    rhythm = []
    while beat < end:
        length = step * random.choice([1, 1, 1, 1, 2, 2, 3, 4])
        rhythm.append((beat, length))
        beat += length
    return [*rhythm, (beat, 1)]


def above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12
