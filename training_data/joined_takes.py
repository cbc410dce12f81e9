"""Joins short or mostly silent takes into recordings that the mashup transformer can train on.

    python training_data/joined_takes.py DATA ALBUM SAMPLE_LIBRARY...

ALBUM is a checkout of ichbinsoftware/everythingisfree, and each library a folder of one singer's takes. Needs Debian,
whose word games have native speakers of many languages. Writes into DATA's `voices/` and `music/recorded/`.
"""

import random
import sys
from itertools import groupby
from pathlib import Path

import numpy as np
from instrumentals import unpack

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.sound import AUDIO_ENDINGS, RATE, excerpt
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files
from studio.runtime.job import Job

WORD_GAMES = {"klettres-data": "usr/share/klettres", "ktuberling-data": "usr/share/ktuberling/sounds"}
FEWEST_WORDS, MOST_WORDS = 25, 60  # Of one language.
MOST_TAKES = 100  # Of one library.
MEASURED_SONG = "Francium"  # Left out, to measure with.
NEITHER_VOICE_NOR_BAND = ("MICROCOSM", "SCRATCH", "GLITCH", "REVERSE")
BLOCK = RATE // 20
QUIETEST_SOUND = 1 / 25  # Of the loudest block.


def takes(files):
    for file in files:
        try:
            yield read_audio(file, Job())
        except Refusal as refusal:
            print(refusal)


def without_silence(samples, margin):
    """Keeps `margin` blocks on either side of every sound."""
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK, 2)
    level = blocks.std((1, 2))
    near_sound = np.convolve(level > QUIETEST_SOUND * level.max(), np.ones(2 * margin + 1))[
        margin : margin + len(level)
    ]
    return blocks[near_sound > 0].reshape(-1, 2)


def save(samples, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_audio(samples * 0.9 / np.abs(samples).max(), path, Job())


def join(files, most, path):
    chosen = takes(random.sample(files, min(most, len(files))))
    trimmed = [without_silence(take, margin=1) / np.abs(take).max() for take in chosen if len(take) > BLOCK]
    save(np.concatenate(trimmed), path)


def mix(files, path):
    if stems := list(takes(files)):
        save(without_silence(sum(excerpt(stem, 0, len(stems[0])) for stem in stems), margin=8), path)


def main(data, album, *libraries):
    random.seed(0)
    stems = [
        file
        for file in sorted(album.rglob("*_Stem_*.m4a"))
        if not any(word in file.name for word in (MEASURED_SONG, *NEITHER_VOICE_NOR_BAND))
    ]
    for song, group in groupby(stems, lambda file: file.name.split("_")[0].split(".")[1]):
        files = list(group)
        for part, mark in {"lead": "_VOX", "backing": "_BGVOX", "all": "VOX"}.items():
            mix([file for file in files if mark in file.name], data / f"voices/produced/{song}.{part}.flac")
        mix([file for file in files if "VOX" not in file.name], data / f"music/recorded/{song}.flac")
    for library in libraries:
        join(find_files([library], AUDIO_ENDINGS), MOST_TAKES, data / f"voices/sampled/{library.name}.flac")
    for package, sounds in WORD_GAMES.items():
        for language in sorted((unpack(package, data / "music") / sounds).glob("*/")):
            words = find_files([language], AUDIO_ENDINGS)
            is_copy = "@" in language.name  # The same speaker, for another spelling.
            if len(words) >= FEWEST_WORDS and not is_copy:
                join(words, MOST_WORDS, data / f"voices/speech/{package}-{language.name}.flac")


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
