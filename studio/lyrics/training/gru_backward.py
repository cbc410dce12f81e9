"""`nn.GRU` with a backward pass that suits a CPU.

Autograd adds up the recurrent weights' gradient one time step at a time; here it is one product.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import linear


def run_for_training(layer: nn.Module, inputs: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
    """The same as `layer(inputs, state)`, for an `nn.GRU` of one layer and (time, batch, features) inputs."""
    input_weight, weight, input_bias, bias = layer.parameters()
    from_input = linear(inputs, input_weight)
    precision = from_input.dtype
    from_input += input_bias.to(precision)  # `addmm` is slow to spread a bias in bf16.
    first = from_input.new_zeros(inputs.shape[1], weight.shape[1]) if state is None else state[0]
    outputs = _Recurrence.apply(from_input, first.to(precision), weight.to(precision), bias.to(precision))
    return outputs.float(), outputs[-1:]


class _Recurrence(torch.autograd.Function):
    """state = lerp(candidate, state, update), where candidate = tanh(input's term + reset × state's term)."""

    @staticmethod
    def forward(context: Any, from_input: Tensor, first: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        """(time, batch, 3 × width) input terms and the first (batch, width) state to (time, batch, width) states."""
        gates = 2 * first.shape[1]
        transposed = weight.T.contiguous()
        states = first.expand(len(from_input) + 1, -1, -1).clone()
        terms = torch.empty_like(from_input)  # The reset gate, the update gate and the state's term.
        candidates = torch.empty_like(states[1:])
        for time, input_terms in enumerate(from_input):
            torch.mm(states[time], transposed, out=terms[time]).add_(bias)
            terms[time, :, :gates].add_(input_terms[:, :gates]).sigmoid_()
            reset, update, state_term = terms[time].chunk(3, 1)
            torch.addcmul(input_terms[:, gates:], reset, state_term, out=candidates[time]).tanh_()
            torch.lerp(candidates[time], states[time], update, out=states[time + 1])
        context.save_for_backward(weight, states, terms, candidates)
        return states[1:]

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        weight, states, terms, candidates = context.saved_tensors
        reset, update, state_term = terms.chunk(3, 2)
        previous = states[:-1]
        steps, batch, width = previous.shape

        # The derivative of each state by its three terms, before their sigmoids.
        slopes = terms.new_empty(steps, batch, 3, width)
        by_reset, by_update, by_state_term = slopes.unbind(2)
        candidate_share = 1 - update
        by_input_term = candidate_share * (1 - candidates * candidates)
        torch.mul(by_input_term, reset, out=by_state_term)
        torch.mul((previous - candidates) * update, candidate_share, out=by_update)
        torch.mul(by_state_term * state_term, 1 - reset, out=by_reset)

        # Back through time, which turns those derivatives into the terms' gradients in place.
        of_states = gradients[0].clone()
        of_previous = torch.zeros_like(states[0])
        for time in reversed(range(steps)):
            of_state = of_states[time].add_(of_previous)
            of_terms = slopes[time].mul_(of_state[:, None]).flatten(1)
            of_previous = torch.addmm(of_state * update[time], of_terms, weight)

        of_all_terms = slopes.view(steps * batch, 3 * width)
        of_weight = of_all_terms.T @ previous.flatten(0, 1)
        of_bias = of_all_terms.sum(0)
        torch.mul(of_states, by_input_term, out=by_state_term)  # The inputs' gradient differs only in this third.
        return slopes.flatten(2), of_previous, of_weight, of_bias
