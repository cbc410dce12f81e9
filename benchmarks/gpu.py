"""Runs every model on the CPU and on CUDA: how long each takes, and how far the two results agree.

    python benchmarks/gpu.py SONG [DEVICE]

HTDemucs and the large lyrics model are given random weights of their real shapes, so nothing is downloaded.
"""

import json
import os
import sys
import tempfile
import time
import uuid
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from demucs.htdemucs import HTDemucs
from safetensors.torch import save_file

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.audio.sound import RATE
from studio.doinu.generation.composer import Composer
from studio.doinu.generation.request import TuneRequest
from studio.lyrics.models.gru import load_gru
from studio.lyrics.models.llama_weights import load_llama
from studio.lyrics.models.lstm import load_lstm
from studio.lyrics.models.token_tree import TokenTree
from studio.lyrics.styles.style import read_style
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.separation.demucs import CLASS, DemucsSeparator
from studio.mashup.separation.separator import TransformerSeparator
from studio.prosody.neurri import parse_neurri
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache

CPU = torch.device("cpu")
SONG_SECONDS = 60
LINES = ["I saw the morning light", "come over the hill and the river", "and all that I knew of the night"]
SMOLLM_1_7B = {
    "hidden_size": 2048, "intermediate_size": 8192, "num_hidden_layers": 24, "num_attention_heads": 32,
    "vocab_size": 49152, "max_position_embeddings": 8192, "rms_norm_eps": 1e-5, "tie_word_embeddings": True,
}  # fmt: skip
HTDEMUCS = {"sources": ["drums", "bass", "other", "vocals"], "segment": 7.8, "bottom_channels": 512, "dconv_mode": 3}
PROMPT_TOKENS, DRAFTS, STEPS = 192, 5, 10


def write_llama(folder, config):
    width, inner = config["hidden_size"], config["intermediate_size"]
    of_layer = {f"self_attn.{name}_proj": (width, width) for name in "qkvo"}
    of_layer |= {"mlp.gate_proj": (inner, width), "mlp.up_proj": (inner, width), "mlp.down_proj": (width, inner)}
    of_layer |= {"input_layernorm": (width,), "post_attention_layernorm": (width,)}
    shapes = {"embed_tokens": (config["vocab_size"], width), "norm": (width,)}
    for depth in range(config["num_hidden_layers"]):
        shapes |= {f"layers.{depth}.{name}": shape for name, shape in of_layer.items()}
    weights = {
        f"model.{name}.weight": 0.02 * torch.randn(shape, device=GPU) if len(shape) == 2 else torch.ones(shape)
        for name, shape in shapes.items()
    }
    save_file({name: each.bfloat16().cpu() for name, each in weights.items()}, folder / "model.safetensors")


def write_htdemucs(folder):
    description = {"klass": CLASS, "args": "[]", "kwargs": json.dumps(HTDEMUCS)}
    save_file(HTDemucs(**HTDEMUCS).state_dict(), folder / "random.safetensors", description)


def load_bundled(load, name, device):
    return load(MODELS / name, read_style(MODELS / name), device)


def read_lines(model):
    cursor = model.begin(model.prompt([]), Job())
    cursors = []
    for token in model.encode("\n".join(LINES)):
        (cursor,) = model.extend([cursor], [[token]])
        cursors.append(cursor)
    return np.stack([cursor.logprobs for cursor in cursors])


def read_drafts(llama):
    tree, rng = TokenTree(llama), np.random.default_rng(0)
    branches, _ = tree.grow([()], [rng.integers(llama.vocabulary, size=PROMPT_TOKENS).tolist()], last_only=True)
    branches, rows = branches * DRAFTS, []
    for _ in range(STEPS):
        branches, logprobs = tree.grow(branches, rng.integers(llama.vocabulary, size=(DRAFTS, 1)).tolist())
        rows.append(logprobs.numpy())
    return np.concatenate(rows)


def compose(composer):
    return composer.compose(TuneRequest(parse_neurri("zortziko-txikia")), list(range(20)), Job())


def separate(song, stems, separator):
    """Under a new name each time, so that nothing comes from a cache."""
    fresh = replace(song, digest=uuid.uuid4().hex)
    return np.concatenate([separator.stem(fresh, stem, 0, len(song.samples), Job()) for stem in stems])


def chances_apart(first, second):
    return f"next-token chances differ by {np.abs(np.exp(first) - np.exp(second)).sum(1).mean() / 2:.2%} in all"


def same_tunes(first, second):
    return f"{sum(one == other for one, other in zip(first, second, strict=True))} of {len(first)} tunes are the same"


def beats_apart(first, second):
    if not np.array_equal(first.places, second.places):
        return "the grids differ"
    return f"the same bars, with beats within {1000 * np.abs(first.times - second.times).max():.2f} ms"


def sounds_apart(first, second):
    return f"the difference is {20 * np.log10(rms(first) / (rms(first - second) + 1e-12)):.0f} dB down"


def compare(name, load, work, agreement):
    results, seconds = [], []
    for device in (CPU, GPU):
        model = load(device)
        work(model)  # The first run sets kernels up.
        started = time.perf_counter()
        results.append(work(model))
        seconds.append(time.perf_counter() - started)
    print(f"| {name} | {seconds[0]:.3f} s | {seconds[1]:.3f} s | {agreement(*results)} |", flush=True)


def fall_back(song):
    """Leaves the card too little memory for the separator."""
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(1e-6)
    work = partial(separate, song, ["voice"])
    found = ModelCache(print).run(TransformerSeparator, work, "cuda")
    print("Out of memory, against the CPU:", sounds_apart(work(TransformerSeparator(CPU)), found))


def main(file, folder):
    samples = read_audio(file, Job())[: SONG_SECONDS * RATE]
    song = Analyser(CPU).skim(file, file.name, samples, Job())
    llama, htdemucs = folder / "llama", folder / "htdemucs"
    llama.mkdir()
    htdemucs.mkdir()
    write_llama(llama, SMOLLM_1_7B)
    write_htdemucs(htdemucs)

    def find_grid(analyser):
        return analyser.beat_and_harmony(samples, Job())[0]

    print(f"torch {torch.__version__}, {torch.get_num_threads()} threads")
    compare("GRU", partial(load_bundled, load_gru, "char-gru-en"), read_lines, chances_apart)
    compare("LSTM", partial(load_bundled, load_lstm, "word-lstm-en"), read_lines, chances_apart)
    compare("Doinu GAN", Composer, compose, same_tunes)
    compare("Beat tracker", Analyser, find_grid, beats_apart)
    compare("Transformer", TransformerSeparator, partial(separate, song, ["voice"]), sounds_apart)
    compare("with the band splitter", TransformerSeparator, partial(separate, song, ["drums"]), sounds_apart)
    compare("HTDemucs", partial(DemucsSeparator, folder=htdemucs), partial(separate, song, ["voice"]), sounds_apart)
    compare("Llama", partial(load_llama, llama, SMOLLM_1_7B, job=Job()), read_drafts, chances_apart)
    if GPU.type == "cuda":
        fall_back(song)


if __name__ == "__main__":
    GPU = torch.device(sys.argv[2] if sys.argv[2:] else "cuda")
    with tempfile.TemporaryDirectory() as home:
        os.environ["KANTU_HOME"] = home
        main(Path(sys.argv[1]), Path(home))
