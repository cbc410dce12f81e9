"""`--as-is` mashups against the true voice of A plus the true backing of B.

python benchmarks/mashup.py FOLDER [HTDEMUCS_FOLDER]

FOLDER holds clips in MIR-1K's layout (backing left, voice right), or pairs of NAME.voice.wav and NAME.backing.wav.
A picture of the last pair's spectrograms is left in the temporary folder.
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from PySide6.QtGui import QImage

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.audio.sound import RATE
from studio.audio.spectrum import picture
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.arrangement.arrange import as_is
from studio.mashup.rendering.render import renderer_for
from studio.mashup.separation.features import HOP, band_product, spread, to_spectrum, to_stereo
from studio.mashup.separation.transformer import Attention, blended
from studio.mashup.training.fader_targets import ideal_faders
from studio.runtime.job import Job

CPU = torch.device("cpu")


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
    songs, wanted = spectrum([sum(a), sum(b)]), spectrum([a[0], b[1]])
    masks = (band_product(songs, wanted) / (band_product(songs, songs) + 1e-9)).clamp(0, 1)
    return to_stereo(songs * spread(masks), len(a[0])).sum(0).numpy()


def ideal_blend(a, b):
    """The label that needs both songs."""
    stems = spectrum([[part / rms(sum(song)) for part in song] for song in (a, b)])
    power = band_product(stems, stems)[None]
    gains = blended(torch.ones_like(power[:, :, 0]), ideal_faders(power[:, :, 0], power[:, :, 1]), 1)[0]
    return to_stereo(spectrum([a[0], b[1]]) * spread(gains), len(a[0])).sum(0).numpy()


def variants():
    whole, blind, alone = (renderer_for("transformer", None, CPU) for _ in range(3))
    for module in blind.engine.network.modules():
        if isinstance(module, Attention):
            module.output.weight.data.zero_()
    listen = alone.engine.network.listen

    def with_the_other_silent(songs):
        silence = torch.tensor([-1.5, -1.5, 0])[:, None, None].expand_as(songs[0, 0])
        heard = listen(torch.stack([torch.stack([songs[0, 0], silence]), torch.stack([silence, songs[0, 1]])]))
        return [torch.stack([each[0, 0], each[1, 1]])[None] for each in heard]

    alone.engine.network.listen = with_the_other_silent
    chosen = {"transformer": whole, "without attention": blind, "other song hidden": alone}
    return chosen | ({"HTDemucs": renderer_for("demucs", Path(sys.argv[2]), CPU)} if sys.argv[2:] else {})


if __name__ == "__main__":
    home = tempfile.TemporaryDirectory()
    os.environ["KANTU_HOME"] = home.name
    analyser, renderers, stems = Analyser(CPU), variants(), list(clips(Path(sys.argv[1])))
    scores, blends, spent, seconds = defaultdict(list), defaultdict(list), defaultdict(float), 0.0
    pairs = list(zip(stems, stems[len(stems) // 2 :], strict=False))[: len(stems) // 2]
    for number, pair in enumerate(pairs if len(pairs) > 1 else [stems, stems[::-1]]):
        frames = (min(len(song[0]) for song in pair) // (2 * HOP) * 2 - 1) * HOP
        a, b = ([part[:frames] for part in song] for song in pair)
        songs = {s: analyser.skim(Path(s), f"{number}{s}", sum(song), Job()) for s, song in {"a": a, "b": b}.items()}
        results, wanted = {"plain sum": sum(a) + sum(b), "song B": sum(b), "ideal mask": ideal_mask(a, b)}, a[0] + b[1]
        for name, renderer in renderers.items():
            started = time.process_time()
            results[name] = renderer.render(as_is(songs, "a"), songs, Job())[1]
            spent[name] += time.process_time() - started
        for name in ("transformer", "other song hidden"):
            mixed = renderers[name].render(replace(as_is(songs, "a"), blend=1), songs, Job())[1]
            blends[name].append(sdr(mixed, ideal_blend(a, b)))
        blends["no blend"].append(sdr(results["transformer"], ideal_blend(a, b)))
        seconds += frames / RATE
        for name, result in results.items():
            scores[name].append((sdr(result, wanted), correlation(result, wanted), leak(result, wanted, b[0])))
    print(f"{len(blends['no blend'])} pairs: mean and worst SDR, correlation, B's singer, CPU seconds per second")
    for name, rows in scores.items():
        ratio, alike, left = np.array(rows).T
        figures = ratio.mean(), ratio.min(), alike.mean(), left.mean(), spent[name] / seconds
        print("{:18} {:5.1f} dB {:5.1f} dB {:6.3f} {:6.1f} dB {:6.3f}".format(name, *figures))
    print("Against the blended label:", ", ".join(f"{name} {np.mean(each):.2f} dB" for name, each in blends.items()))
    rows = np.concatenate([picture(each, rms(each), Job())[::-1] for each in (wanted, *results.values())])
    path = Path(tempfile.gettempdir()) / "kantu-spectrograms.png"
    QImage(rows.tobytes(), *rows.shape[::-1], rows.shape[1], QImage.Format.Format_Grayscale8).copy().save(str(path))
    print(f"{path}, from the top: the label,", ", ".join(results))
