"""Times `kantu mashup` from its launch to the finished mp3, with nothing cached, beside stock Demucs. Needs Linux.

python benchmarks/mashup_speed.py SONG_A SONG_B [--demucs FOLDER] [--peer FOLDER]

`--demucs` also times the mashup with HTDemucs. `--peer` times only Demucs's own `apply_model` on both songs, with its
defaults, once its model and the songs are loaded.
"""

import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from demucs.apply import apply_model
from speed import kantu

from studio.audio.decode import read_audio
from studio.mashup.separation.demucs import load_htdemucs
from studio.runtime.job import Job


def time_peer(songs, folder):
    model = load_htdemucs(folder)[0]
    sounds = [torch.from_numpy(read_audio(song, Job()).T)[None] for song in songs]
    started = time.perf_counter()
    for sound in sounds:
        apply_model(model, sound)
    print(f"Demucs's apply_model on both songs: {time.perf_counter() - started:.1f} s")


def time_mashup(name, songs, *options):
    with TemporaryDirectory() as scratch:
        kantu(name, "mashup --out", Path(scratch, "mix.mp3"), *songs, *options)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("songs", type=Path, nargs=2)
    parser.add_argument("--demucs", type=Path)
    parser.add_argument("--peer", type=Path)
    given = parser.parse_args()
    if given.peer:
        time_peer(given.songs, given.peer)
    else:
        time_mashup("mashup to mp3", given.songs)
    if given.demucs:
        time_mashup("mashup to mp3 with HTDemucs", given.songs, "--engine", "demucs", "--model", given.demucs)
