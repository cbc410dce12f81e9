"""Rebuilds models/word-pairs for one language.

python training_data/word_bigrams.py LANGUAGE PATH...
"""

import sys
from pathlib import Path

from studio.lyrics.decoding.bigrams import FOLDER, learn_pairs
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.runtime.job import Job

if __name__ == "__main__":
    language, *paths = sys.argv[1:]
    songs = read_corpus(Selection(tuple(map(Path, paths)), language), Job()).songs
    learn_pairs((line for song in songs for line in song.text.split("\n")), language, FOLDER / f"{language}.npz")
