"""Eight fitted lines from our decoder, beside eight unconstrained ones from `transformers.generate`.

python benchmarks/lyrics.py    # needs the recommended English model on disk
"""

import time
from statistics import median

import torch
import transformers

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models.catalogue import SMOLLM_360M, load_model, locate
from studio.lyrics.request import LyricsRequest
from studio.lyrics.styles.library import GRU
from studio.prosody.language import RULES
from studio.prosody.scan import scan
from studio.runtime.job import Job

SEEDS = [
    "I keep your picture on the wall",
    "The kettle sings, the window's grey\nThe dog is at the door",
    "We drove all night to see the coast\nWith nothing in the tank\nYou sang the song I love the most",
    "Nobody calls me anymore\nThe phone has lost its ring\nI leave my shoes out by the door",
    "Turn the music up and let me dance",
]


def baseline(folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    for seed in SEEDS:
        prompt, started = tokenizer(f"Song lyrics\n\n[Verse 1]\n{seed}\n", return_tensors="pt"), time.perf_counter()
        model.generate(**prompt, do_sample=True, num_return_sequences=8, min_new_tokens=11, max_new_tokens=11)
        yield time.perf_counter() - started


def fitted(name):
    model, times, fitting, key = load_model(locate(name, "en"), "en", torch.device("cpu")), [], 0, RULES["en"].rhyme_key
    for seed in SEEDS:
        request, started = LyricsRequest("en", tuple(seed.split("\n"))), time.perf_counter()
        *_, answer = suggest(model, request, Job())
        times.append(time.perf_counter() - started)
        (goal,) = request.goals()
        for (line,) in (scan(list(lines), "en") for lines in {each.lines for each in answer.suggestions}):
            fitting += line.syllables in goal.syllables and key(line.words[-1]) == key(
                goal.rhyme_word or line.words[-1]
            )
    return median(times), fitting


if __name__ == "__main__":
    peer = median(baseline(locate(SMOLLM_360M.name, "en")))
    print(f"transformers.generate: {peer:.2f} s")
    for name in (SMOLLM_360M.name, GRU):
        seconds, fitting = fitted(name)
        print(f"{name}: {seconds:.2f} s, {peer / seconds:.1f}x as fast; {fitting} of {8 * len(SEEDS)} fit and differ")
