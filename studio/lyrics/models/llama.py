"""The Llama architecture, which SmolLM2 and Salamandra share, for reading only.

Running it here spares the seconds and memory that importing `transformers` takes, and lets it read 8-bit weights
straight from disk and write its keys and values in place.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import rms_norm, silu

from studio.runtime.device import has_fast_bf16

CACHE_GROWTH = 256  # Tokens.

type Linear = Callable[[Tensor], Tensor]


@dataclass(frozen=True)
class LlamaShape:
    layers: int
    heads: int
    key_heads: int
    head_width: int
    vocabulary: int
    longest_text: int  # Tokens.
    rope_theta: float
    norm_epsilon: float


@dataclass(frozen=True)
class LlamaLayer:
    attention_norm: Tensor
    query_key_value: Linear
    attention_output: Linear
    mlp_norm: Tensor
    gate_up: Linear
    down: Linear


@dataclass(frozen=True)
class LlamaWeights:
    embed: Callable[[Tensor], Tensor]
    layers: list[LlamaLayer]
    final_norm: Tensor
    output: Linear


class Llama:
    """A `TreeNetwork`."""

    def __init__(self, shape: LlamaShape, weights: LlamaWeights) -> None:
        self.vocabulary, self.longest_text = shape.vocabulary, shape.longest_text
        self._shape, self._weights = shape, weights
        self._device = weights.final_norm.device
        exponents = torch.arange(0, shape.head_width, 2, device=self._device) / shape.head_width
        self._frequencies = shape.rope_theta**-exponents
        self._precision = torch.bfloat16 if has_fast_bf16(self._device) else torch.float32
        # For each layer, the keys and the values: (2, key heads, room for tokens, head width).
        self._cache = [self._empty_cache(0) for _ in weights.layers]

    @torch.inference_mode()
    def read(self, tokens: list[int], visible: Tensor, last_only: bool) -> Tensor:
        visible = visible.to(self._device)
        positions = visible.sum(1) - 1
        angles = positions[:, None] * self._frequencies
        cos, sin = angles.cos(), angles.sin()
        mask = torch.where(visible, 0.0, -torch.inf).to(self._precision)
        mask = mask.repeat(self._shape.heads // self._shape.key_heads, 1)
        hidden = self._weights.embed(torch.tensor(tokens, device=self._device))
        for depth, layer in enumerate(self._weights.layers):
            projected = layer.query_key_value(self._normalised(hidden, layer.attention_norm))
            hidden += layer.attention_output(self._attend(depth, projected, cos, sin, mask))
            gate, up = layer.gate_up(self._normalised(hidden, layer.mlp_norm)).chunk(2, dim=1)
            hidden += layer.down(silu(gate).mul_(up))
        wanted = hidden[-1:] if last_only else hidden
        return self._weights.output(self._normalised(wanted, self._weights.final_norm))

    @torch.inference_mode()
    def keep(self, indices: list[int]) -> None:
        in_place = next((new for new, old in enumerate(indices) if new != old), len(indices))
        moved = torch.tensor(indices[in_place:], dtype=torch.long, device=self._device)
        for cache in self._cache:
            cache[:, :, in_place : len(indices)] = cache.index_select(2, moved)

    def _normalised(self, hidden: Tensor, gain: Tensor) -> Tensor:
        return rms_norm(hidden, gain.shape, gain, self._shape.norm_epsilon)

    def _attend(self, depth: int, projected: Tensor, cos: Tensor, sin: Tensor, mask: Tensor) -> Tensor:
        """Stores the new tokens' keys and values, and returns what each attends to: (new, heads × head width)."""
        shape = self._shape
        new, total = len(projected), mask.shape[1]
        heads = projected.unflatten(1, (-1, shape.head_width)).transpose(0, 1)
        queries_keys, values = heads.split([shape.heads + shape.key_heads, shape.key_heads])
        first, second = queries_keys.chunk(2, dim=2)
        rotated = torch.cat([first * cos - second * sin, second * cos + first * sin], dim=2)
        queries, keys = rotated.to(self._precision).split([shape.heads, shape.key_heads])
        cache = self._cache_for(depth, total)
        cache[0, :, total - new :] = keys
        cache[1, :, total - new :] = values
        # For so few queries, plain products take two thirds of the time of torch's fused attention on a CPU.
        grouped = queries.reshape(shape.key_heads, -1, shape.head_width)  # With the heads that share their keys.
        scores = torch.baddbmm(mask, grouped, cache[0].mT, alpha=shape.head_width**-0.5)
        attended = (scores.softmax(2) @ cache[1]).view(shape.heads, new, shape.head_width)
        return attended.transpose(0, 1).flatten(1).float()

    def _cache_for(self, depth: int, tokens: int) -> Tensor:
        cache = self._cache[depth]
        if cache.shape[2] < tokens:
            self._cache[depth] = self._empty_cache(tokens + CACHE_GROWTH)
            self._cache[depth][:, :, : cache.shape[2]] = cache
        return self._cache[depth][:, :, :tokens]

    @torch.inference_mode()
    def _empty_cache(self, tokens: int) -> Tensor:
        size = (2, self._shape.key_heads, tokens, self._shape.head_width)
        return torch.empty(size, dtype=self._precision, device=self._device)
