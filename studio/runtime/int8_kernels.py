"""Ways to multiply by a matrix of 8-bit integers, and the probe that picks one for this machine.

All take plain int8 tensors. Which are fast, or even right, depends on the processor and on how torch was built.
"""

import ctypes
import math
import zlib
from functools import cache
from time import perf_counter
from typing import Any, ClassVar, Self
from weakref import WeakValueDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

# Weights turned to float at a time: few enough to stay in the processor's cache.
SLICE_WEIGHTS = 1 << 19
USUAL_ROWS = 32
PROBE_WIDTH = 1024
PROBE_RUNS = 10
_ONE_BY_ONE = {"stride": [1, 1], "padding": [0, 0], "dilation": [1, 1], "groups": 1}


class Kernel:
    """Holds (outputs, inputs) int8 weights. Works anywhere, by turning a slice of them to float at a time."""

    largest_input = 127

    def __init__(self, weights: Tensor) -> None:
        self._weights = weights

    @classmethod
    def from_integers(cls, integers: Tensor) -> Self:
        return cls(integers)

    @classmethod
    def from_stored(cls, stored: NDArray[Any], shape: tuple[int, int]) -> Self:
        """Takes what `stored` returned, which may be a mapped file."""
        return cls(torch.from_numpy(stored.reshape(shape)))

    def stored(self) -> NDArray[Any]:
        """The weights as this kernel lays them out. Valid while it lives."""
        return self._weights.numpy()

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        """(rows, inputs) floats, which are rounded in place, to (rows, outputs) products times each output's scale."""
        rows.round_()
        slices = self._weights.split(max(1, SLICE_WEIGHTS // rows.shape[1]))
        return torch.cat([rows @ weights.float().T for weights in slices], dim=1).mul_(scales)


class IntMatmul(Kernel):
    """torch's own integer product, which some builds accelerate."""

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        return torch._int_mm(rows.round_().to(torch.int8), self._weights.T) * scales


class OneDnn(Kernel):
    """The fastest on x86, with the weights packed in oneDNN's own layout.

    Packing takes seconds for a large model, so the packed bytes are what is stored and copied back.
    """

    _packed_by_shape: ClassVar[WeakValueDictionary[tuple[int, int], Tensor]] = WeakValueDictionary()

    @classmethod
    def from_integers(cls, integers: Tensor) -> Self:
        if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
            raise NotImplementedError  # On Arm, oneDNN may keep a second copy of the weights.
        return cls(cls._packed(integers))

    @staticmethod
    def _packed(integers: Tensor) -> Tensor:
        packed: Tensor = torch.ops.onednn.qlinear_prepack(integers, [USUAL_ROWS, integers.shape[1]])
        return packed

    @classmethod
    def from_stored(cls, stored: NDArray[Any], shape: tuple[int, int]) -> Self:
        # Only packing can make a tensor with this layout, but one that exists is quickly cloned.
        if (alike := cls._packed_by_shape.get(shape)) is None:
            kernel = cls.from_integers(torch.from_numpy(np.zeros(shape, np.int8)))
        else:
            kernel = cls(alike.clone())
        torch.from_numpy(kernel.stored()).copy_(torch.from_numpy(stored))  # On all cores.
        cls._packed_by_shape[shape] = kernel._weights
        return kernel

    def stored(self) -> NDArray[Any]:
        memory = ctypes.c_int8 * torch.ops.mkldnn._nbytes(self._weights)
        return np.frombuffer(memory.from_address(torch.ops.mkldnn.data_ptr(self._weights)), np.int8)

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        return torch.ops.onednn.qlinear_pointwise(
            qx=self._unsigned(rows),
            x_scale=1.0,
            x_zero_point=self.largest_input + 1,
            qw=self._weights,
            w_scale=scales,
            w_zero_point=_zero_points(len(scales)),
            bias=None,
            output_scale=1.0,
            output_zero_point=0,
            output_dtype=torch.float32,
            post_op_name="none",
            post_op_args=[],
            post_op_algorithm="",
        )

    def _unsigned(self, rows: Tensor) -> Tensor:
        """Raised by `largest_input` + 1. The conversion rounds down, and is three times as fast by way of 16 bits."""
        return rows.add_(self.largest_input + 1.5).to(torch.int16).to(torch.uint8)


class OneDnnWithoutVnni(OneDnn):
    """As a 1×1 convolution: on these processors oneDNN's own product packs the weights anew at every call."""

    largest_input = 63  # They add pairs of products in 16 bits, which larger inputs would overflow.
    _packed_by_shape: ClassVar[WeakValueDictionary[tuple[int, int], Tensor]] = WeakValueDictionary()
    _offsets: Tensor | None = None

    @staticmethod
    def _packed(integers: Tensor) -> Tensor:
        outputs, inputs = integers.shape
        packed: Tensor = torch.ops.onednn.qconv_prepack(
            integers[:, :, None, None], torch.ones(outputs), 1.0, 0, **_ONE_BY_ONE, x_shape=[1, inputs, 1, USUAL_ROWS]
        )
        return packed

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        # Given a zero point, oneDNN would copy the weights at every call. So what zeros yield is subtracted instead.
        if self._offsets is None:
            self._offsets = self._convolved(torch.zeros_like(rows[:1]), torch.ones_like(scales), bias=None)[0]
        return self._convolved(rows, scales, bias=-self._offsets * scales)

    def _convolved(self, rows: Tensor, scales: Tensor, bias: Tensor | None) -> Tensor:
        image: Tensor = torch.ops.onednn.qconv_pointwise(
            qx=self._unsigned(rows)[None, None].permute(0, 3, 1, 2),  # One pixel high, with its channels last.
            x_scale=1.0,
            x_zero_point=0,
            qw=self._weights,
            w_scale=scales,
            w_zero_point=_zero_points(len(scales)),
            bias=bias,
            **_ONE_BY_ONE,
            output_scale=1.0,
            output_zero_point=0,
            output_dtype=torch.float32,
            attr="none",
            scalars=[],
            algorithm="",
        )
        return image[0, :, 0].T


@cache
def _zero_points(outputs: int) -> Tensor:
    return torch.zeros(outputs, dtype=torch.long)


FAST_KERNELS = (OneDnn, OneDnnWithoutVnni, IntMatmul)  # In order of preference.


@cache
def best_kernel() -> type[Kernel]:
    in_floats = probe(Kernel)
    return next((kernel for kernel in FAST_KERNELS if probe(kernel) < in_floats), Kernel)


def layout() -> str:
    """Differs between any two machines or versions of torch that could not read each other's stored weights."""
    kernel = best_kernel().from_integers(_probe_weights())
    return f"{torch.__version__} {zlib.crc32(kernel.stored().tobytes())}"


def probe(kernel: type[Kernel]) -> float:
    """The seconds that one product takes; infinite if this torch lacks the kernel or gets the product wrong."""
    weights, scales = _probe_weights(), torch.ones(PROBE_WIDTH)
    largest = kernel.largest_input
    rng = torch.Generator().manual_seed(1)
    rows = torch.randint(-largest, largest + 1, (USUAL_ROWS, PROBE_WIDTH), generator=rng).float()
    try:
        original = kernel.from_integers(weights)
        multiply = kernel.from_stored(original.stored(), (PROBE_WIDTH, PROBE_WIDTH))
        product = multiply(rows.clone(), scales)
    except AttributeError, RuntimeError, TypeError, ValueError:
        return math.inf
    if not torch.allclose(product, rows @ weights.float().T, atol=1):
        return math.inf
    seconds = []
    for _ in range(PROBE_RUNS):
        started = perf_counter()
        multiply(rows.clone(), scales)
        seconds.append(perf_counter() - started)
    return min(seconds)


def _probe_weights() -> Tensor:
    rng = torch.Generator().manual_seed(0)
    return torch.randint(-127, 128, (PROBE_WIDTH, PROBE_WIDTH), generator=rng, dtype=torch.int8)
