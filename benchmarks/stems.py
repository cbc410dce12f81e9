"""Each stem's SDR against the true one, for the bundled engine and for HTDemucs.

    python benchmarks/stems.py FOLDER [HTDEMUCS_FOLDER]

FOLDER holds a folder for each song, with voice.wav, drums.wav, bass.wav and other.wav of one length.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import torch

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.separation.demucs import DemucsSeparator
from studio.mashup.separation.separator import TransformerSeparator
from studio.mashup.separation.stems import STEMS
from studio.runtime.job import Job

CPU = torch.device("cpu")


def sdr(found, true):
    return 20 * np.log10(rms(true) / rms(found - true))


def main(folder, demucs_folder=None):
    analyser, engines = Analyser(CPU), {"bundled": TransformerSeparator(CPU)}
    if demucs_folder:
        engines["HTDemucs"] = DemucsSeparator(CPU, demucs_folder)
    for song_folder in sorted(folder.glob("*/")):
        true = {stem: read_audio(song_folder / f"{stem}.wav", Job()) for stem in STEMS}
        song = analyser.skim(song_folder, song_folder.name, sum(true.values()), Job())
        print(song_folder.name)
        print(f"  {'the mix':9}", *(f"{stem} {sdr(song.samples, true[stem]):5.1f} dB" for stem in STEMS))
        for name, engine in engines.items():
            started = time.process_time()
            found = engine.stems(song, Job())
            cost = (time.process_time() - started) / song.seconds
            figures = (f"{stem} {sdr(found[stem], true[stem]):5.1f} dB" for stem in STEMS)
            print(f"  {name:9}", *figures, f"{cost:.3f} CPU seconds per second")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KANTU_HOME"] = home
        main(*map(Path, sys.argv[1:]))
