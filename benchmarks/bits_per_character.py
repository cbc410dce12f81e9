"""Bits per character of a bundled GRU, beside a 7-gram model with modified Kneser-Ney smoothing.

python benchmarks/bits_per_character.py LANGUAGE TEST TRAINING...    # TRAINING is the text that the GRU learned from
"""

import sys
from pathlib import Path

import numpy as np
import torch

from studio.lyrics.models.catalogue import locate
from studio.lyrics.models.gru_network import ALPHABET, SONG_START, CharGru, encode
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.lyrics.styles.library import GRU
from studio.lyrics.training import gru_training
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

ORDER, BITS = 7, 7  # An n-gram is packed into one integer, oldest character first.


def grams(songs):
    codes = np.array([code for song in songs for code in encode(SONG_START + song.text + "\n")], np.int64)
    return sum(codes[place : len(codes) - ORDER + 1 + place] << BITS * (ORDER - 1 - place) for place in range(ORDER))


def looked_up(keys, values, wanted):
    places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, values[places], 0)


def kneser_ney_bits(training, test):
    tables, asked = {ORDER: np.unique(grams(training), return_counts=True)}, grams(test)
    for order in range(ORDER - 1, 0, -1):  # Shorter n-grams count the characters that can precede them.
        tables[order] = np.unique(tables[order + 1][0] % (1 << BITS * order), return_counts=True)
    chance = np.full(len(asked), 1 / len(ALPHABET))
    for order in range(1, ORDER + 1):
        keys, counts = tables[order]
        n = np.bincount(np.minimum(counts, 5), minlength=5) + 1
        steps = [k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k] for k in (1, 2, 3)]
        discounts = np.clip([0, *steps], [0, 0.1, 0.1, 0.1], [0, 1, 2, 3])[np.minimum(counts, 3)]
        contexts, starts = np.unique(keys >> BITS, return_index=True)
        wanted = asked % (1 << BITS * order)
        total, spare = (looked_up(contexts, np.add.reduceat(v, starts), wanted >> BITS) for v in (counts, discounts))
        mixed = (looked_up(keys, counts - discounts, wanted) + spare * chance) / np.maximum(total, 1)
        chance = np.where(total > 0, mixed, chance)
    return -np.log2(chance).mean()


if __name__ == "__main__":
    language, test_path, *training_paths = sys.argv[1:]
    test, training = (
        read_corpus(Selection(tuple(map(Path, paths)), language), Job()).songs
        for paths in ([test_path], training_paths)
    )
    baseline = kneser_ney_bits(training, test)
    with torch.inference_mode():
        ours = gru_training.bits(load_network(CharGru, locate(GRU, language), torch.device("cpu")), test, Job())
    size = sum(len(song.text) for song in test)
    print(f"{size:,} characters: GRU {ours:.3f}, 7-gram {baseline:.3f}, {1 - ours / baseline:.1%} lower")
