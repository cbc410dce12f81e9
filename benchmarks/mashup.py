"""SDR of `--as-is` mashups against the true voice of A plus the true backing of B.

python benchmarks/mashup.py FOLDER    # clips in MIR-1K's layout: backing left, voice right
"""

import sys
import time
from pathlib import Path

import numpy as np
import torch

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.audio.sound import RATE
from studio.mashup.analysis import Analyser
from studio.mashup.arrange import as_is
from studio.mashup.render import Renderer
from studio.mashup.transformer import Attention
from studio.runtime.job import Job


def stems(file, frames):
    """Voice and backing, at equal level."""
    parts = (np.repeat(channel[:frames, None], 2, 1) for channel in read_audio(file, Job()).T[::-1])
    return [part * np.float32(0.05 / rms(part)) for part in parts]


def sdr(result, wanted):
    """Allowing one overall gain."""
    scaled = result * np.vdot(result, wanted) / np.vdot(result, result)
    return 20 * np.log10(rms(wanted) / rms(scaled - wanted))


if __name__ == "__main__":
    cpu, files = torch.device("cpu"), sorted(Path(sys.argv[1]).glob("*.wav"))
    analyser, whole, blind = Analyser(cpu), Renderer(cpu), Renderer(cpu)
    for module in blind.network.modules():
        if isinstance(module, Attention):
            module.output.weight.data.zero_()
    scores, spent, seconds = [], 0.0, 0.0
    for pair in zip(files[: len(files) // 2], files[len(files) // 2 :], strict=False):
        frames = min(len(read_audio(file, Job())) for file in pair)
        a, b = (stems(file, frames) for file in pair)
        songs = {"a": analyser.analyse(pair[0], sum(a), Job()), "b": analyser.analyse(pair[1], sum(b), Job())}
        started = time.process_time()
        mashup = whole.render(as_is(songs, "a"), songs, Job())
        spent, seconds = spent + time.process_time() - started, seconds + frames / RATE
        results = sum(a) + sum(b), sum(b), mashup, blind.render(as_is(songs, "a"), songs, Job())
        scores.append([sdr(result, a[0] + b[1]) for result in results])
    for name, column in zip(
        ["plain sum", "song B", "transformer", "without attention"], np.array(scores).T, strict=True
    ):
        print(f"{name:18} mean {column.mean():5.1f} dB, worst of {len(column)} {column.min():5.1f} dB")
    print(f"{spent / seconds:.3f} CPU seconds per mashup second")
