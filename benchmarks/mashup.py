"""A's separated voice plus B's separated backing, as `--as-is` mixes them, against the true ones.

python benchmarks/mashup.py FOLDER [HTDEMUCS_FOLDER]

FOLDER holds clips in MIR-1K's layout (backing left, voice right), or pairs of NAME.voice.wav and NAME.backing.wav.
A picture of the last pair's spectrograms is left in the temporary folder.
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from PySide6.QtGui import QImage

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.audio.sound import RATE
from studio.audio.spectrum import picture
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.separation.demucs import DemucsSeparator
from studio.mashup.separation.features import band_product, spread, to_spectrum, to_stereo
from studio.mashup.separation.separator import TransformerSeparator
from studio.mashup.separation.transformer import Attention
from studio.runtime.job import Job

CPU = torch.device("cpu")
VOICE, BACKING = 0, 1


def clips(folder):
    """Voice and backing, at equal level."""
    for file in sorted(folder.glob("*.wav")):
        if file.name.endswith(".voice.wav"):
            parts = [read_audio(folder / file.name.replace(".voice", role), Job()) for role in (".voice", ".backing")]
        elif not file.name.endswith(".backing.wav"):
            parts = [np.repeat(channel[:, None], 2, 1) for channel in read_audio(file, Job()).T[::-1]]
        else:
            continue
        yield [part * np.float32(0.05 / rms(part)) for part in parts]


def spectrum(samples):
    return to_spectrum(torch.from_numpy(np.asarray(samples)))


def sdr(result, wanted):
    """Allowing one overall gain."""
    return 20 * np.log10(rms(wanted) / rms(result * np.vdot(result, wanted) / np.vdot(result, result) - wanted))


def correlation(result, wanted):
    """Of the two magnitude spectrograms, at the best lag."""
    one, other = (spectrum(each)[0].abs() for each in (result, wanted))
    one, other = (torch.fft.rfft((x - x.mean()) / (x - x.mean()).norm(), 2 * len(x), 0) for x in (one, other))
    return float(torch.fft.irfft((one * other.conj()).sum(1)).max())


def leak(result, wanted, singer):
    """How much of B's singer is left, against the level at which the wanted sound comes through."""
    (kept, left), *_ = np.linalg.lstsq(np.stack([wanted.ravel(), singer.ravel()], 1), result.ravel())
    return 20 * np.log10(abs(left / kept) + 1e-3)


def ideal_mask(a, b):
    songs, wanted = spectrum([sum(a), sum(b)]), spectrum([a[VOICE], b[BACKING]])
    masks = (band_product(songs, wanted) / (band_product(songs, songs) + 1e-9)).clamp(0, 1)
    return to_stereo(songs * spread(masks), len(a[VOICE])).sum(0).numpy()


def engines(demucs_folder):
    blind = TransformerSeparator(CPU)
    for module in blind.network.modules():
        if isinstance(module, Attention):
            module.output.weight.data.zero_()
    chosen = {"transformer": TransformerSeparator(CPU), "without attention": blind}
    if demucs_folder:
        chosen["HTDemucs"] = DemucsSeparator(CPU, demucs_folder)
    return chosen


def save_pictures(sounds):
    rows = np.concatenate([picture(each, rms(each), Job())[::-1] for each in sounds.values()])
    path = Path(tempfile.gettempdir()) / "kantu-spectrograms.png"
    height, width = rows.shape
    QImage(rows.tobytes(), width, height, width, QImage.Format.Format_Grayscale8).copy().save(str(path))
    print(f"{path}, from the top:", ", ".join(sounds))


def main(folder, demucs_folder=None):
    analyser, separators, stems = Analyser(CPU), engines(demucs_folder), list(clips(folder))
    half = len(stems) // 2
    pairs = list(zip(stems[:half], stems[half:], strict=False)) if half > 1 else [stems, stems[::-1]]
    scores, spent, seconds = defaultdict(list), defaultdict(float), 0.0
    for number, pair in enumerate(pairs):
        frames = min(len(voice) for voice, _ in pair)
        a, b = ([stem[:frames] for stem in song] for song in pair)
        singer = analyser.skim(folder, f"{number}a", sum(a), Job())
        band = analyser.skim(folder, f"{number}b", sum(b), Job())
        results = {"plain sum": sum(a) + sum(b), "song B": sum(b), "ideal mask": ideal_mask(a, b)}
        for name, separator in separators.items():
            started = time.process_time()
            voice = separator.stem(singer, "voice", 0, frames, Job())
            results[name] = voice + separator.stem(band, "backing", 0, frames, Job())
            spent[name] += time.process_time() - started
        seconds += frames / RATE
        wanted = a[VOICE] + b[BACKING]
        for name, result in results.items():
            scores[name].append((sdr(result, wanted), correlation(result, wanted), leak(result, wanted, b[VOICE])))
    print(f"{len(pairs)} pairs: mean and worst SDR, correlation, B's singer, CPU seconds per second")
    for name, rows in scores.items():
        sdrs, correlations, leaks = np.array(rows).T
        figures = sdrs.mean(), sdrs.min(), correlations.mean(), leaks.mean(), spent[name] / seconds
        print("{:18} {:5.1f} dB {:5.1f} dB {:6.3f} {:6.1f} dB {:6.3f}".format(name, *figures))
    save_pictures({"the label": wanted} | results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KANTU_HOME"] = home
        main(*map(Path, sys.argv[1:]))
