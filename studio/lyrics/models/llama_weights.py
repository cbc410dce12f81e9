"""Reading a Llama model's folder: in 8 bits for the CPU, and as published for a GPU."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn.functional import linear

from studio.lyrics.models.llama import Linear, Llama, LlamaLayer, LlamaShape, LlamaWeights
from studio.runtime.hub import weight_files
from studio.runtime.i18n import tr
from studio.runtime.int8 import Int8Linear, quantised, restored
from studio.runtime.int8_copies import Int8Copy
from studio.runtime.int8_kernels import best_kernel, layout
from studio.runtime.job import Job

# Our matrices, and the published ones that are stacked to make each.
MATRICES = {
    "query_key_value": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "attention_output": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}
EMBEDDING = "model.embed_tokens"
DEFAULT_ROPE_THETA = 10_000.0


def is_plain_llama(config: dict[str, Any]) -> bool:
    """Whether `Llama` computes all that the model's config.json asks for."""
    extras = ("attention_bias", "mlp_bias", "rope_scaling", "quantization_config")
    rope = config.get("rope_parameters") or {}
    return (
        config.get("model_type") == "llama"
        and config.get("hidden_act", "silu") == "silu"
        and rope.get("rope_type", "default") == "default"
        and not any(config.get(extra) for extra in extras)
    )


def load_llama(folder: Path, config: dict[str, Any], device: torch.device, job: Job) -> Llama:
    heads = config["num_attention_heads"]
    shape = LlamaShape(
        layers=config["num_hidden_layers"],
        heads=heads,
        key_heads=config.get("num_key_value_heads") or heads,
        head_width=config.get("head_dim") or config["hidden_size"] // heads,
        vocabulary=config["vocab_size"],
        longest_text=config["max_position_embeddings"],
        rope_theta=(config.get("rope_parameters") or config).get("rope_theta", DEFAULT_ROPE_THETA),
        norm_epsilon=config["rms_norm_eps"],
    )
    source = Int8Weights(folder) if device.type == "cpu" else PublishedWeights(folder, device)
    layers = []
    for depth in range(shape.layers):
        job.report(depth / shape.layers, tr("Loading the model, which takes longer the first time"))
        layers.append(_layer(source, f"model.layers.{depth}"))
    weights = LlamaWeights(
        embed=source.embedding(),
        layers=layers,
        final_norm=source.gain("model.norm"),
        output=source.linear([EMBEDDING if config.get("tie_word_embeddings") else "lm_head"]),
    )
    return Llama(shape, weights)


def _layer(source: PublishedWeights, prefix: str) -> LlamaLayer:
    linears = {ours: source.linear([f"{prefix}.{name}" for name in names]) for ours, names in MATRICES.items()}
    return LlamaLayer(
        attention_norm=source.gain(f"{prefix}.input_layernorm"),
        mlp_norm=source.gain(f"{prefix}.post_attention_layernorm"),
        **linears,
    )


class PublishedWeights:
    def __init__(self, folder: Path, device: torch.device) -> None:
        self._device = device
        self._file_of: dict[str, Path] = {}
        for file in weight_files(folder):
            with safe_open(file, "pt") as stored:
                self._file_of |= dict.fromkeys(stored.keys(), file)

    def gain(self, name: str) -> Tensor:
        return self._stacked([name]).to(torch.float32, copy=True)

    def embedding(self) -> Callable[[Tensor], Tensor]:
        table = self._stacked([EMBEDDING])
        return lambda tokens: table[tokens].float()

    def linear(self, names: list[str]) -> Linear:
        weight = self._stacked(names)
        return lambda rows: linear(rows.to(weight.dtype), weight).float()

    def _stacked(self, names: list[str]) -> Tensor:
        parts = [self._read(f"{name}.weight") for name in names]
        return (torch.cat(parts) if len(parts) > 1 else parts[0]).to(self._device)

    def _read(self, name: str) -> Tensor:
        """The file is mapped anew each time, so that what was read leaves memory with its tensor."""
        with safe_open(self._file_of[name], "pt") as stored:
            return stored.get_tensor(name)


class Int8Weights(PublishedWeights):
    """Each matrix is quantised when it is first asked for, and read from its copy on disk from then on."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, torch.device("cpu"))
        self._copy = Int8Copy(folder, weight_files(folder), layout())

    def embedding(self) -> Callable[[Tensor], Tensor]:
        """Left mapped from disk, so that only the rows that are used take memory."""
        if not (stored := self._copy.recall("embedding")):
            made = quantised(self._stacked([EMBEDDING]))
            stored = made[0].numpy(), made[1].numpy()
            self._copy.keep("embedding", *stored)
            stored = self._copy.recall("embedding") or stored
        integers, scales = map(torch.from_numpy, stored)
        return lambda tokens: restored(integers[tokens], scales[tokens])

    def linear(self, names: list[str]) -> Linear:
        if stored := self._copy.recall(names[0]):
            weights, scales = stored
            shape = len(scales), self._read(f"{names[0]}.weight").shape[1]
            return Int8Linear(best_kernel().from_stored(weights, shape), torch.from_numpy(scales))
        integers, row_scales = quantised(self._stacked(names))
        kernel = best_kernel().from_integers(integers)
        self._copy.keep(names[0], kernel.stored(), row_scales.numpy())
        return Int8Linear(kernel, row_scales)
