"""`nn.GRU` with a backward pass that suits a CPU.

Autograd adds up the recurrent weights' gradient one time step at a time; here it is one product.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import linear


def run_for_training(layer: nn.Module, inputs: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
    """The same as `layer(inputs, state)`, for an `nn.GRU` of one layer."""
    input_weight, weight, input_bias, bias = layer.parameters()
    driven = linear(inputs, input_weight)
    driven += input_bias.to(driven.dtype)  # `addmm` is slow to spread a bias in bf16.
    first = driven.new_zeros(inputs.shape[1], weight.shape[1]) if state is None else state[0]
    given = (each.to(driven.dtype) for each in (first, weight, bias))
    outputs = _Recurrence.apply(driven, *given)
    return outputs.float(), outputs[-1:]


class _Recurrence(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, driven: Tensor, first: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        """`heard` holds each step's two gates and the state's echo, which the first gate lets into the proposal."""
        width, turned = first.shape[1], weight.T.contiguous()
        states = first.expand(len(driven) + 1, -1, -1).clone()
        heard, proposals = torch.empty_like(driven), torch.empty_like(states[1:])
        for time, drive in enumerate(driven):
            torch.mm(states[time], turned, out=heard[time]).add_(bias)
            heard[time, :, : 2 * width].add_(drive[:, : 2 * width]).sigmoid_()
            reset, keep, echo = heard[time].chunk(3, 1)
            torch.addcmul(drive[:, 2 * width :], reset, echo, out=proposals[time]).tanh_()
            torch.lerp(proposals[time], states[time], keep, out=states[time + 1])
        context.save_for_backward(weight, states, heard, proposals)
        return states[1:]

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        weight, states, heard, proposals = context.saved_tensors
        (reset, keep, echo), before = heard.chunk(3, 2), states[:-1]
        # How each state moves with what is fed to its gates.
        taken, slopes = 1 - keep, heard.new_empty(*keep.shape[:2], 3, keep.shape[2])
        proposal = taken * (1 - proposals * proposals)
        torch.mul(proposal, reset, out=slopes[:, :, 2])
        torch.mul((before - proposals) * keep, taken, out=slopes[:, :, 1])
        torch.mul(slopes[:, :, 2] * echo, 1 - reset, out=slopes[:, :, 0])
        totals, carried = gradients[0].clone(), torch.zeros_like(states[0])
        for time in reversed(range(len(totals))):
            total = totals[time].add_(carried)
            carried = torch.addmm(total * keep[time], slopes[time].mul_(total[:, None]).flatten(1), weight)
        flat = slopes.flatten(2).flatten(0, 1)
        of_weight, of_bias = flat.T @ before.flatten(0, 1), flat.sum(0)
        torch.mul(totals, proposal, out=slopes[:, :, 2])
        return slopes.flatten(2), carried, of_weight, of_bias
