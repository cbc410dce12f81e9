"""Adds tunes that the bundled GAN must not quote, beyond those that it trained on.

python training_data/doinu_phrase_hashes.py PATH...
"""

import sys
from pathlib import Path

from studio.doinu.generation.originality import save_phrases
from studio.doinu.training.corpus import read_tunes
from studio.runtime.folders import MODELS
from studio.runtime.job import Job

if __name__ == "__main__":
    corpus, folder = read_tunes(list(map(Path, sys.argv[1:])), Job()), MODELS / "doinu-gan"
    print(*corpus.report(), sep="\n")
    save_phrases([tune.pitches for tune in corpus.tunes + corpus.too_wide], folder, folder)
