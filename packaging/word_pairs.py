"""Rebuilds models/word-pairs for one language.

python packaging/word_pairs.py LANGUAGE PATH...
"""

import sys
from pathlib import Path

from studio.lyrics.corpus import read_songs
from studio.lyrics.pairs import FOLDER, learn_pairs

if __name__ == "__main__":
    language, *paths = sys.argv[1:]
    songs = read_songs([Path(path) for path in paths], language)
    learn_pairs((line for song in songs for line in song.text.split("\n")), language, FOLDER / f"{language}.npz")
