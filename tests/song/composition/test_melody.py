from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.prosody.reader import Role
from studio.song.composition.chord_model import Melody
from studio.song.composition.chords import Chord
from studio.song.composition.composition import ChordChange
from studio.song.composition.form import FormLine
from studio.song.composition.harmony import harmonise
from studio.song.composition.melody.bending import bent_pitches
from studio.song.composition.melody.figure import Figure
from studio.song.composition.melody.line_form import draw_line_form
from studio.song.composition.melody.recall import LONGEST_MATCH, recall_inputs
from studio.song.composition.style import STYLES
from tests.songs import made_song

C_MAJOR, ON_C = Key(0, False), (ChordChange(0.0, Chord("C")),)


def notes(pitches, starts=None):
    starts = starts or range(len(pitches))
    return [Note(pitch, start, 0.5) for pitch, start in zip(pitches, starts, strict=True)]


@pytest.mark.parametrize(
    ("tune", "starts", "expected"),
    [
        ([60, 64, 67, 72], [0, 0.5, 1, 3], [60, 64, 67, 72]),  # As many syllables, in another rhythm.
        ([60, 64, 67, 72], [0, 0.5, 1, 2, 3], [60, 62, 64, 67, 72]),
        ([60, 64, 67, 72], [0, 2, 3], [60, 67, 72]),
        ([64, 66, 67, 60], [0, 1, 3], [64, 60, 60]),  # The F sharp has lost its G.
    ],
)
def test_a_bent_tune_keeps_its_pitches_in_order(tune, starts, expected):
    assert bent_pitches(notes(tune), notes([0] * len(starts), starts), ON_C, C_MAJOR) == expected


def test_a_long_line_repeats_its_figures_first_bar():
    figure = Figure.parse("....|x...x.x.x...x...|X...............")
    assert figure.fitted(4, 16, syllables=16).onsets == (0, 4, 6, 8, 12, 16, 20, 22, 24, 28, 32, 36, 38, 40, 44, 48)


@pytest.mark.parametrize("style", STYLES)
def test_the_singer_never_waits_two_bars_inside_a_section(style):
    song = made_song(style=style)
    for index in range(len(song.sections)):
        starts = [note.start for placed in song.phrases(index) for note in placed.notes]
        assert all(later - start <= 2 * song.bar_length for start, later in pairwise(starts))


def test_arpeggios_get_their_own_chords():
    arpeggios = [60, 64, 67, 64, 65, 69, 72, 69, 67, 71, 74, 71, 72, 67, 64, 60]
    melody = Melody([Note(pitch, start, 1) for start, pitch in enumerate(arpeggios)], C_MAJOR, 4)
    assert [(change.start, str(change.chord)) for change in harmonise(melody)] == [
        (0, "C"),
        (4, "F"),
        (8, "G"),
        (12, "C"),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_line_that_comes_back_brings_its_tune(seed):
    lines = ["Come and get it, come and get it", "Or tell me it's mine"] * 2 + ["I'm running out of time"] * 2
    phrases = made_song("\n".join(["[Chorus]", *lines]), seed=seed).sections[1].phrases
    assert phrases[2].notes[:-1] == phrases[0].notes[:-1]
    for phrase in phrases:
        assert all(phrase.notes[index].pitch != phrase.notes[index - 1].pitch for index in phrase.holds)


def test_a_line_that_opens_like_another_takes_its_tune():
    lines = [FormLine(text) for text in ("Hold on to me", "The night is long", "And cold", "Hold on till morning")]
    assert all(draw_line_form(lines, Role.CHORUS, np.random.default_rng(seed))[3].restates == 0 for seed in range(10))


@settings(max_examples=50, deadline=None, derandomize=True)
@given(st.lists(st.integers(60, 62), min_size=1, max_size=12))
def test_a_pitch_is_told_the_longest_run_that_it_would_repeat(history):
    def longest(pitch):
        heard, sung = bytes(history), bytes([*history, pitch])
        return max(size for size in range(min(LONGEST_MATCH, len(history)) + 1) if sung[len(sung) - size :] in heard)

    candidates = np.arange(59, 63)
    assert recall_inputs(np.array([history]), candidates)["repeats"].tolist() == [list(map(longest, candidates))]
