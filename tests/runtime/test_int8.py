import math

import pytest
import torch

from studio.runtime import int8, int8_kernels
from studio.runtime.int8_kernels import FAST_KERNELS, IntMatmul, Kernel, best_kernel, probe


@pytest.mark.parametrize("kernel", [*FAST_KERNELS, Kernel])
def test_layers_stay_close_even_with_an_outlier_in_one_row(kernel, monkeypatch):
    if probe(kernel) == math.inf:
        assert kernel is not Kernel
        pytest.skip("this machine lacks the kernel")
    monkeypatch.setattr(int8, "best_kernel", lambda: kernel)
    torch.manual_seed(0)
    network, rows = torch.nn.ModuleList([torch.nn.Linear(512, 2500), torch.nn.GRU(512, 64)]), torch.randn(6, 3, 512)
    loud = rows.clone()
    loud[0, 0, 7] = 3000
    with torch.inference_mode():
        exact = network[0](loud)[1:], network[1](rows, None)[0]
        int8.quantise(network)
        close = network[0](loud)[1:], network[1](rows, None)[0]
    assert all(0 < (one - other).norm() / one.norm() < 0.03 for one, other in zip(exact, close, strict=True))


def test_stored_rows_can_be_read_back():
    weight = torch.randn(10, 96, generator=torch.Generator().manual_seed(0))
    assert torch.allclose(int8.restored(*int8.quantised(weight)), weight, atol=0.05)


def missing(weights, rows):
    raise RuntimeError("not implemented for this processor")


def overflowing(weights, rows):
    return (weights.float() @ rows.float()).clamp(-(2**15), 2**15).int()


@pytest.mark.parametrize("int_mm", [missing, overflowing])
def test_a_kernel_that_is_missing_or_wrong_is_passed_over(int_mm, monkeypatch):
    monkeypatch.setattr(torch, "_int_mm", int_mm)
    monkeypatch.setattr(int8_kernels, "FAST_KERNELS", (IntMatmul,))
    assert best_kernel.__wrapped__() is Kernel
