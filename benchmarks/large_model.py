"""A large lyrics model's load, memory and speed, beside llama.cpp on the same prompt and steps.

python benchmarks/large_model.py HUB_NAME [LLAMA_BATCHED_BENCH GGUF]

Run it twice with a new KANTU_HOME to measure the first load and a later one. Needs Linux.
"""

import json
import random
import resource
import subprocess
import sys
from statistics import median
from time import perf_counter

import torch

from studio.lyrics.models.catalogue import load_model, locate
from studio.lyrics.models.interface import Prompt
from studio.runtime.job import Job

PROMPT_TOKENS = 182
STEPS = 12
DRAFTS = 32
RUNS = 3


def our_seconds(model, rng):
    """To read a prompt that it has not seen, and to take the steps."""
    words = [piece for piece in model.pieces if piece.startswith(" ") and piece[1:].isalpha() and len(piece) > 4]
    words = [word for word in rng.sample(words, 2 * PROMPT_TOKENS) if len(model.encode(word)) == 1]
    prompt = Prompt("".join(words[:PROMPT_TOKENS]))
    started = perf_counter()
    cursors = model.read_prompts([prompt], Job()) * DRAFTS
    read = perf_counter()
    for _ in range(STEPS):
        cursors = model.extend(cursors, [model.encode(rng.choice(words)) for _ in cursors])
    return read - started, perf_counter() - read


def llama_cpp_seconds(program, gguf):
    options = f"-c 2048 -t {torch.get_num_threads()} -pps -kvu -npp {PROMPT_TOKENS} -ntg {STEPS} -npl {DRAFTS}"
    command = [program, "-m", gguf, *options.split(), "--output-format", "jsonl"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    timings = json.loads(next(line for line in printed.splitlines() if line.startswith("{")))
    return timings["t_pp"], timings["t_tg"]


def report(name, runs):
    totals = [sum(run) for run in runs]
    prompt, steps = map(median, zip(*runs, strict=True))
    print(f"{name}: {median(totals):.2f} s ({min(totals):.2f} to {max(totals):.2f}); {prompt=:.2f}, {steps=:.2f}")


def main(name, *peer):
    started = perf_counter()
    model = load_model(locate(name, "en"), "en", torch.device("cpu"))
    model.read_prompts([Prompt("Song")], Job())  # Mapped weights are only brought in by their first use.
    print(f"Load: {perf_counter() - started:.1f} s")
    rng, ours, theirs = random.Random(0), [], []
    for _ in range(RUNS):  # In turn, so that both meet the same disturbances.
        ours.append(our_seconds(model, rng))
        if peer:
            theirs.append(llama_cpp_seconds(*peer))
    report("Kantu Studio", ours)
    if peer:
        report("llama.cpp", theirs)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9:.2f} GB")


if __name__ == "__main__":
    main(*sys.argv[1:])
