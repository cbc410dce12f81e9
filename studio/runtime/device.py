"""Which processor runs the models, and at what precision."""

import os

import torch

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

# torch keeps compiled code and buffers for each new shape of input: by default a thousand, in hundreds of megabytes.
for _cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
    os.environ.setdefault(_cache, "96")


def available_devices() -> list[str]:
    """Best first."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    return [name for name, found in present.items() if found]


def pick_device(choice: str) -> torch.device:
    available = available_devices()
    if choice != "auto" and choice not in available:
        raise Refusal(tr("This machine has no {0} device. Use --device {1}.", choice, " or ".join(available)))
    return torch.device(available[0] if choice == "auto" else choice)


def has_fast_bf16(device: torch.device) -> bool:
    """bf16 is about twice as fast as fp32 where it is native, and tens of times slower where not."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return (
        device.type == "cpu"
        and torch.backends.cpu.get_cpu_capability() == "AVX512"
        and bool(torch.cpu._is_avx512_bf16_supported())
    )


def fast_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=has_fast_bf16(device))


def finite(values: torch.Tensor) -> torch.Tensor:
    """Stops a model's NaN before it can reach the speakers."""
    if not values.isfinite().all():
        raise FloatingPointError("the model returned values that are not numbers")
    return values
