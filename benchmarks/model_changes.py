"""Resident memory after each of eleven models has been loaded and has written, as the window does it.

python benchmarks/model_changes.py MODEL...    # Taken in turn; the first is also loaded last
"""

import gc
import sys
from functools import partial
from itertools import cycle, islice

import psutil

from studio.lyrics.models.catalogue import load_model, locate
from studio.lyrics.request import LyricsRequest
from studio.lyrics.song_draft import answers
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache

CHANGES = 10
REQUEST = LyricsRequest("en", ("I keep your picture on the wall",))


def main(names):
    gc.disable()  # A model must be freed when it is dropped, not when the collector next happens to run.
    cache, sizes = ModelCache(print), []
    for name in [*islice(cycle(names), CHANGES), names[0]]:
        load = partial(load_model, locate(name, "en"), "en")
        cache.run(load, lambda model: list(answers(model, REQUEST, Job())), "cpu", name)
        sizes.append(psutil.Process().memory_info().rss / 1e6)
        print(f"{name:40}{sizes[-1]:7.0f} MB", flush=True)
    print(f"{sizes[-1] / sizes[0] - 1:+.1%} since the first")


if __name__ == "__main__":
    main(sys.argv[1:])
