import pytest
import torch

from studio.lyrics.training.gru_backward import run_for_training


@pytest.mark.parametrize("seed", range(8))
def test_outputs_and_gradients_are_those_of_torch(seed):
    torch.manual_seed(seed)
    times, lanes, embedding, width = torch.randint(1, 9, (4,)).tolist()
    layer = torch.nn.GRU(embedding, width)
    inputs = torch.randn(times, lanes, embedding, requires_grad=True)
    state = torch.randn(1, lanes, width, requires_grad=True) if seed % 2 else None
    pulls = torch.randn(times + 1, lanes, width)
    sources = [each for each in (inputs, state, *layer.parameters()) if each is not None]

    def with_gradients(results):
        return *results, *torch.autograd.grad((torch.cat(results) * pulls).sum(), sources)

    ours, theirs = run_for_training(layer, inputs, state), layer(inputs, state)
    torch.testing.assert_close(with_gradients(ours), with_gradients(theirs))
