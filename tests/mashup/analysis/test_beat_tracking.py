import numpy as np
import pytest

from studio.mashup.analysis.bar_tracking import likeliest_bars
from studio.mashup.analysis.beat_network import SLICES_PER_SECOND, TEMPOS, Opinion
from studio.mashup.analysis.beat_tracking import decode_grid
from studio.runtime.job import Job

NOTHING, BEAT, DOWNBEAT, FAINT = np.float32(
    [[0.998, 0.001, 0.001], [0.02, 0.9, 0.08], [0.02, 0.08, 0.9], [0.8, 0.2, 0]]
)
STEADY = 0.5 * np.arange(1, 200)


def grid_of(beats, faint=()):
    chances = np.tile(NOTHING, (round(SLICES_PER_SECOND * beats[-1]) + 9, 1))
    chances[np.round(SLICES_PER_SECOND * np.array(faint)).astype(int)] = FAINT
    chances[np.round(SLICES_PER_SECOND * beats).astype(int)] = BEAT
    return decode_grid(Opinion(chances, np.zeros(len(TEMPOS))), Job())


def test_a_passage_on_the_off_beat_is_bridged():
    assert np.allclose(grid_of(STEADY + 0.25 * (np.abs(STEADY - 50) < 15)).times, STEADY, atol=0.02)


@pytest.mark.parametrize("later_gap", [0.44, 0.7])
def test_a_change_of_tempo_is_followed(later_gap):
    changing = np.cumsum([0.5] * 130 + [later_gap] * 60)
    assert np.allclose(grid_of(changing).times, changing, atol=0.04)


def test_faint_off_beats_do_not_double_the_tempo():
    beats = 0.72 * np.arange(1, 100)
    assert grid_of(beats, faint=beats[:-1] + 0.36).bpm == pytest.approx(60 / 0.72, abs=0.1)


def test_a_slow_song_whose_off_beats_are_half_heard_is_not_doubled():
    chances = np.tile(NOTHING, (3200, 1))
    chances[32::32], chances[16::32] = BEAT, 0.45 * NOTHING + 0.55 * BEAT
    assert decode_grid(Opinion(chances, np.zeros(len(TEMPOS))), Job()).bpm == pytest.approx(
        60 * SLICES_PER_SECOND / 32, abs=0.1
    )


def test_a_fast_song_is_not_halved():
    assert grid_of(0.3 * np.arange(1, 200)).bpm == pytest.approx(200, abs=0.1)


@pytest.mark.parametrize("bpm", [80, 160])
def test_the_tempo_that_is_heard_settles_double_against_half(bpm):
    beats = 0.75 * np.arange(1, 100)
    chances = np.tile(NOTHING, (3760, 1))
    chances[np.round(SLICES_PER_SECOND * beats).astype(int)] = BEAT
    chances[np.round(SLICES_PER_SECOND * (beats - 0.375)).astype(int)] = (NOTHING + BEAT) / 2
    tempo_chances = np.float32(np.arange(len(TEMPOS)) == np.abs(TEMPOS - bpm).argmin())
    assert decode_grid(Opinion(chances, tempo_chances), Job()).bpm == pytest.approx(bpm, abs=0.5)


def test_a_half_time_passage_keeps_the_tempo():
    assert np.allclose(grid_of(STEADY[(STEADY % 1 == 0.5) | (np.abs(STEADY - 50) > 15)]).times, STEADY, atol=0.02)


def bar_lengths(heard_lengths):
    places, _ = likeliest_bars(np.concatenate([[DOWNBEAT] + [BEAT] * (length - 1) for length in heard_lengths]))
    return np.diff(np.flatnonzero(places == 0)).tolist()


def test_bars_follow_a_half_bar_and_a_waltz_but_are_never_one_beat_long():
    assert bar_lengths([4] * 12 + [2] + [4] * 13) == [4] * 12 + [2] + [4] * 12
    assert set(bar_lengths([3] * 20)) == {3}
    assert sorted(set(bar_lengths([4] * 12 + [1] + [4] * 13))) == [4, 5]
    assert set(bar_lengths([4, 4, 4, 1] + [4] * 20)) == {4}
