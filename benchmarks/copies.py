"""Each song against its own copy, stretched, transposed and cut: is the shift exact, and do the bars meet?

python benchmarks/copies.py SONG...
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np
import torch

from studio.audio.decode import read_audio
from studio.audio.sound import RATE
from studio.audio.stretch import stretched
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.analysis.beat_grid import extended
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.runtime.job import Job

COPY_SECONDS = 100


def copy_of(samples, cut, stretch, semitones):
    frames = int(min(COPY_SECONDS * RATE, (len(samples) - cut * RATE) * stretch))
    return stretched(samples, cut * RATE, frames, stretch, semitones)


def bar_errors(plan, grid, cut, stretch):
    """In seconds, by the original's own grid."""
    slips = (np.diff(grid.places) - 1) % grid.beats_per_bar
    counted = grid.places[0] + np.cumsum([0, *(1 + slips)])
    for beat in range(plan.beat_count):
        clips = [plan.clip_at(beat, lane) for lane in ("voice", "drums")]
        times = {clip.side: clip.song_seconds([beat]) for clip in clips if clip}
        if len(times) < 2:
            continue
        apart = extended(times["a"], grid.times, counted) - extended(cut + times["b"] / stretch, grid.times, counted)
        yield from (
            np.abs((apart + grid.beats_per_bar / 2) % grid.beats_per_bar - grid.beats_per_bar / 2) * 60 / grid.bpm
        )


if __name__ == "__main__":
    home = tempfile.TemporaryDirectory()
    os.environ["KANTU_HOME"] = home.name
    analyser, rng, results = Analyser(torch.device("cpu")), np.random.default_rng(0), []
    for path in map(Path, sys.argv[1:]):
        cut, stretch, semitones = rng.uniform(3, 20), rng.uniform(0.88, 1.13), int(rng.choice([-4, -2, -1, 1, 3, 5]))
        copy = copy_of(samples := read_audio(path, Job()), cut, stretch, semitones)
        songs = {
            s: analyser.analyse(path, f"{len(results)}{s}", x, Job()) for s, x in {"a": samples, "b": copy}.items()
        }
        plan = arrange(songs, ArrangeOptions())
        exact = round(plan.semitones["a"] - plan.semitones["b"]) == semitones
        results.append((exact, np.mean(np.fromiter(bar_errors(plan, songs["a"].grid, cut, stretch), float) < 0.05)))
        print(
            f"{path.name}: {songs['a']} and {songs['b']}, exact shift {exact}, {results[-1][1]:.0%} of beats",
            flush=True,
        )
    exact, shares = np.array(results).T
    print(f"Exact shift for {exact.sum():.0f} of {len(exact)}")
    print(f"90% of beats in place for {np.sum(shares >= 0.9)}; {shares.mean():.0%} of all beats")
