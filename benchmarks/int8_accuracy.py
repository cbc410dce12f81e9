"""How far 8 bits move a Llama model's predictions from those of its published weights, with each kernel's inputs.

python benchmarks/int8_accuracy.py HUB_NAME
"""

import sys

import torch

from studio.lyrics.models import llama_weights
from studio.lyrics.models.catalogue import load_model, locate
from studio.lyrics.models.token_tree import TokenTree
from studio.runtime.int8_kernels import OneDnnWithoutVnni, best_kernel

CPU = torch.device("cpu")
TEXT = """Song lyrics

[Verse 1]
I keep your picture on the wall
The kitchen light is on all night
And every time I hear you call
I tell myself that it's alright

[Chorus]
So come on home, the porch is cold
I'm running out of things to hold
"""


def logprobs(model):
    tree = TokenTree(model.network)
    return tree.grow([()], [model.encode(TEXT)])[1]


def main(name):
    model = load_model(locate(name, "en"), "en", CPU)
    readings = {}
    for largest_input in (best_kernel().largest_input, OneDnnWithoutVnni.largest_input):
        best_kernel().largest_input = largest_input
        readings[largest_input] = logprobs(model)
    del model
    llama_weights.Int8Weights = lambda folder: llama_weights.PublishedWeights(folder, CPU)
    exact = logprobs(load_model(locate(name, "en"), "en", CPU))
    for largest_input, reading in readings.items():
        divergence = (exact.exp() * (exact - reading)).sum(1).mean()
        same = (exact.argmax(1) == reading.argmax(1)).float().mean()
        print(f"Inputs up to {largest_input}: {divergence:.4f} nats of KL divergence, same best token {same:.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
