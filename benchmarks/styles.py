"""Learns two authors from 60 poems each, and asks a classifier of their other poems who wrote the samples.

python benchmarks/styles.py LANGUAGE KIND ONE_AUTHOR ANOTHER
"""

import random
import sys
import tempfile
import time
from pathlib import Path

import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models.catalogue import load_model
from studio.lyrics.request import LyricsRequest
from studio.lyrics.styles.corpus import Corpus, Selection, read_corpus
from studio.lyrics.training.train_style import TrainingOptions, train_lyrics
from studio.runtime.job import Job

SONGS, SAMPLES, LINES = 60, 24, 6
CPU = torch.device("cpu")
SEEDS = {
    "en": ["The road goes down beside the hill", "I heard a voice across the way", "It was a long time ago"],
    "es": ["Iba andando por la calle", "Era una tarde de enero", "Nadie sabe lo que tengo"],
    "eu": ["Gaur goizean jaiki naiz", "Etxetik atera naiz", "Bide luze batean"],
}


def samples(folder, language):
    model = load_model(folder, language, CPU)
    for number in range(SAMPLES // 4):
        seed = SEEDS[language][number % 3]
        *_, answer = suggest(model, LyricsRequest(language, (seed,), lines=LINES, count=4, seed=number), Job())
        yield from ("\n".join(suggestion.lines) for suggestion in answer.suggestions)


if __name__ == "__main__":
    language, kind, *paths = sys.argv[1:]
    real, written = [], []
    for path in paths:
        songs = read_corpus(Selection((Path(path),), language), Job()).songs
        random.Random(0).shuffle(songs)
        lines = [" ".join(line) for song in songs[SONGS:] for line in song.lines]
        real += [("\n".join(lines[first : first + LINES]), path) for first in range(0, len(lines), LINES)]
        with tempfile.TemporaryDirectory() as folder:
            started, corpus = time.perf_counter(), Corpus(songs[:SONGS])
            train_lyrics(corpus, TrainingOptions(language, kind), Path(folder), CPU, Job())
            print(f"{Path(path).stem}: {corpus.characters:,} characters in {time.perf_counter() - started:.0f} s")
            written += [(text, path) for text in samples(Path(folder), language)]
        print(written[-1][0])
    judge = make_pipeline(TfidfVectorizer(sublinear_tf=True), LogisticRegression(C=10, class_weight="balanced"))
    accuracy = judge.fit(*zip(*real, strict=True)).score(*zip(*written, strict=True))
    print(f"{kind}: the right author for {accuracy:.0%} of {len(written)} samples")
