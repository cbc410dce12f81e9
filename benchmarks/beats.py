"""Beat and downbeat F-measure, within 70 ms, on songs that have a `.beats` file beside them.

python benchmarks/beats.py FOLDER [MODEL_FOLDER]
"""

import sys
import time
from pathlib import Path

import numpy as np
import torch

from studio.audio.decode import read_audio
from studio.audio.sound import RATE
from studio.mashup.analysis.analyser import Analyser
from studio.runtime.job import Job


def f_measure(found, true):
    hits = (np.abs(found[:, None] - true) <= 0.07).any(0).sum()
    return 2 * hits / (len(found) + len(true))


if __name__ == "__main__":
    analyser, scores, spent, seconds = Analyser(torch.device("cpu"), *map(Path, sys.argv[2:])), [], 0.0, 0.0
    for file in sorted(Path(sys.argv[1]).glob("*.wav")):
        samples, true = read_audio(file, Job()), np.loadtxt(file.with_suffix(".beats"))
        started = time.process_time()
        grid, _ = analyser.beat_and_harmony(samples, Job())
        spent, seconds = spent + time.process_time() - started, seconds + len(samples) / RATE
        scores.append([f_measure(grid.times, true[:, 0]), f_measure(grid.downbeats, true[true[:, 1] == 1, 0])])
    print("{} songs: beat F {:.3f}, downbeat F {:.3f}".format(len(scores), *np.mean(scores, 0)))
    print(f"{spent / seconds:.4f} CPU seconds per second, key included")
