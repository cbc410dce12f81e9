"""Renders short pieces of popular music whose beats and stems are exact.

    python training_data/band_pieces.py data/music data/groove data/voices [PIECES]

The second folder is the Groove MIDI Dataset (Gillick and others, 2019; CC BY 4.0), whose drummers play on some pieces.
Needs Debian with fluid-soundfont-gm, and SciPy. Each mix and its `.beats` go to `band/` (our own arrangements),
`grooves/` (MMA's) or `sequenced/` (games' MIDI), and the stems of some to `stems/`.
"""

import csv
import multiprocessing
import random
import sys
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import soundfile
from band_charts import SECONDS, STYLES, random_chart
from band_players import bass_line, comping, melody, pad, played_drums, programmed_drums
from band_sounds import Studio, levelled, panned, part, saturated, sung
from instrumentals import CHORDS, SEQUENCED, accompaniment, follows_its_grid, midi_files, mma_styles, read_midi, unpack
from numpy.typing import NDArray
from pretty_midi import Instrument, Note

from studio.audio.decode import read_audio
from studio.audio.sound import AUDIO_ENDINGS, RATE, Samples, mono
from studio.runtime.files import find_files
from studio.runtime.job import Job

PIECES = 1000
SHARES = {"band": 6, "grooves": 3, "sequenced": 1}
STEMS_SHARE = 0.5
PLAYED_STYLES = ("rock", "pop", "soul", "funk", "hiphop", "punk", "country", "dance", "gospel")  # Of Groove's.
BASS_PROGRAMS = range(32, 40)
FIRST_EFFECT = 112  # The General MIDI programs from here on are percussion and noises.
# Words in the names of MMA's styles.
SLOW_WORDS = ("slow", "bal", "lullaby", "hymn", "ambient", "trip", "hop", "reggae", "spiritual")
FAST_WORDS = ("fast", "quick", "bebop", "jive", "twist", "punk", "dnb", "thr", "50s", "boogie", "boggie", "vienese")
ODD_METRE_WORDS = ("68", "128", "54", "count", "intro", "ending", "none")


@dataclass
class Score:
    name: str  # Pieces whose names agree up to the first full stop are held out together.
    players: list[Instrument]
    beats: NDArray[np.float64]  # Rows of seconds, and place in the bar from 1.
    singing: list[Note] = field(default_factory=list)


class Library:
    """What the pieces are made from."""

    def __init__(self, root: Path, groove: Path, voices: Path) -> None:
        self.root, self.groove, self.studio = root, groove, Studio(root)
        self.mma = unpack("mma", root)
        self.styles = [file for file in mma_styles(self.mma) if not any(word in file.stem for word in ODD_METRE_WORDS)]
        self.sequences = [data for package in SEQUENCED for data in midi_files(unpack(package, root))]
        self.voices = [mono(read_audio(file, Job())) for file in find_files([voices], AUDIO_ENDINGS)]
        self.takes = [
            take
            for take in csv.DictReader((groove / "info.csv").open())
            if take["style"].startswith(PLAYED_STYLES)
            if "shuffle" not in take["style"] and "half" not in take["style"] and take["beat_type"] == "beat"
            if take["time_signature"] == "4-4" and float(take["duration"]) > 12 and 60 <= float(take["bpm"]) <= 180
        ]


def steady_beats(bpm: float, metre: int) -> NDArray[np.float64]:
    beats = np.arange(int(SECONDS * bpm / 60) + 1)
    return np.stack([beats * 60 / bpm, beats % metre + 1], 1)


def band(library: Library) -> Score:
    if random.random() < 0.2:
        take = random.choice(library.takes)
        bpm = float(take["bpm"]) * random.uniform(0.9, 1.15)
        styles = ["rock", "rock", "pop"] if bpm > 110 else ["ballad", "hiphop", "funk", "pop"]
        chart = random_chart(STYLES[random.choice(styles)], bpm)
        hits = played_drums(library.groove, take, chart)
    else:
        (style,) = random.choices(list(STYLES.values()), [each["share"] for each in STYLES.values()])
        chart = random_chart(style, random.triangular(*style["bpm"]))
        hits = programmed_drums(chart) if random.random() > style.get("no_drums", 0.06) else []
    players = [part(0, hits, is_drum=True), bass_line(chart)] if hits or random.random() < 0.5 else []
    players += [comping(chart) for _ in range(random.choice([0, 0, 1, 1, 2]))]
    players += [play(chart) for play, chance in ((pad, 0.3), (melody, 0.5)) if random.random() < chance]
    for player in players:
        player.notes = chart.with_rests(player.notes, chance=0.12)
    singing = melody(chart).notes if random.random() < 0.55 else []
    return Score("band-", [*players, comping(chart)], steady_beats(chart.bpm, chart.metre), singing)


def grooves(library: Library) -> Score | None:
    style = random.choice(library.styles)
    bpm = round(random.triangular(78, 175, 112))
    if any(word in style.stem for word in SLOW_WORDS):
        bpm = random.randint(62, 110)
    elif any(word in style.stem for word in FAST_WORDS):
        bpm = random.randint(130, 200)
    bars = SECONDS * bpm // 60 // 3 + 1
    chords = random.choices(CHORDS, k=random.choice([2, 4, 4, 8]))
    held = np.repeat(chords, random.choice([1, 1, 2]))
    score = read_midi(accompaniment(library.mma, style, bpm, np.resize(held, bars).tolist()))
    if not score or not score.instruments:
        return None
    # Many styles write no time signature.
    metre = round(max(note.start for player in score.instruments for note in player.notes) * bpm / 60 / bars)
    if metre not in (3, 4):
        return None
    players = [passage(player, 0) for player in score.instruments]
    singing = (
        melody(random_chart(STYLES["rock" if metre == 4 else "waltz"], bpm)).notes if random.random() < 0.4 else []
    )
    return Score(f"{style.parent.name}-{style.stem}.", players, steady_beats(bpm, metre), singing)


def sequenced(library: Library) -> Score | None:
    number = random.randrange(len(library.sequences))
    score = read_midi(library.sequences[number])
    if not score or score.get_end_time() < SECONDS or not follows_its_grid(score):
        return None
    times, downbeats = score.get_beats(), score.get_downbeats()
    places = (
        np.arange(len(times)) - np.searchsorted(times, downbeats - 1e-3)[np.searchsorted(downbeats, times + 1e-3) - 1]
    )
    start = random.uniform(0, score.get_end_time() - SECONDS)
    beats = np.stack([times - start, places + 1], 1)[(times >= start) & (times < start + SECONDS)]
    if len(beats) == 0 or beats[:, 1].max() not in (3, 4):
        return None
    return Score(f"game-{number}.", [passage(player, start) for player in score.instruments], beats)


def passage(player: Instrument, start: float) -> Instrument:
    """SECONDS of a part, often on another instrument of its family of eight."""
    if random.random() < 0.4:
        player.program = player.program // 8 * 8 + random.randrange(8)
    player.notes = [
        Note(note.velocity, note.pitch, note.start - start, note.end - start)
        for note in player.notes
        if start <= note.start < start + SECONDS
    ]
    for event in (*player.control_changes, *player.pitch_bends):
        event.time = max(0, event.time - start)
    return player


def stems_of(score: Score, studio: Studio) -> dict[str, Samples]:
    """Each at an RMS of 1, without those that are silent."""
    tuned = [player for player in score.players if not player.is_drum and player.program < FIRST_EFFECT]
    stems = {
        "drums": studio.drums([note for player in score.players if player.is_drum for note in player.notes]),
        "bass": studio.bass([player for player in tuned if player.program in BASS_PROGRAMS]),
        "other": studio.other([player for player in tuned if player.program not in BASS_PROGRAMS]),
    }
    return {name: saturated(stem, random.uniform(0.05, 0.5)) for name, stem in stems.items() if levelled(stem).any()}


def write(samples: Samples, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples * (0.9 / np.abs(samples).max()), RATE, "PCM_16")


def make_piece(number: int) -> None:
    random.seed(number)
    np.random.seed(number)
    (kind,) = random.choices(list(SHARES), SHARES.values())
    score = {"band": band, "grooves": grooves, "sequenced": sequenced}[kind](LIBRARY)
    if not score or not (stems := stems_of(score, LIBRARY.studio)):
        return
    decibels = {"drums": random.gauss(-3, 5), "bass": random.gauss(-3, 4), "other": 0}
    mix = levelled(sum(stem * np.float32(10 ** (decibels[name] / 20)) for name, stem in stems.items()))
    if score.singing:
        mix += random.uniform(0.4, 1.2) * levelled(panned(sung(score.singing, random.choice(LIBRARY.voices)), 0))
    name = f"{score.name}{number}"
    write(mono(saturated(mix, random.uniform(0.1, 0.7))), LIBRARY.root / kind / f"{name}.wav")
    np.savetxt(LIBRARY.root / kind / f"{name}.beats", score.beats, ["%.3f", "%d"], "\t")
    # In a game's MIDI, any instrument may be playing the bass line.
    if kind != "sequenced" and len(stems) == len(decibels) and random.random() < STEMS_SHARE:
        for stem, sound in stems.items():
            write(sound, LIBRARY.root / "stems" / stem / f"{name}.wav")


if __name__ == "__main__":
    LIBRARY = Library(*(Path(argument).resolve() for argument in sys.argv[1:4]))
    with multiprocessing.get_context("fork").Pool() as pool:  # Forked, so that the workers share the library.
        pool.map(make_piece, range(int(sys.argv[4]) if sys.argv[4:] else PIECES), chunksize=4)
