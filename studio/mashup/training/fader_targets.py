"""What a mixing engineer would do with both songs' stems: the label for the transformer's faders."""

import torch
from torch import Tensor
from torch.nn.functional import avg_pool1d, avg_pool2d

from studio.mashup.separation.features import BANDS
from studio.mashup.separation.transformer import GROUPS, SLICE_POOL

FURTHEST_MOVE = 4.0  # dB
DEEPEST_EASE = 3.0  # dB
PHRASE_STEPS = 45  # About 2 s.
SYLLABLE_STEPS = 5
SINGING_ENOUGH = 1 / 3  # Of a phrase's time.
FAINT_VOICE = 20.0  # Mean band power some 30 dB below a song at an RMS of 1.
CLEAR_VOICE = 10 * FAINT_VOICE


def grouped(power: Tensor) -> Tensor:
    """(pairs, A/B, mid/side, slices, bands) to the faders' resolution."""
    return avg_pool2d(power.sum(2), (SLICE_POOL, BANDS // GROUPS))


def ideal_faders(voices: Tensor, backings: Tensor) -> Tensor:
    """A's voice goes to the level of B's own singer, and B's backing eases in that voice's bands while it sings."""
    voices, backing = grouped(voices), grouped(backings)[:, 1]
    loudness = voices.mean(-1)
    singing = loudness / (loudness + CLEAR_VOICE)
    presence = _around(singing, PHRASE_STEPS)
    level = 10 * torch.log10(_around(loudness, PHRASE_STEPS) / (presence + 0.01) + FAINT_VOICE)
    both_sing = (presence / SINGING_ENOUGH).clamp(max=1).prod(1)
    move = (both_sing * (level[:, 1] - level[:, 0]).clamp(-FURTHEST_MOVE, FURTHEST_MOVE))[..., None]
    moved_voice = voices[:, 0] * 10 ** (move / 10)
    voice, backing = (_around(power.mT, SYLLABLE_STEPS).mT for power in (moved_voice, backing))
    ease = -DEEPEST_EASE * voice / (voice + backing + 1)
    return torch.stack([move.expand_as(ease), ease], 1)


def _around(values: Tensor, steps: int) -> Tensor:
    return avg_pool1d(values, steps, 1, steps // 2, count_include_pad=False)
