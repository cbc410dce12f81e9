"""The two-song transformer: two spectrograms in, a mask over each out.

Convolutions see only a fifth of a second and a few hundred hertz. Everything wider is attention,
over time and over frequency, on tokens shaped (song, slice, band group, width).
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, interpolate

from studio.mashup.separation.features import BANDS
from studio.runtime.model_store import Network

WINDOW_SLICES = 160
FINE_POOL = 4  # Bands to a coarse band.
GROUP = 8  # Coarse bands to a token.
SLICE_POOL = 2  # Slices to a token.
GROUPS = BANDS // FINE_POOL // GROUP
HEAD_WIDTH = 32
ROTARY_BASE = 200.0  # About the longest distance, in tokens, that the slowest rotation tells apart.


class Attention(nn.Module):
    def __init__(self, width: int, timed: bool = False) -> None:
        super().__init__()
        self.timed = timed
        self.norm = nn.LayerNorm(width)
        self.query = nn.Linear(width, width, bias=False)
        self.key_value = nn.Linear(width, 2 * width, bias=False)
        self.output = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, tokens: Tensor, memory: Tensor | None = None) -> Tensor:
        """Attends along the bands, or along time if `timed`; to `memory` if given, else to itself."""
        normed = self.norm(tokens.transpose(1, 2) if self.timed else tokens)
        parts = (self.query(normed), *self.key_value(normed if memory is None else memory).chunk(2, -1))
        query, key, value = (part.flatten(0, 1).unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2) for part in parts)
        if self.timed:
            query, key = _rotated(query), _rotated(key)
        # On rows this short, a CPU trains twice as fast on plain products as on the fused kernel.
        weights = (query * HEAD_WIDTH**-0.5 @ key.mT).softmax(-1)
        attended = (weights @ value).transpose(1, 2).reshape(normed.shape)
        change: Tensor = self.output(attended)
        return tokens + (change.transpose(1, 2) if self.timed else change)


def _rotated(heads: Tensor) -> Tensor:
    """Rotary positions, so that attention over time depends only on distance."""
    speeds = ROTARY_BASE ** -torch.linspace(0, 1, HEAD_WIDTH // 2, device=heads.device)
    angles = torch.arange(heads.shape[-2], device=heads.device)[:, None] * speeds
    cos, sin = angles.cos().to(heads.dtype), angles.sin().to(heads.dtype)
    first, second = heads.chunk(2, -1)
    return torch.cat([first * cos - second * sin, first * sin + second * cos], -1)


class Block(nn.Module):
    def __init__(self, width: int, decoder: bool) -> None:
        super().__init__()
        self.over_bands = Attention(width)
        self.over_time = Attention(width, timed=True)
        self.over_songs = Attention(width) if decoder else None
        hidden = 2 * width
        self.mix = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))

    def forward(self, tokens: Tensor, encodings: Tensor | None = None) -> Tensor:
        tokens = self.over_time(self.over_bands(tokens))
        if self.over_songs:
            tokens = self.over_songs(tokens, encodings)
        mixed: Tensor = self.mix(tokens)
        return tokens + mixed


def _refined(maps: Tensor, convolution: nn.Conv2d) -> Tensor:
    return maps + gelu(convolution(maps.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))


def blended(masks: Tensor, faders: Tensor, blend: float) -> Tensor:
    """The masks under their faders, which are in dB."""
    gains = interpolate(10 ** (blend * faders / 20), masks.shape[-2:], mode="bilinear")
    return masks * gains[:, :, None]


class MashupTransformer(Network):
    kind = "mashup-transformer"

    def __init__(self, fine: int = 8, coarse: int = 32, width: int = 96, encoders: int = 5, decoders: int = 1) -> None:
        super().__init__()
        self.settings = {"fine": fine, "coarse": coarse, "width": width, "encoders": encoders, "decoders": decoders}
        self.stem = nn.Conv2d(3, fine, 3, padding=1)
        self.down = nn.Conv2d(fine, coarse, (1, 2 * FINE_POOL), (1, FINE_POOL), (0, FINE_POOL // 2))
        self.band_position = nn.Parameter(0.02 * torch.randn(coarse, 1, BANDS // FINE_POOL))
        self.front = nn.Conv2d(coarse, coarse, 3, padding=1)
        self.to_tokens = nn.Linear(coarse * GROUP * SLICE_POOL, width)
        self.group_position = nn.Parameter(0.1 * torch.randn(GROUPS, width))
        self.encoder = nn.ModuleList(Block(width, decoder=False) for _ in range(encoders))
        self.encoded = nn.LayerNorm(width)
        self.whose = nn.Parameter(0.1 * torch.randn(2, width))  # Marks an encoding as this song's or the other's.
        self.role = nn.Parameter(torch.zeros(2, width))  # Marks a song as giving the voice or the backing.
        self.decoder = nn.ModuleList(Block(width, decoder=True) for _ in range(decoders))
        self.from_tokens = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, coarse * GROUP * SLICE_POOL))
        self.back = nn.Conv2d(coarse, coarse, 3, padding=1)
        self.up = nn.Linear(coarse, 2 * fine * FINE_POOL)
        self.head = nn.Linear(fine, 2)
        self.faders = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 1))
        for parameter in self.faders[1].parameters():
            nn.init.zeros_(parameter)

    def migrated(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """Version 0.1 had no faders; new ones start at 0 dB."""
        return self.faders.state_dict(prefix="faders.") | weights

    def forward(self, songs: Tensor, blend: float) -> Tensor:
        """Features (pairs, A/B, 3, slices, bands) to masks (pairs, A/B, mid/side, slices, bands).

        A's mask keeps its voice and B's its backing. `blend`, from 0 to 1, is how far they are fitted to each other.
        """
        return blended(*self.listen(songs), blend)

    def listen(self, songs: Tensor) -> tuple[Tensor, Tensor]:
        """The plain masks, and the faders in dB: (pairs, A/B, slices / 2, band groups). `slices` must be even."""
        pairs, slices = len(songs), songs.shape[3]
        fine = gelu(self.stem(songs.flatten(0, 1).contiguous(memory_format=torch.channels_last)))
        # Sums of mixed precision or layout are several times slower, so everything is kept channels last.
        position = self.band_position.permute(1, 2, 0).to(fine.dtype).contiguous()
        coarse = _refined(gelu(self.down(fine).permute(0, 2, 3, 1) + position), self.front)
        patches = coarse.reshape(2 * pairs, slices // SLICE_POOL, SLICE_POOL, GROUPS, -1).transpose(2, 3)
        tokens = self._transform(self.to_tokens(patches.flatten(3)) + self.group_position)
        context = self.from_tokens(tokens).view(patches.shape).transpose(2, 3).reshape(coarse.shape)
        coarse = _refined(context + coarse * context.sigmoid(), self.back)
        scale, shift = self.up(coarse).view(2 * pairs, slices, BANDS, -1).chunk(2, -1)
        voice = self.head(gelu(shift + scale * fine.permute(0, 2, 3, 1))).float().sigmoid()
        of_a, of_b = voice.permute(0, 3, 1, 2).unflatten(0, (pairs, 2)).unbind(1)
        return torch.stack([of_a, 1 - of_b], 1), self.faders(tokens)[..., 0].float().unflatten(0, (pairs, 2))

    def _transform(self, tokens: Tensor) -> Tensor:
        for block in self.encoder:
            tokens = block(tokens)
        own = self.encoded(tokens)
        other = own.unflatten(0, (-1, 2)).flip(1).flatten(0, 1)
        encodings = torch.cat([own + self.whose[0], other + self.whose[1]], 2)
        tokens = tokens + self.role.repeat(len(tokens) // 2, 1)[:, None, None]
        for block in self.decoder:
            tokens = block(tokens, encodings)
        return tokens
