"""Ways to multiply by a matrix of 8-bit integers, and the probe that picks one for this machine.

All take plain int8 tensors. Which are fast, or even right, depends on the processor and on how torch was built.
"""

import math
from functools import cache
from time import perf_counter

import torch
from torch import Tensor

# Weights turned to float at a time: few enough to stay in the processor's cache.
SLICE_WEIGHTS = 1 << 19
PROBE_ROWS = 32
PROBE_WIDTH = 1024
PROBE_RUNS = 10


class Kernel:
    """Holds (outputs, inputs) int8 weights. Works anywhere, by turning a slice of them to float at a time."""

    largest_input = 127

    def __init__(self, weights: Tensor) -> None:
        self._weights = weights

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        """(rows, inputs) floats holding whole numbers, to (rows, outputs) products, each output times its scale."""
        slices = self._weights.split(max(1, SLICE_WEIGHTS // rows.shape[1]))
        return torch.cat([rows @ weights.float().T for weights in slices], dim=1).mul_(scales)


class IntMatmul(Kernel):
    """Fast on processors with AVX-512 VNNI. It reads the weights where they lie, so a mapped file needs no loading."""

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        return torch._int_mm(self._weights, rows.T.to(torch.int8, memory_format=torch.contiguous_format)).T * scales


class OneDnn(Kernel):
    """Fast on any x86 processor with AVX2, once it has copied the weights into its own layout."""

    largest_input = 63  # AVX2 adds pairs of products in 16 bits, which larger inputs would overflow.

    def __init__(self, weights: Tensor) -> None:
        super().__init__(torch.ops.onednn.qlinear_prepack(weights, [PROBE_ROWS, weights.shape[1]]))
        self._zero_points = torch.zeros(len(weights), dtype=torch.long)

    def __call__(self, rows: Tensor, scales: Tensor) -> Tensor:
        zero_point = self.largest_input + 1
        return torch.ops.onednn.qlinear_pointwise(
            qx=(rows + zero_point).to(torch.uint8, memory_format=torch.contiguous_format),
            x_scale=1.0,
            x_zero_point=zero_point,
            qw=self._weights,
            w_scale=scales,
            w_zero_point=self._zero_points,
            bias=None,
            output_scale=1.0,
            output_zero_point=0,
            output_dtype=torch.float32,
            post_op_name="none",
            post_op_args=[],
            post_op_algorithm="",
        )


FAST_KERNELS = (IntMatmul, OneDnn)  # In order of preference.


@cache
def best_kernel() -> type[Kernel]:
    in_floats = probe(Kernel)
    return next((kernel for kernel in FAST_KERNELS if probe(kernel) < in_floats), Kernel)


def probe(kernel: type[Kernel]) -> float:
    """The seconds that one product takes; infinite if this torch lacks the kernel or gets the product wrong."""
    rng = torch.Generator().manual_seed(0)
    weights = torch.randint(-127, 128, (PROBE_WIDTH, PROBE_WIDTH), generator=rng, dtype=torch.int8)
    largest = kernel.largest_input
    rows = torch.randint(-largest, largest + 1, (PROBE_ROWS, PROBE_WIDTH), generator=rng).float()
    scales = torch.ones(PROBE_WIDTH)
    try:
        multiply = kernel(weights)
        product = multiply(rows, scales)
    except AttributeError, RuntimeError:
        return math.inf
    if not torch.allclose(product, rows @ weights.float().T, atol=1):
        return math.inf
    seconds = []
    for _ in range(PROBE_RUNS):
        started = perf_counter()
        multiply(rows, scales)
        seconds.append(perf_counter() - started)
    return min(seconds)
