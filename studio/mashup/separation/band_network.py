"""The network that tells drums, bass and the rest apart, in a song whose voice is already out."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

from studio.mashup.separation.features import BANDS
from studio.runtime.model_store import Network

POOL = 4  # Fine bands to a coarse one.
COARSE_BANDS = BANDS // POOL
SUMMARY_CHANNELS = 8  # Of each coarse band, that the whole spectrum's summary is made from.


class Block(nn.Module):
    """A convolution over nearby slices and bands, guided by a summary of the whole spectrum at that moment."""

    def __init__(self, width: int, summary_width: int, dilation: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.local = nn.Conv2d(width, width, 3, padding=(dilation, 1), dilation=(dilation, 1))
        self.to_summary = nn.Linear(SUMMARY_CHANNELS * COARSE_BANDS, summary_width)
        self.over_time = nn.Conv1d(summary_width, summary_width, 3, padding=2 * dilation, dilation=2 * dilation)
        self.from_summary = nn.Linear(summary_width, width)
        self.mix = nn.Linear(width, width)

    def forward(self, maps: Tensor) -> Tensor:
        """(batch, slices, coarse bands, width), in and out."""
        normed = self.norm(maps)
        summary = gelu(self.to_summary(normed[..., :SUMMARY_CHANNELS].flatten(2)))
        summary = summary + gelu(self.over_time(summary.mT)).mT
        local = self.local(normed.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        return maps + self.mix(gelu(local + self.from_summary(summary)[:, :, None]))


class BandNetwork(Network):
    kind = "band-splitter"

    def __init__(
        self, fine: int = 8, width: int = 32, summary_width: int = 48, dilations: tuple[int, ...] = (1, 2, 4, 1)
    ) -> None:
        super().__init__()
        self.settings = {"fine": fine, "width": width, "summary_width": summary_width, "dilations": list(dilations)}
        self.front = nn.Conv2d(3, fine, 3, padding=1)
        self.down = nn.Conv2d(fine, width, (1, 2 * POOL), (1, POOL), (0, POOL // 2))
        self.band_position = nn.Parameter(0.1 * torch.randn(COARSE_BANDS, width))
        self.blocks = nn.Sequential(*(Block(width, summary_width, dilation) for dilation in dilations))
        self.up = nn.Linear(width, 2 * fine * POOL)
        self.head = nn.Linear(fine, 3 * 2)

    def forward(self, features: Tensor) -> Tensor:
        """(batch, 3, slices, bands) to shares that sum to 1: (batch, drums/bass/other, mid/side, slices, bands)."""
        # Everything is kept channels last, since sums of mixed layouts are several times slower.
        fine = gelu(self.front(features.contiguous(memory_format=torch.channels_last)))
        coarse = self.blocks(gelu(self.down(fine).permute(0, 2, 3, 1) + self.band_position.to(fine.dtype)))
        scale, shift = self.up(coarse).view(len(features), -1, BANDS, 2 * fine.shape[1]).chunk(2, -1)
        logits = self.head(gelu(shift + scale * fine.permute(0, 2, 3, 1)))
        return logits.permute(0, 3, 1, 2).unflatten(1, (3, 2)).contiguous().float().softmax(1)
