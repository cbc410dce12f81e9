"""Labels the beats of recordings that keep one tempo, so that the beat tracker can learn from real productions.

    .venv/bin/python training_data/beat_labels.py data/music/recorded

The labels are the model's own, made far surer than it is by holding a whole piece to one tempo and one bar phase.
"""

import sys
from pathlib import Path

import numpy as np
import torch

from studio.audio.decode import read_audio
from studio.audio.sound import RATE, mono
from studio.mashup.analysis.beat_network import DOWNBEAT, NO_BEAT, SLICES_PER_SECOND, BeatNetwork, beat_spectrogram
from studio.mashup.analysis.beat_tracking import decode_grid, hear_beats
from studio.mashup.analysis.harmony import find_harmony
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

SURE_TEMPO, SURE_BARS = 0.6, 1.0


def steady_beats(chance, bpm):
    """The even grid near that tempo which collects the most of the network's opinion, and how well it holds."""
    times = np.arange(len(chance)) / SLICES_PER_SECOND
    spectrum = np.fft.rfft(chance, size := 1 << 21)
    hertz = np.fft.rfftfreq(size, 1 / SLICES_PER_SECOND)
    best = np.argmax(np.abs(spectrum) * (np.abs(60 * hertz / bpm - 1) < 0.02))
    first = -np.angle(spectrum[best]) / (2 * np.pi) / hertz[best]
    beats = np.arange((first + 0.04) % (1 / hertz[best]) - 0.04, times[-1], 1 / hertz[best])
    return beats, np.abs(spectrum[best]) / chance.sum()


def label(network, file):
    signal = mono(read_audio(file, Job()))
    harmony = find_harmony(signal, Job())
    heard = np.exp(hear_beats(network, beat_spectrogram(signal, Job()), harmony, Job()))
    grid = decode_grid(np.log(heard + 1e-9), Job())
    if not grid.bpm or not 65 < grid.bpm < 170 or grid.beats_per_bar != 4 or len(grid.times) < 48:
        return None
    beats, steadiness = steady_beats(1 - heard[:, NO_BEAT], grid.bpm)
    downbeat = np.interp(beats * SLICES_PER_SECOND, np.arange(len(heard)), heard[:, DOWNBEAT])
    # Three witnesses: the network, the chord changes, and that game music tends to start on a bar line.
    votes = np.zeros(4)
    for cue in (downbeat, harmony.changes(beats).mean(1)):
        votes += [2 * (cue[phase::4].mean() - cue.mean()) / cue.std() for phase in range(4)]
    onset = np.argmax(np.abs(signal) > 0.1 * signal.std()) / RATE
    nearest = np.abs(beats - onset).argmin()
    votes[nearest % 4] += abs(beats[nearest] - onset) < 0.07
    if steadiness < SURE_TEMPO or np.diff(np.sort(votes))[-1] < SURE_BARS:
        return None
    return np.stack([beats, (np.arange(len(beats)) - votes.argmax()) % 4 + 1], 1)


if __name__ == "__main__":
    tracker = load_network(BeatNetwork, MODELS / BeatNetwork.kind, torch.device("cpu"))
    for piece in sorted(Path(sys.argv[1]).glob("*.ogg")):
        if (rows := label(tracker, piece)) is not None:
            np.savetxt(piece.with_suffix(".beats"), rows, ["%.3f", "%d"], "\t")
