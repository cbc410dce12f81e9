from itertools import pairwise

import numpy as np
import pytest

from studio.audio.sound import RATE
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import HOP, Harmony
from studio.mashup.analysis.levels import GROUPS, STEP, Levels
from studio.mashup.analysis.stanzas import Stanza
from studio.mashup.analysis.structure import find_parts

BAR, PART = 2.0, 16.0  # Seconds.
PICKUP = 0.4


def parts_of(band, voice):
    """A letter for each eight bars. The band's capitals are loud and `.` is silence; the voice sings `v` or `hook`."""
    seconds, beats = PART * len(band), np.arange(32 * len(band))
    rng = np.random.default_rng(0)
    chords = {letter: rng.random((8, 12)) ** 4 for letter in sorted(set(band))}
    colours = {letter: rng.uniform(0.2, 1, GROUPS) * (4 if letter.isupper() else 1) for letter in chords}
    colours["."] = np.zeros(GROUPS)
    chroma = np.concatenate([chords[letter] for letter in band])[(np.arange(0, seconds, HOP / RATE) / BAR).astype(int)]
    part_of_step = (np.arange(0, seconds, STEP) / PART).astype(int)
    backing = np.array([colours[letter] for letter in band])[part_of_step]
    sung = np.array([np.full(GROUPS, float(letter in "vh")) for letter in voice])[part_of_step]
    stanzas = [
        Stanza(PART * index - PICKUP, PART * (index + 1) - 2 * PICKUP, is_hook=letter == "h")
        for index, letter in enumerate(voice)
        if letter in "vh"
    ]
    grid = Grid(beats * BAR / 4, beats % 4, beats_per_bar=4)
    return find_parts(grid, Harmony(chroma, chroma, 0), Levels(sung, backing), stanzas, seconds)


def test_parts_meet_where_the_music_changes_and_repeats_share_a_letter():
    parts = parts_of("iaBaBcBo", " vhvhvh ")
    assert [part.start for part in parts] == [PART * index for index in range(8)]
    assert all(first.end == second.start for first, second in pairwise(parts))
    assert "".join(part.label for part in parts) == "ABCBCDCE"
    assert [part.kind for part in parts] == "intro verse chorus verse chorus bridge chorus outro".split()


@pytest.mark.parametrize("band", ["AbAb", "aaaa"])
def test_the_chorus_is_where_the_words_return_whatever_the_band_does(band):
    assert [(part.start, part.kind) for part in parts_of(band, "vhvh")] == [
        (0, "verse"),
        (16, "chorus"),
        (32, "verse"),
        (48, "chorus"),
    ]


def test_with_no_singer_the_chorus_is_the_loud_part_that_repeats():
    assert [part.kind for part in parts_of("iaBaBo", "      ")] == "intro verse chorus verse chorus outro".split()


def test_silence_is_never_a_part():
    spans = [(part.start, part.end) for part in parts_of(".aB.aB.", " vh vh ")]
    assert np.allclose(spans, [(16, 32), (32, 48), (64, 80), (80, 96)], atol=0.1)
