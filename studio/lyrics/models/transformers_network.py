"""Causal language models of every architecture but plain Llama, run by `transformers`."""

from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor

from studio.runtime.device import has_fast_bf16
from studio.runtime.int8 import quantise

SAFELY: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
LONGEST_TEXT = 2048  # Tokens, for a model that states no limit.
LARGEST_TREE = 1 << 20  # Tokens; far more than is ever read.
LARGEST_DIFFERENCE = 0.1  # Between two readings of one text, summed over the next token's probabilities.


def old_tokenizer(folder: Path) -> Tokenizer:
    """For a folder without tokenizer.json."""
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder, **SAFELY)
    return tokenizer.backend_tokenizer


class TransformersNetwork:
    """A `TreeNetwork`."""

    def __init__(self, folder: Path, device: torch.device) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        network: Any = transformers.AutoModelForCausalLM.from_pretrained(folder, use_safetensors=True, **SAFELY)
        self.vocabulary = len(network.get_output_embeddings().weight)
        self.longest_text = getattr(network.config, "max_position_embeddings", LONGEST_TEXT)
        self._device = device
        self._precision = torch.bfloat16 if device.type != "cpu" and has_fast_bf16(device) else torch.float32
        self._network = network.eval()
        self._tokens: list[int] = []
        self._positions = torch.zeros(0, dtype=torch.long)
        self._cache = transformers.DynamicCache()
        # Recurrent layers use their matrices directly, so those cannot be replaced.
        if device.type == "cpu" and hasattr(network.config, "num_attention_heads"):
            quantise(network)
        network.to(device, self._precision)
        self._local_layers = _local_attention_layers(network) if network.config.model_type == "gpt_neo" else []
        self.shares_cache = self._masks_work()

    @torch.inference_mode()
    def read(self, tokens: list[int], visible: Tensor, last_only: bool) -> Tensor:
        self._tokens += tokens
        self._positions = torch.cat([self._positions, visible.sum(1) - 1])
        if self.shares_cache:
            return self._read_with_masks(tokens, visible, last_only)
        return self._read_each_branch(visible[-1:] if last_only else visible)

    @torch.inference_mode()
    def keep(self, indices: list[int]) -> None:
        self._tokens = [self._tokens[index] for index in indices]
        self._positions = self._positions[indices]
        layers: list[Any] = self._cache.layers if indices else []
        self._cache = transformers.DynamicCache()
        for depth, layer in enumerate(layers):
            self._cache.update(layer.keys[:, :, indices], layer.values[:, :, indices], depth)

    def _read_with_masks(self, tokens: list[int], visible: Tensor, last_only: bool) -> Tensor:
        for layer in self._local_layers:
            layer.windowed_mask = self._additive(self._within(self._network.config.window_size, visible))
        return self._network(
            input_ids=torch.tensor([tokens], device=self._device),
            position_ids=self._positions[None, -len(tokens) :].to(self._device),
            attention_mask=self._masks(visible),
            cache=self._cache,
            use_cache=True,
            logits_to_keep=1 if last_only else 0,
        ).logits[0]

    def _masks(self, visible: Tensor) -> Tensor | dict[str, Tensor]:
        """A mask of ours replaces the model's own, so it must also hide what is outside the attention window."""
        config = self._network.config
        if not (window := getattr(config, "sliding_window", None)):
            return self._additive(visible)
        windowed = self._additive(self._within(window, visible))
        if not getattr(config, "layer_types", None):
            return windowed
        return {"full_attention": self._additive(visible), "sliding_attention": windowed}

    def _within(self, window: int, visible: Tensor) -> Tensor:
        distances = self._positions[-len(visible) :, None] - self._positions
        return visible & (distances < window)

    def _additive(self, visible: Tensor) -> Tensor:
        mask = torch.where(visible, 0.0, torch.finfo(self._precision).min)
        return mask[None, None].to(self._device, self._precision)

    def _read_each_branch(self, visible: Tensor) -> Tensor:
        """From the start of the text. Last rows first, since one pass also answers for a row's ancestors."""
        logits: dict[int, Tensor] = {}
        first_wanted = len(self._tokens) - len(visible)
        for row in reversed(range(len(visible))):
            if first_wanted + row not in logits:
                branch = visible[row].nonzero()[:, 0].tolist()
                wanted = [index for index in branch if index >= first_wanted]
                read = self._read_plainly([self._tokens[index] for index in branch])[-len(wanted) :].clone()
                logits |= dict(zip(wanted, read, strict=True))
        return torch.stack([logits[index] for index in sorted(logits)])

    def _read_plainly(self, tokens: list[int]) -> Tensor:
        return self._network(input_ids=torch.tensor([tokens], device=self._device)).logits[0]

    @torch.inference_mode()
    def _masks_work(self) -> bool:
        """Recurrent and ALiBi models ignore or reject such masks, and have to read each branch whole."""
        root, sibling, leaf = (self.vocabulary // part for part in (2, 3, 4))
        visible = torch.tensor([[True, False, False], [True, True, False], [True, False, True]])
        self._positions = visible.sum(1) - 1
        try:
            plain = self._read_plainly([root, leaf])[-1]
            branched = self._read_with_masks([root, sibling, leaf], visible, last_only=True)[-1]
            difference = branched.float().softmax(-1) - plain.float().softmax(-1)
            return bool(difference.abs().sum() < LARGEST_DIFFERENCE and self._cache.get_seq_length() == len(visible))
        except RuntimeError, ValueError, TypeError, IndexError, AttributeError:
            return False
        finally:
            self.keep([])


def _local_attention_layers(gpt_neo: Any) -> list[Any]:
    """GPT-Neo counts its window along the cache, where drafts are mixed. This has it use `windowed_mask` instead."""
    layers = [block.attn.attention for block in gpt_neo.transformer.h]
    for layer in layers:
        layer.bias = layer.bias.new_ones(1).expand(1, 1, LARGEST_TREE, LARGEST_TREE)
    local = [layer for layer, kind in zip(layers, gpt_neo.config.attention_layers, strict=True) if kind == "local"]
    for layer in local:
        layer.windowed_mask = None
        layer.register_forward_pre_hook(_use_windowed_mask, with_kwargs=True)
    return local


def _use_windowed_mask(layer: Any, arguments: Any, keywords: dict[str, Any]) -> None:
    if layer.windowed_mask is not None:
        keywords["attention_mask"] = layer.windowed_mask
