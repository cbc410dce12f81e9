import numpy as np

from studio.mashup.analysis.beat_grid import Grid

GRID = Grid(2 + 0.6 * np.arange(40), np.arange(40) % 4, beats_per_bar=4)


def test_the_grid_corrections():
    assert [round(GRID.scaled(factor).bpm) for factor in (2, 0.5, 1.5)] == [200, 50, 150]
    assert np.allclose(GRID.nudged(0.5).times - GRID.times, 0.3)


def test_a_grid_is_carried_on_to_both_ends():
    covering = GRID.covering(30)
    assert np.allclose(covering.times, 0.2 + 0.6 * np.arange(50))
    assert np.allclose(covering.downbeats[:10], GRID.downbeats)
