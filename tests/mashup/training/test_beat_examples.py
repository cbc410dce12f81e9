from pathlib import Path

import numpy as np
import pytest
import torch

from studio.mashup.analysis.beat_network import DOWNBEAT, MEL_BANDS, NO_BEAT, SLICES_PER_SECOND, TEMPOS
from studio.mashup.training.beat_examples import SLICES, BeatExamples, Piece

CPU = torch.device("cpu")


def clicks(period, slices):
    """A click on every beat, and a change of chord on every downbeat."""
    power, changes = np.zeros((slices, MEL_BANDS), np.float32), np.zeros((slices, 6), np.float32)
    power[::period], changes[:: 4 * period] = 1, 100
    numbers = np.arange(len(power[::period]))
    return Piece(power, changes, np.stack([numbers * period / SLICES_PER_SECOND, numbers % 4 + 1], 1), Path())


@pytest.mark.parametrize("seed", range(3))
def test_targets_follow_the_music_however_it_is_stretched(seed):
    batch = BeatExamples([clicks(20, 1500), clicks(33, 3000)], [], seed, CPU).batch(6)
    beat = 1 - batch.beats[..., NO_BEAT]
    assert torch.allclose(batch.beats.sum(-1), torch.tensor(1.0))
    assert (beat.gather(1, batch.power.sum(-1).argmax(1, keepdim=True)) > 0.5).all()
    assert (batch.beats[..., DOWNBEAT][batch.changes[..., 0] > 15] > 0.5).all()
    counted = (beat > 0.5).int().diff().relu().sum(1) * 60 * SLICES_PER_SECOND / SLICES
    assert np.allclose(TEMPOS[batch.tempos.mean(1).argmax(1)], counted, rtol=0.08)


def test_a_piece_shorter_than_an_excerpt_is_followed_by_no_beats():
    batch = BeatExamples([clicks(20, 200)], [], 0, CPU).batch(4)
    assert batch.power.isfinite().all()
    assert (batch.beats[:, 400:, NO_BEAT] == 1).all() and not batch.tempos[:, 400:].any()
