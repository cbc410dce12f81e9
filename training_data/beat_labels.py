"""Labels the beats of recordings that keep one tempo, so that the beat tracker can learn from real productions.

    python training_data/beat_labels.py data/music/recorded [MODEL_FOLDER...]

The labels are the models' own (by default the bundled one's), made far surer than they are by averaging over the models
and over stretched copies, and by holding a whole piece to one tempo and one bar phase.
Pieces that already have a `.beats` file keep it.
"""

import sys
from pathlib import Path

import numpy as np
import torch

from studio.audio.decode import read_audio
from studio.audio.sound import AUDIO_ENDINGS, mono
from studio.mashup.analysis.beat_network import (
    DOWNBEAT,
    NO_BEAT,
    SLICES_PER_SECOND,
    BeatNetwork,
    Opinion,
    beat_spectrogram,
    chord_changes,
    hear_beats,
)
from studio.mashup.analysis.beat_tracking import decode_grid
from studio.mashup.analysis.harmony import find_harmony
from studio.runtime.files import find_files
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

SLOWEST_BPM, FASTEST_BPM = 65, 185  # Outside these, the model has too often doubled or halved the tempo.
STRETCHES = (0.85, 1.0, 1.18)
FEWEST_BEATS = 48
TEMPO_REACH = 0.02
FFT_SIZE = 1 << 21  # Fine enough that the grid drifts under a slice in five minutes.
EARLIEST_BEAT = -0.04  # Seconds.
ON_THE_BEAT = 0.07  # Seconds.
FIRST_SOUND = 0.01  # Of the mean power.
SURE_TEMPO = 0.6  # The share of the network's opinion that keeps to the grid.
SURE_BARS = 1.0  # The lead in votes of the best bar phase.


def steady_beats(chance, bpm):
    """The even grid near that tempo which collects the most of the network's opinion, and how well it holds."""
    spectrum = np.fft.rfft(chance, FFT_SIZE)
    hertz = np.fft.rfftfreq(FFT_SIZE, 1 / SLICES_PER_SECOND)
    near = np.flatnonzero(np.abs(60 * hertz / bpm - 1) < TEMPO_REACH)
    best = near[np.abs(spectrum[near]).argmax()]
    gap = 1 / hertz[best]
    any_beat = -np.angle(spectrum[best]) / (2 * np.pi) * gap
    first = (any_beat - EARLIEST_BEAT) % gap + EARLIEST_BEAT
    return np.arange(first, len(chance) / SLICES_PER_SECOND, gap), np.abs(spectrum[best]) / chance.sum()


def bar_votes(beats, chances, power, changes):
    """For each phase, from three witnesses: the network, the chord changes, and where the music starts."""
    seconds = np.arange(len(chances)) / SLICES_PER_SECOND
    votes = np.zeros(4)
    for cue in (chances[:, DOWNBEAT], changes.mean(1)):
        at_beats = np.interp(beats, seconds, cue)
        votes += [2 * (at_beats[phase::4].mean() - at_beats.mean()) / at_beats.std() for phase in range(4)]
    from_first_sound = np.abs(beats - seconds[np.argmax(power.mean(1) > FIRST_SOUND)])
    if from_first_sound.min() < ON_THE_BEAT:
        votes[from_first_sound.argmin() % 4] += 1
    return votes


def label(networks, power, changes):
    """Rows of seconds and place in the bar, or None where they would be in doubt."""
    opinions = [hear_beats(network, power, changes, Job(), STRETCHES) for network in networks]
    chances = np.mean([opinion.chances for opinion in opinions], 0)
    grid = decode_grid(Opinion(chances, np.mean([opinion.tempo_chances for opinion in opinions], 0)), Job())
    if len(grid.times) < FEWEST_BEATS or grid.beats_per_bar != 4 or not SLOWEST_BPM < grid.bpm < FASTEST_BPM:
        return None
    beats, steadiness = steady_beats(1 - chances[:, NO_BEAT], grid.bpm)
    votes = bar_votes(beats, chances, power, changes)
    runner_up, best = np.sort(votes)[-2:]
    if steadiness < SURE_TEMPO or best - runner_up < SURE_BARS:
        return None
    return np.stack([beats, (np.arange(len(beats)) - votes.argmax()) % 4 + 1], 1)


def main(folder, *models):
    networks = [load_network(BeatNetwork, each, torch.device("cpu")) for each in models or [MODELS / BeatNetwork.kind]]
    for piece in find_files([folder], AUDIO_ENDINGS):
        if piece.with_suffix(".beats").exists():
            continue
        signal = mono(read_audio(piece, Job()))
        power = beat_spectrogram(signal, Job())
        rows = label(networks, power, chord_changes(find_harmony(signal, Job()), len(power)))
        if rows is not None:
            np.savetxt(piece.with_suffix(".beats"), rows, ["%.3f", "%d"], "\t")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
